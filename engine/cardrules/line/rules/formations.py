"""How strong a side of a flag is, or can still become.

A strength is one number, so that stronger is greater: the kind of formation, plus a tie-break that
tells two of that kind apart. The best completion is found kind by kind, never by trying cards.
"""

from typing import Final, NewType

from cardrules.core.cards import CardSet
from cardrules.line.rules.ranks import (
    Pack,
    Rank,
    Ranks,
    highest_rank,
    how_many,
    in_both,
    lowest_rank,
    not_among,
    run_from,
    without_rank,
    worth,
)

Strength = NewType("Strength", int)

_TIE_BREAKS: Final = 256
_THIRD_CARDS: Final = 16
# The strength of a side that the cards left cannot complete.
IMPOSSIBLE: Final = Strength(0)
# Each kind is the strength of its weakest formation.
NOTHING: Final = Strength(1 * _TIE_BREAKS)
PAIR: Final = Strength(2 * _TIE_BREAKS)
STRAIGHT: Final = Strength(3 * _TIE_BREAKS)
FLUSH: Final = Strength(4 * _TIE_BREAKS)
SAME_RANK: Final = Strength(5 * _TIE_BREAKS)
STRAIGHT_FLUSH: Final = Strength(6 * _TIE_BREAKS)


def formation(kind: Strength, total: int) -> Strength:
    return Strength(kind + total)


def pair_of(rank: Rank, third: Rank) -> Strength:
    return Strength(PAIR + worth(rank) * _THIRD_CARDS + worth(third))


def kind_of(strength: Strength) -> Strength:
    return Strength(strength - tie_break(strength))


def tie_break(strength: Strength) -> int:
    """The sum of the cards, for every kind but a pair."""
    return strength % _TIE_BREAKS


def paired_rank(pair: Strength) -> Rank:
    return Rank(tie_break(pair) // _THIRD_CARDS - 1)


def is_by_third_card(winning: Strength, losing: Strength) -> bool:
    """Whether both are pairs of one rank, with no joker."""
    are_pairs = kind_of(winning) == PAIR == kind_of(losing) and tie_break(losing) > 0
    return are_pairs and paired_rank(winning) == paired_rank(losing)


def is_by_joker(winning: Strength, losing: Strength) -> bool:
    """Whether both are of one kind, and a joker has made the loser the weakest of that kind."""
    return losing == kind_of(winning)


class Side:
    """The cards on one side of a flag that needs `size` of them.

    Each wild card is the set of ranks that it may take, in any suit.
    """

    def __init__(self, pack: Pack, cards: CardSet, wilds: list[Ranks], size: int) -> None:
        self._pack: Final = pack
        self._cards: Final = cards
        self._wilds: Final = wilds
        self._size: Final = size
        self._count: Final = pack.count(cards)
        self.missing: Final = size - self._count - len(wilds)
        self._ranks: Final = pack.ranks_in(cards)

    def strongest(self, available: CardSet) -> Strength:
        """The best strength that the side can reach with cards from `available`."""
        if self._pack.count(available) < self.missing:
            return IMPOSSIBLE
        return (
            self._straight_flush(available)
            or self._same_rank(available)
            or self._flush(available)
            or self._straight(available)
            or self._pair(available)
            or self.highest_sum(available)
        )

    def highest_sum(self, available: CardSet) -> Strength:
        """The best strength when kinds do not count."""
        total, missing = self._sum(), self.missing
        rank = Rank(self._pack.ranks - 1)
        while missing and rank >= 0:
            taken = min(missing, self._pack.count_of_rank(available, rank))
            total += taken * worth(rank)
            missing -= taken
            rank = Rank(rank - 1)
        return IMPOSSIBLE if missing else formation(NOTHING, total)

    def _straight_flush(self, available: CardSet) -> Strength:
        pack, best = self._pack, 0
        for suit in range(pack.suits):
            if pack.is_all_of_suit(self._cards, suit):
                best = max(best, self._highest_run(pack.ranks_in_suit(available, suit)))
        return formation(STRAIGHT_FLUSH, best) if best else IMPOSSIBLE

    def _same_rank(self, available: CardSet) -> Strength:
        if how_many(self._ranks) > 1:
            return IMPOSSIBLE
        ranks = self._ranks or self._pack.all_ranks
        for wild in self._wilds:
            ranks = in_both(ranks, wild)
        while ranks:
            rank = highest_rank(ranks)
            if self._pack.count_of_rank(available, rank) >= self.missing:
                return formation(SAME_RANK, self._size * worth(rank))
            ranks = without_rank(ranks, rank)
        return IMPOSSIBLE

    def _flush(self, available: CardSet) -> Strength:
        pack, best = self._pack, 0
        for suit in range(pack.suits):
            offered = pack.ranks_in_suit(available, suit)
            if pack.is_all_of_suit(self._cards, suit) and how_many(offered) >= self.missing:
                total = self._sum()
                for _ in range(self.missing):
                    rank = highest_rank(offered)
                    total += worth(rank)
                    offered = without_rank(offered, rank)
                best = max(best, total)
        return formation(FLUSH, best) if best else IMPOSSIBLE

    def _straight(self, available: CardSet) -> Strength:
        best = self._highest_run(self._pack.ranks_in(available))
        return formation(STRAIGHT, best) if best else IMPOSSIBLE

    def _pair(self, available: CardSet) -> Strength:
        """Only three-card sides have pairs: the pair's rank counts, then the third card's."""
        pack = self._pack
        if not pack.has_pairs:
            return IMPOSSIBLE
        if self._wilds:
            return PAIR
        offered = pack.ranks_in(available)
        ranks = self._ranks if self.missing < 2 else pack.all_ranks
        while ranks:
            rank = highest_rank(ranks)
            held = pack.count_of_rank(self._cards, rank)
            if self._count - held <= 1 and held + pack.count_of_rank(available, rank) >= 2:
                thirds = without_rank(self._ranks, rank) or without_rank(offered, rank)
                if thirds:
                    return pair_of(rank, highest_rank(thirds))
            ranks = without_rank(ranks, rank)
        return IMPOSSIBLE

    def _highest_run(self, offered: Ranks) -> int:
        """The sum of the highest run through the side's cards, or 0."""
        if how_many(self._ranks) < self._count:
            return 0
        size = self._size
        top = self._pack.ranks - size
        first = min(top, lowest_rank(self._ranks)) if self._ranks else top
        for low in range(first, -1, -1):
            run = run_from(Rank(low), size)
            if not_among(self._ranks, run):
                break
            if self._can_fill(not_among(run, self._ranks), offered, 0):
                return size * low + size * (size + 1) // 2
        return 0

    def _can_fill(self, gaps: Ranks, offered: Ranks, wilds_used: int) -> bool:
        if wilds_used == len(self._wilds):
            return not not_among(gaps, offered)
        choices = in_both(gaps, self._wilds[wilds_used])
        while choices:
            rank = lowest_rank(choices)
            if self._can_fill(without_rank(gaps, rank), offered, wilds_used + 1):
                return True
            choices = without_rank(choices, rank)
        return False

    def _sum(self) -> int:
        total = self._pack.sum_of(self._cards)
        for wild in self._wilds:
            total += worth(highest_rank(wild))
        return total
