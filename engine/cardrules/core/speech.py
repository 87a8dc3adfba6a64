"""Sentences for players. A `Phrase` is declared beside its rule, and put into words by a `Voice`.

TAKEN = Phrase("{player} takes flag {flag}.", "{player}がフラッグ{flag}を獲得。")
TAKEN.about(player=Who(1), flag=2).spoken(voice)
"""

from collections.abc import Sequence
from string import Formatter
from typing import Final

from cardrules.core.text import OwnWords, Text


class Voice:
    """How to speak to one reader: in `en` or `ja`, and with the players' names if there are any.

    A `plain` voice uses a player's words alone. Otherwise a refusal may show notation and the
    names of options, which help a programmer.
    """

    def __init__(self, language: str, names: tuple[str, ...] = (), plain: bool = False) -> None:
        self.language: Final = language
        self.names: Final = names
        self.plain: Final = plain

    def given_name(self, player: int) -> str:
        return self.names[player] if 0 <= player < len(self.names) else ""

    def choose(self, en: str, ja: str) -> str:
        return ja if self.language == "ja" else en


ENGLISH: Final = Voice("en")
JAPANESE: Final = Voice("ja")


class Detail:
    """A part of a sentence that a program and a player read differently."""

    def for_program(self) -> str:
        """What a violation's `details` has for it."""
        return self.spoken(ENGLISH)

    def spoken(self, voice: Voice) -> str:
        raise NotImplementedError

    def opening(self, voice: Voice) -> str:
        """The words as they stand at the start of a sentence."""
        words = self.spoken(voice)
        return words[:1].upper() + words[1:]


class Term(Detail):
    """A word of the game: a stable code for programs, and its name in each language."""

    def __init__(self, code: str, en: str, ja: str) -> None:
        self.code: Final = code
        self.text: Final = Text(en, ja)

    def for_program(self) -> str:
        return self.code

    def spoken(self, voice: Voice) -> str:
        return self.text.in_language(voice.language)


class Who(Detail):
    """A player: by name, or else as `player 2`."""

    def __init__(self, player: int) -> None:
        self.player: Final = player

    def for_program(self) -> str:
        return str(self.player)

    def spoken(self, voice: Voice) -> str:
        return voice.given_name(self.player) or voice.choose("player ", "プレイヤー") + str(
            self.player
        )

    def opening(self, voice: Voice) -> str:
        return voice.given_name(self.player) or super().opening(voice)


class Count(Detail):
    """A number with its unit: `1 card`, `2 cards`, `2枚`."""

    def __init__(self, number: int, one: str, many: str, ja: str) -> None:
        self._number: Final = number
        self._unit: Final = Text(one if abs(number) == 1 else many, ja)

    def for_program(self) -> str:
        return str(self._number)

    def spoken(self, voice: Voice) -> str:
        return str(self._number) + voice.choose(" " + self._unit.en, self._unit.ja)


def so_many_cards(number: int) -> Count:
    """`1 card`, `2 cards`, `2枚`."""
    return Count(number, "card", "cards", "枚")


def so_many_points(number: int) -> Count:
    """`1 point`, `2 points`, `2点`."""
    return Count(number, "point", "points", "点")


class Series(Detail):
    """`Aki, Ben and Chie`, or with `alternatives`, `Aki, Ben or Chie`."""

    def __init__(self, parts: Sequence[Detail], alternatives: bool = False) -> None:
        self._parts: Final = list(parts)
        self._alternatives: Final = alternatives

    def for_program(self) -> str:
        return " ".join([part.for_program() for part in self._parts])

    def spoken(self, voice: Voice) -> str:
        return self._joined([part.spoken(voice) for part in self._parts], voice)

    def opening(self, voice: Voice) -> str:
        first = [part.opening(voice) for part in self._parts[:1]]
        return self._joined(first + [part.spoken(voice) for part in self._parts[1:]], voice)

    def _joined(self, words: list[str], voice: Voice) -> str:
        if len(words) < 2:
            return "".join(words)
        if self._alternatives:
            last = voice.choose(" or ", "または")
        else:
            last = voice.choose(" and ", "と" if len(words) == 2 else "、")
        return voice.choose(", ", "、").join(words[:-1]) + last + words[-1]


def named(players: Sequence[int]) -> Series:
    """The players by name: `Aki, Ben and Chie`."""
    return Series([Who(player) for player in players])


class Paragraph(Detail):
    """Whole sentences, one after another."""

    def __init__(self, sentences: Sequence[Detail]) -> None:
        self._sentences: Final = list(sentences)

    def spoken(self, voice: Voice) -> str:
        return voice.choose(" ", "").join([part.opening(voice) for part in self._sentences])

    def opening(self, voice: Voice) -> str:
        return self.spoken(voice)


class Said(Detail):
    """A phrase with its facts. It can be a fact of another phrase."""

    def __init__(self, template: Text, facts: dict[str, object]) -> None:
        self._template: Final = template
        self._facts: Final = facts

    def spoken(self, voice: Voice) -> str:
        return self._filled(voice, opens=False)

    def opening(self, voice: Voice) -> str:
        return self._filled(voice, opens=True)

    def _filled(self, voice: Voice, opens: bool) -> str:
        words: list[str] = []
        for literal, name in _pieces(self._template.in_language(voice.language)):
            if literal:
                words.append(literal[:1].upper() + literal[1:] if opens else literal)
                opens = literal.endswith(". ")
            if name:
                words.append(_in_words(self._facts[name], voice, opens))
                opens = False
        return "".join(words)


class Phrase:
    """A sentence, or a part of one, in each language. `{names}` are filled from the facts."""

    def __init__(self, en: str, ja: str) -> None:
        self.template: Final = Text(en, ja)

    def about(self, **facts: object) -> Said:
        """A fact is a `Detail`, a `Text`, or anything that `str` shows rightly."""
        return Said(self.template, facts)


_PIECES: Final[dict[str, list[tuple[str, str]]]] = {}
_MOST_TEMPLATES_KEPT: Final = 4096


def _pieces(template: str) -> list[tuple[str, str]]:
    """The template as pairs of plain words and the name of the fact that follows them."""
    pieces = _PIECES.get(template)
    if pieces is None:
        pieces = [(piece[0], piece[1] or "") for piece in Formatter().parse(template)]
        if len(_PIECES) < _MOST_TEMPLATES_KEPT:
            _PIECES[template] = pieces
    return pieces


def _in_words(fact: object, voice: Voice, opens: bool) -> str:
    if isinstance(fact, OwnWords):
        return fact.en
    if isinstance(fact, Text):
        fact = Term("", fact.en, fact.ja)
    if isinstance(fact, Detail):
        return fact.opening(voice) if opens else fact.spoken(voice)
    return str(fact)
