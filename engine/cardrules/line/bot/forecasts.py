"""For the search: what a side of a flag is likely to become, and which of two is likely to win.

These are estimates, and no rule depends on them.
"""

from typing import Final

from cardrules.core.cards import Card, CardSet, first_card, without_card
from cardrules.line.rules.formations import (
    FLUSH,
    NOTHING,
    PAIR,
    SAME_RANK,
    STRAIGHT,
    STRAIGHT_FLUSH,
    Strength,
    kind_of,
    paired_rank,
    tie_break,
)
from cardrules.line.rules.ranks import (
    NO_RANKS,
    Pack,
    Rank,
    Ranks,
    has_rank,
    highest_rank,
    how_many,
    lowest_rank,
    with_rank,
    worth,
)

ANY_SUIT: Final = -1
_MIXED_SUITS: Final = -2

# The numbers below were set by trial, in games of the policy against itself.
# A card that is still to come adds about this share of the highest rank to a sum.
_USUAL_CARD: Final = 0.67
# With two cards missing, the first must be chosen before it is known what follows.
_CHOOSING_BLIND: Final = 0.75
# The chances of an empty side, which but for the straight's grow with the cards still to come.
_EMPTY_STRAIGHT: Final = 0.8
_EMPTY_FLUSH: Final = 0.7
_EMPTY_SAME_RANK: Final = 0.75
_EMPTY_STRAIGHT_FLUSH: Final = 0.45
_EASE_WITHOUT_DRAWS: Final = 0.25


class Shape:
    """What matters of the cards on a side. `wilds` stand for any card."""

    def __init__(
        self, missing: int, ranks: Ranks, suit: int, count: int, total: int, wilds: int
    ) -> None:
        self.missing: Final = missing
        self.ranks: Final = ranks
        self.suit: Final = suit
        self.count: Final = count
        self.total: Final = total
        self.wilds: Final = wilds

    def plus(self, rank: Rank, suit: int) -> "Shape":
        if suit == ANY_SUIT:
            suit = self.suit
        elif self.suit != ANY_SUIT and self.suit != suit:
            suit = _MIXED_SUITS
        ranks, total = with_rank(self.ranks, rank), self.total + worth(rank)
        return Shape(self.missing - 1, ranks, suit, self.count + 1, total, self.wilds)

    def plus_card(self, pack: Pack, card: Card) -> "Shape":
        return self.plus(pack.rank_of(card), pack.suit_of(card))

    def plus_wild(self) -> "Shape":
        return Shape(
            self.missing - 1, self.ranks, self.suit, self.count, self.total, self.wilds + 1
        )


def shape_of(pack: Pack, cards: CardSet, size: int) -> Shape:
    shape = Shape(size, NO_RANKS, ANY_SUIT, 0, 0, 0)
    while cards:
        card = first_card(cards)
        shape, cards = shape.plus_card(pack, card), without_card(cards, card)
    return shape


class Forecast:
    """A formation that is reached with some chance, and what is settled for otherwise."""

    def __init__(
        self, kind: Strength, total: float, chance: float, otherwise: "Forecast | None"
    ) -> None:
        self.kind: Final = kind
        self.total: Final = total
        self.chance: Final = chance
        self.otherwise: Final = otherwise


def certain(strength: Strength) -> Forecast:
    kind, total = kind_of(strength), tie_break(strength)
    return Forecast(kind, 3.0 * worth(paired_rank(strength)) if kind == PAIR else total, 1.0, None)


def chance_to_beat(mine: Forecast | None, theirs: Forecast | None, doubt: float) -> float:
    """`doubt` is by how much a sum must lead to be sure of winning."""
    if mine is None or theirs is None:
        return 0.0
    fails, they_fail = 1.0 - mine.chance, 1.0 - theirs.chance
    if mine.kind > theirs.kind:
        return mine.chance + fails * chance_to_beat(mine.otherwise, theirs, doubt)
    if mine.kind < theirs.kind:
        return they_fail * chance_to_beat(mine, theirs.otherwise, doubt)
    on_sums = min(1.0, max(0.0, 0.5 + 0.5 * (mine.total - theirs.total) / doubt))
    if_both_fail = chance_to_beat(mine.otherwise, theirs.otherwise, doubt)
    return mine.chance * (they_fail + theirs.chance * on_sums) + fails * they_fail * if_both_fail


class Supply:
    """The cards that a player is known to hold, and the chance to get an unseen one in time."""

    def __init__(
        self, pack: Pack, held: CardSet, unseen: CardSet, luck: float, wild_sum: int
    ) -> None:
        self._pack: Final = pack
        self._held: Final = held
        self._unseen: Final = unseen
        self._luck: Final = luck
        # What a wild card adds to a sum. A joker's formation is the weakest of its kind.
        self._wild_sum: Final = wild_sum

    def without(self, card: Card) -> "Supply":
        held = without_card(self._held, card)
        return Supply(self._pack, held, self._unseen, self._luck, self._wild_sum)

    def forecast(self, side: Shape, only_sums_count: bool) -> Forecast:
        """Built from the weakest kind up: each kind falls back on the `worse` ones."""
        pack = self._pack
        filled = side.total + side.wilds * self._wild_sum + side.missing * pack.ranks * _USUAL_CARD
        worse = Forecast(NOTHING, filled, 1.0, None)
        if only_sums_count:
            return worse
        if not side.count and not side.wilds:
            return self._of_an_empty_side(side, worse)
        if not side.count:
            return self.forecast(side.plus(Rank(pack.ranks // 2), 0), False)
        luck = self._luck if side.missing < 2 else self._luck * _CHOOSING_BLIND
        different = how_many(side.ranks)
        if pack.has_pairs:
            worse = self._pair(side, different, luck, worse)
        if different == side.count:
            worse = self._run(side, ANY_SUIT, luck, worse)
        suit = max(side.suit, 0)
        if side.suit != _MIXED_SUITS:
            held = how_many(pack.ranks_in_suit(self._held, suit))
            unseen = how_many(pack.ranks_in_suit(self._unseen, suit))
            worse = _or_else(FLUSH, filled, _at_least(side.missing - held, unseen, luck), worse)
        if different == 1:
            worse = self._same_rank(side, luck, worse)
        if side.suit != _MIXED_SUITS and different == side.count:
            worse = self._run(side, suit, luck, worse)
        return worse

    def _of_an_empty_side(self, side: Shape, worse: Forecast) -> Forecast:
        total = worse.total
        ease = (_EASE_WITHOUT_DRAWS + self._luck) * (1.0 if side.missing == 3 else 0.5)
        worse = Forecast(STRAIGHT, total, _EMPTY_STRAIGHT, worse)
        worse = Forecast(FLUSH, total, min(1.0, _EMPTY_FLUSH * ease), worse)
        worse = Forecast(SAME_RANK, total, min(1.0, _EMPTY_SAME_RANK * ease), worse)
        return Forecast(STRAIGHT_FLUSH, total, min(1.0, _EMPTY_STRAIGHT_FLUSH * ease), worse)

    def _pair(self, side: Shape, different: int, luck: float, worse: Forecast) -> Forecast:
        rank = highest_rank(side.ranks)
        if side.wilds:
            return Forecast(PAIR, 0.0, 1.0, worse)
        if different < side.count:
            return Forecast(PAIR, 3.0 * side.total / side.count, 1.0, worse)
        chance = self._of_rank(rank, side.missing * luck) if side.missing else 0.0
        return _or_else(PAIR, 3.0 * worth(rank), chance, worse)

    def _same_rank(self, side: Shape, luck: float, worse: Forecast) -> Forecast:
        pack, rank = self._pack, lowest_rank(side.ranks)
        wanted = side.missing - pack.count_of_rank(self._held, rank)
        chance = _at_least(wanted, pack.count_of_rank(self._unseen, rank), luck)
        total = worth(rank) * (side.count + side.missing + side.wilds)
        return _or_else(SAME_RANK, self._unless_joker(side, total), chance, worse)

    def _run(self, side: Shape, suit: int, luck: float, worse: Forecast) -> Forecast:
        """A straight, or in a suit a straight flush, by any of the runs through the cards."""
        size = side.count + side.missing + side.wilds
        first = max(0, highest_rank(side.ranks) - size + 1)
        last = min(self._pack.ranks - size, lowest_rank(side.ranks))
        none, total = 1.0, 0.0
        for low in range(last, first - 1, -1):
            chance = self._of_filling(side, Rank(low), size, suit, luck)
            total += none * chance * (size * low + size * (size + 1) // 2)
            none *= 1.0 - chance
        if none == 1.0:
            return worse
        kind = STRAIGHT if suit == ANY_SUIT else STRAIGHT_FLUSH
        return Forecast(kind, self._unless_joker(side, total / (1.0 - none)), 1.0 - none, worse)

    def _of_filling(self, side: Shape, low: Rank, size: int, suit: int, luck: float) -> float:
        """A wild card takes the gap that is hardest to fill."""
        pack, hardest, others = self._pack, 1.0, 1.0
        for step in range(size):
            rank = Rank(low + step)
            if has_rank(side.ranks, rank):
                continue
            if suit == ANY_SUIT:
                chance = self._of_rank(rank, luck)
            elif has_rank(pack.ranks_in_suit(self._held, suit), rank):
                chance = 1.0
            else:
                chance = luck if has_rank(pack.ranks_in_suit(self._unseen, suit), rank) else 0.0
            others *= max(hardest, chance)
            hardest = min(hardest, chance)
        return 1.0 if not side.missing else others if side.wilds else others * hardest

    def _of_rank(self, rank: Rank, luck: float) -> float:
        if self._pack.of_rank(self._held, rank):
            return 1.0
        return _at_least(1, self._pack.count_of_rank(self._unseen, rank), min(luck, 0.95))

    def _unless_joker(self, side: Shape, total: float) -> float:
        return 0.0 if side.wilds and self._wild_sum <= 0 else total


def _or_else(kind: Strength, total: float, chance: float, worse: Forecast) -> Forecast:
    return Forecast(kind, total, chance, worse) if chance > 0.0 else worse


def _at_least(wanted: int, cards: int, luck: float) -> float:
    """The chance to get so many of the cards, each of which comes with the chance `luck`."""
    if wanted <= 0 or wanted > cards:
        return 1.0 if wanted <= 0 else 0.0
    exactly = 1.0
    for _ in range(cards):
        exactly *= 1.0 - luck
    fewer = exactly
    for got in range(1, wanted):
        exactly *= (cards - got + 1) * luck / (got * (1.0 - luck))
        fewer += exactly
    return 1.0 - fewer
