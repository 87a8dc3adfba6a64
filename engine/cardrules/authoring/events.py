"""Where a move tells what happened.

if events is not None:
    events.tell("passed", PASSES, player=player)
"""

from collections.abc import Callable, Sequence
from typing import Final

from cardrules.core.cards import Deck
from cardrules.core.json_reader import Json
from cardrules.core.speech import ENGLISH, Detail, Phrase, Said, Voice, Who, named


class CardNames(Detail):
    """Cards in a sentence, in the order in which they are named."""

    def __init__(self, deck: Deck, names: Sequence[str]) -> None:
        self._deck: Final = deck
        self._names: Final = list(names)

    def for_program(self) -> str:
        return " ".join(self._names)

    def spoken(self, voice: Voice) -> str:
        return " ".join([self._deck.spoken(self._deck.find(name), voice) for name in self._names])


class EventLog:
    """With a voice, each event gets its sentence, and may have more fields that explain it."""

    def __init__(self, deck: Deck, voice: Voice | None = None) -> None:
        self._deck: Final = deck
        self.told: Final[list[Json]] = []
        # The events that are not for everyone, each after the players whom it is for.
        self.private: Final[list[tuple[list[int], Json]]] = []
        # Whether a plug-in's dealer has shuffled, which the conformance kit has to know.
        self.has_shuffled = False
        self.explains: Final = voice is not None
        self.voice: Final = voice or ENGLISH

    def tell(
        self, kind: str, sentence: Phrase | Detail | Callable[[], Detail], /, **data: object
    ) -> None:
        """Adds the event `{kind: data}`. Everyone sees it, so it must name no hidden card.

        A `Phrase` is filled from the data, with `player` and `players` read as players, and `card`
        and `cards` as cards. For anything else, give `phrase.about(...)`, or a function that
        returns it if that is dear to work out.
        """
        self.told.append({kind: data})
        if not self.explains:
            return
        if isinstance(sentence, Phrase):
            facts = {name: self._fact(name, value) for name, value in data.items()}
            self.say(Said(sentence.template, facts))
        else:
            self.say(sentence if isinstance(sentence, Detail) else sentence())

    def keep_for(self, readers: list[int]) -> None:
        """Takes back the latest event, and tells it to these players alone."""
        self.private.append((readers, self.told.pop()))

    def append(self, event: Json) -> None:
        """The first half of `tell`, as released house rules call it."""
        self.told.append(event)

    def say(self, sentence: Detail) -> None:
        """The second half: gives the latest event its text."""
        self.told[-1]["text"] = sentence.opening(self.voice)

    # The scene's motions are found by a log that looks at the cards whenever an event is told. So
    # tell an event after its cards have moved.

    def follow(self, board: object, is_redealt: bool = False) -> None:
        """Names the state that the move works on from here, which may be that of a new deal."""

    def shuffled(self, count: int) -> None:
        """So many cards have been shuffled."""
        self.has_shuffled = True

    def settle(self, board: object) -> None:
        """The move is over. What has changed since its last event belongs to that event."""

    def _fact(self, name: str, value: object) -> object:
        if name == "player" and isinstance(value, int):
            return Who(value)
        if name == "card" and isinstance(value, str):
            return CardNames(self._deck, [value])
        if name in ("players", "cards") and isinstance(value, list):
            return named(value) if name == "players" else CardNames(self._deck, value)
        return value


# None unless someone has asked, and then nothing is built.
Events = EventLog | None
