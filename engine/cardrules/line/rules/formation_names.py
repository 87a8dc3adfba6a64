"""What players call formations, and lists of cards."""

from typing import Final

from cardrules.core.cards import Cards, CardSet, Deck, only
from cardrules.core.speech import Detail, Phrase, Series, Term, Voice
from cardrules.core.text import Text
from cardrules.line.rules.formations import (
    FLUSH,
    NOTHING,
    PAIR,
    SAME_RANK,
    STRAIGHT,
    STRAIGHT_FLUSH,
    kind_of,
    paired_rank,
    tie_break,
)
from cardrules.line.rules.ranks import Rank
from cardrules.line.rules.state import LineState

_KINDS: Final = {
    NOTHING: Term("FORMATION_NOTHING", "No formation", "役なし"),
    PAIR: Term("FORMATION_PAIR", "Pair", "ワンペア"),
    STRAIGHT: Term("FORMATION_STRAIGHT", "Straight", "ストレート"),
    FLUSH: Term("FORMATION_FLUSH", "Flush", "フラッシュ"),
    SAME_RANK: Term("FORMATION_SAME_RANK", "3 of a kind", "スリーカード"),
    STRAIGHT_FLUSH: Term("FORMATION_STRAIGHT_FLUSH", "Straight flush", "ストレートフラッシュ"),
}
_FOUR_OF_A_KIND: Final = Term("FORMATION_SAME_RANK", "4 of a kind", "フォーカード")
_SUM_ALONE: Final = Term("FORMATION_NOTHING", "Sum only", "合計のみ")

_IN_A_SENTENCE: Final = {
    PAIR: Text("a pair", "ワンペア"),
    STRAIGHT: Text("a straight", "ストレート"),
    FLUSH: Text("a flush", "フラッシュ"),
    SAME_RANK: Text("three of a kind", "スリーカード"),
    STRAIGHT_FLUSH: Text("a straight flush", "ストレートフラッシュ"),
}
_WITH_SUM: Final = Phrase("{kind} of {sum}", "合計{sum}の{kind}")
_WITH_JOKER: Final = Phrase("{kind} with a joker", "ジョーカー入りの{kind}")
_SUM: Final = Phrase("a sum of {sum}", "合計{sum}")
_PLAIN_SUM: Final = Phrase("a plain sum of {sum}", "合計{sum}の役なし")
_PAIR: Final = Phrase("a pair of {rank}", "{rank}のワンペア")
_THREE: Final = Phrase("a set of three {rank}", "{rank}のスリーカード")
_FOUR: Final = Phrase("a set of four {rank}", "{rank}のフォーカード")
_LETTERS: Final = {"A": "aces", "J": "jacks", "Q": "queens", "K": "kings"}


def formation_name(state: LineState, flag: int, player: int) -> Term:
    """The kind of a complete side, short enough for a badge."""
    if state.only_sums_count(flag):
        return _SUM_ALONE
    kind = kind_of(state.strength(flag, player))
    return _FOUR_OF_A_KIND if kind == SAME_RANK and state.size(flag) == 4 else _KINDS[kind]


def described(state: LineState, flag: int, player: int) -> Detail:
    """A complete side, with what decides between two of its kind: `a flush of 22`."""
    strength = state.strength(flag, player)
    kind, total = kind_of(strength), tie_break(strength)
    if kind == NOTHING:
        return (_SUM if state.only_sums_count(flag) else _PLAIN_SUM).about(sum=total)
    if strength == kind:
        return _WITH_JOKER.about(kind=_IN_A_SENTENCE[kind])
    if kind == PAIR:
        return _PAIR.about(rank=_several(state.deck(), paired_rank(strength)))
    if kind == SAME_RANK:
        rank = _several(state.deck(), Rank(total // state.size(flag) - 1))
        return (_FOUR if state.size(flag) == 4 else _THREE).about(rank=rank)
    return _WITH_SUM.about(kind=_IN_A_SENTENCE[kind], sum=total)


def _several(deck: Deck, rank: Rank) -> Text:
    """A deck's first cards are one of each rank, named by it and a letter for the suit."""
    name = deck.names[rank].strip("SR")
    return Text(_LETTERS.get(name, name + "s"), name)


class InPlainWords(Detail):
    """Cards for a programmer, and other words for them in a player's sentence."""

    def __init__(self, cards: Cards, plainly: Detail) -> None:
        self._cards: Final = cards
        self._plainly: Final = plainly

    def for_program(self) -> str:
        return self._cards.for_program()

    def spoken(self, voice: Voice) -> str:
        return self._plainly.spoken(voice) if voice.plain else self._cards.spoken(voice)


def listed(deck: Deck, cards: CardSet) -> Detail:
    """`blue 6 and blue 7`"""
    each = Series([Cards(deck, only(card)) for card in deck.members(cards)])
    return InPlainWords(Cards(deck, cards), each)
