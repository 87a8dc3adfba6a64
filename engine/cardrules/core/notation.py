"""Reading a move, from its notation or from its typed form. Both raise `IllegalMove`."""

import re
from typing import Final

from cardrules.core import refusals
from cardrules.core.cards import NO_CARD, Card, CardSet, Deck, spelled
from cardrules.core.text import quoted
from cardrules.core.violation import IllegalMove

LONGEST_MOVE: Final = 1000
LARGEST_NUMBER: Final = 999_999_999

_SEPARATORS: Final = re.compile(r"[\s,・、]+")
_SPACED_EQUALS: Final = re.compile(r" ?= ?")
# A Japanese keyboard gives one of these for the minus key.
_MINUS: Final = re.compile(r"[−‐–—]|(?<![ァ-ヶ])ー")
_NUMBER: Final = re.compile(r"[+-]?[0-9]{1,9}")
_JAPANESE_VERBS: Final = {"パス": "PASS", "ポン": "PON", "チー": "CHI"}


def split_words(text: str) -> list[str]:
    """The words of a text, in the engine's spelling, however they were separated."""
    clean = spelled(text)
    if not clean.isascii():
        clean = _SEPARATORS.sub(" ", _MINUS.sub("-", clean))
    words = clean.replace(",", " ").split()
    return _SPACED_EQUALS.sub("=", " ".join(words)).split() if "=" in clean else words


class MoveReader:
    """What the two forms of a move share. `verb` is in lower case, as the rule pages write it."""

    def __init__(self, deck: Deck, examples: str, verb: str) -> None:
        self._deck: Final = deck
        self.examples: Final = examples
        self.verb: Final = verb
        if not verb:
            raise IllegalMove(refusals.NO_MOVE.about(examples=examples))

    def to_card(self, word: str) -> Card:
        card = self._deck.find(word)
        if card == NO_CARD:
            raise IllegalMove(
                refusals.NOT_A_CARD.about(word=quoted(word), examples=self._deck.examples)
            )
        return card

    def unknown_verb(self) -> IllegalMove:
        return IllegalMove(
            refusals.UNKNOWN_VERB.about(word=quoted(self.verb), examples=self.examples)
        )

    def unfinished(self) -> IllegalMove:
        return IllegalMove(refusals.UNFINISHED.about(examples=self.examples))

    def unexpected(self, word: object) -> IllegalMove:
        return IllegalMove(refusals.LEFT_OVER.about(word=quoted(word), examples=self.examples))


class Words(MoveReader):
    """A move in notation, read from left to right."""

    def __init__(self, deck: Deck, examples: str, text: str) -> None:
        if len(text) > LONGEST_MOVE:
            raise IllegalMove(refusals.TOO_LONG.about(limit=LONGEST_MOVE))
        words = split_words(text)
        verb = words[0] if words else ""
        super().__init__(deck, examples, _JAPANESE_VERBS.get(verb, verb).lower())
        self._words: Final = words
        self._next = 1

    def peek(self) -> str:
        """The next word, in upper case, without taking it. Empty at the end."""
        return self._words[self._next] if self._next < len(self._words) else ""

    def word(self) -> str:
        word = self.peek()
        if not word:
            raise self.unfinished()
        self._next += 1
        return word

    def rest(self) -> list[str]:
        """All the words left: at least one."""
        words = [self.word(), *self._words[self._next :]]
        self._next = len(self._words)
        return words

    def card(self) -> Card:
        return self.to_card(self.word())

    def cards(self) -> CardSet:
        """All the words left, as a set of cards."""
        return self._deck.set_of([self.to_card(word) for word in self.rest()])

    def number(self) -> int:
        word = self.word()
        if not _NUMBER.fullmatch(word):
            raise IllegalMove(refusals.NOT_A_NUMBER.about(word=quoted(word)))
        return int(word)

    def finish(self) -> None:
        if self.peek():
            raise self.unexpected(self.peek())


class TypedMove(MoveReader):
    """A move as plain data in the shape of its message: `{"play": {"card": "7H", "flag": 3}}`."""

    def __init__(self, deck: Deck, examples: str, move: dict[object, object]) -> None:
        verbs = list(move)
        super().__init__(deck, examples, str(verbs[0]) if verbs else "")
        if len(verbs) > 1:
            raise self.unexpected(verbs[1])
        fields = move[verbs[0]]
        if not isinstance(fields, dict):
            raise self.unexpected(fields)
        self._unread: Final[dict[object, object]] = dict(fields)

    def has(self, name: str) -> bool:
        return name in self._unread

    def word(self, name: str) -> str:
        """The field as one word, in the engine's spelling."""
        return self._to_word(self._unread.pop(name, ""))

    def words(self, name: str) -> list[str]:
        """The field as at least one word."""
        values = self._unread.pop(name, [])
        if not isinstance(values, list):
            raise self.unexpected(values)
        if not values:
            raise self.unfinished()
        if len(values) > LONGEST_MOVE // 4:
            raise IllegalMove(refusals.TOO_LONG.about(limit=LONGEST_MOVE))
        return [self._to_word(value) for value in values]

    def card(self, name: str) -> Card:
        return self.to_card(self.word(name))

    def cards(self, name: str) -> CardSet:
        return self._deck.set_of([self.to_card(word) for word in self.words(name)])

    def number(self, name: str) -> int:
        """The field as a number. Left out, it is 0, as in any protobuf message."""
        value = self._unread.pop(name, 0)
        if isinstance(value, bool) or not isinstance(value, int) or abs(value) > LARGEST_NUMBER:
            raise IllegalMove(refusals.NOT_A_NUMBER.about(word=quoted(value)))
        return value

    def finish(self) -> None:
        for name in self._unread:
            raise self.unexpected(name)

    def _to_word(self, value: object) -> str:
        if not isinstance(value, str):
            raise self.unexpected(value)
        if len(value) > LONGEST_MOVE:
            raise IllegalMove(refusals.TOO_LONG.about(limit=LONGEST_MOVE))
        word = " ".join(split_words(value))
        if not word:
            raise self.unfinished()
        return word
