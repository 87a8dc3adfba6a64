"""Plays and places in a sentence."""

from typing import Final

from cardrules.core.cards import JOKER, SUIT_SYMBOLS
from cardrules.core.speech import Detail, Series, Term, Voice
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.faces import FACE_SYMBOLS
from cardrules.games.daifugo.rules.moves import SEQUENCE, SET, DaifugoMove

_ORDINALS: Final = ("1st", "2nd", "3rd", "4th", "5th", "6th")


class Played(Detail):
    """A play's cards, with what its jokers stand for."""

    def __init__(self, play: DaifugoMove) -> None:
        self._play: Final = play

    def for_program(self) -> str:
        return " ".join(self._play.words())

    def spoken(self, voice: Voice) -> str:
        words = self._play.words(FACE_SYMBOLS)
        return " ".join([_plainly(word, voice) for word in words] if voice.plain else words)


def _plainly(word: str, voice: Voice) -> str:
    card, _, face = word.partition("=")
    if card != DECK.names[JOKER]:
        return word
    joker = DECK.spoken(JOKER, voice)
    if not face:
        return joker
    rank, suit = face.rstrip(SUIT_SYMBOLS), face[-1]
    if rank == "+":
        return joker + voice.choose(f" (above 2{suit})", f"（2{suit}の上）")
    if rank == "-":
        return joker + voice.choose(f" (below 3{suit})", f"（3{suit}の下）")
    return joker + voice.choose(f" (as {face})", f"（{face}の代わり）")


class Readings(Detail):
    """Moves to choose from. A programmer gets notation, so that one can be sent back as it is."""

    def __init__(self, plays: list[DaifugoMove]) -> None:
        self._plays: Final = plays

    def for_program(self) -> str:
        return ", ".join([play.notation() for play in self._plays])

    def spoken(self, voice: Voice) -> str:
        if voice.plain:
            return Series([Played(play) for play in self._plays], alternatives=True).spoken(voice)
        return voice.choose(" or ", " か ").join([f"`{play.notation()}`" for play in self._plays])


def kind_name(play: DaifugoMove) -> Term:
    shape = play.shape
    if shape is SET and play.size == 2:
        return Term("SET", "pair", "ペア")
    return Term(shape.code, shape.noun.en, shape.noun.ja)


def shape_name(play: DaifugoMove) -> Term:
    shape, count = play.shape, play.size
    if shape is SEQUENCE:
        return Term(f"SEQUENCE_OF_{count}", f"a sequence of {count}", f"{count}枚の階段")
    if shape is not SET:
        return Term(shape.code, shape.one.en, shape.one.ja)
    if count == 2:
        return Term("SET_OF_2", "a pair", "ペア")
    return Term(f"SET_OF_{count}", f"a set of {count}", f"同じ数字の{count}枚組")


def place_name(place: int) -> Term:
    """For a place from 0."""
    return Term(str(place), _ORDINALS[place], f"{place + 1}位")
