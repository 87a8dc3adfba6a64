"""The action space: an action is a word of a move's notation."""

import re
from collections.abc import Iterable, Sequence

END = "<end>"
_LARGEST_NUMBER = 64
_WORD = re.compile(r"[^\s,=]+|=")
_CHARACTERS = [chr(code) for code in range(ord(" "), ord("~") + 1)]

Spelling = tuple[int, ...]


class Vocabulary:
    """Any notation can be spelled with it, and no two moves of a game are spelled alike."""

    def __init__(self, cards: Sequence[str], move_examples: str) -> None:
        numbers = map(str, range(-_LARGEST_NUMBER, _LARGEST_NUMBER + 1))
        # Last, since a later release may add a verb.
        verbs = [word for word in _WORD.findall(move_examples) if word.islower()]
        characters = [f"<{character}>" for character in _CHARACTERS]
        self.names = list(dict.fromkeys([END, *cards, *numbers, *characters, *verbs]))
        self._actions = {name: action for action, name in enumerate(self.names)}

    def spell(self, notation: str) -> Spelling:
        names: list[str] = []
        for word in _WORD.findall(notation):
            if word in self._actions and not word.startswith("<"):
                names.append(word)
            else:
                names += [f"<{letter}>" for letter in f"{word.encode('unicode_escape').decode()} "]
        return tuple(self._actions[name] for name in (*names, END))


class Choice:
    """The legal moves that are still open, as a player picks one word by word.

    Words that all of them share are filled in, so that each action is a real choice. Only a forced
    move is not: its one action is its first word.
    """

    def __init__(self, moves: dict[Spelling, str]) -> None:
        self._moves = moves
        first, last = min(moves, default=()), max(moves, default=())
        shared = next((at for at, action in enumerate(first) if action != last[at]), 0)
        self.written = first[:shared]

    @classmethod
    def among(cls, notations: Iterable[str], vocabulary: Vocabulary) -> "Choice":
        return cls({vocabulary.spell(notation): notation for notation in notations})

    @property
    def actions(self) -> list[int]:
        return sorted({spelling[len(self.written)] for spelling in self._moves})

    def after(self, action: int) -> "Choice | str":
        """What is left to choose after one of `actions`, or the move if that settles it."""
        at = len(self.written)
        left = {spelling: move for spelling, move in self._moves.items() if spelling[at] == action}
        return Choice(left) if len(left) > 1 else next(iter(left.values()))

    def actions_for(self, spelling: Spelling) -> list[int] | None:
        """None unless the move is still open."""
        if spelling not in self._moves:
            return None
        actions: list[int] = []
        choice: Choice | str = self
        while isinstance(choice, Choice):
            actions.append(spelling[len(choice.written)])
            choice = choice.after(actions[-1])
        return actions
