"""How strong a side of a flag is, or can still become.

A strength is one number, so that stronger is greater: the kind of formation, then what tells two
of that kind apart. The best completion is found kind by kind, never by trying cards.
"""

from typing import Final

from cardrules.core.bits import bit_count, highest, lowest

NOTHING: Final = 1 << 8
PAIR: Final = 2 << 8
STRAIGHT: Final = 3 << 8
FLUSH: Final = 4 << 8
SAME_RANK: Final = 5 << 8
STRAIGHT_FLUSH: Final = 6 << 8
KIND_BITS: Final = 7 << 8
# The strength of a side that the cards left cannot complete.
IMPOSSIBLE: Final = 0


class Pack:
    """Cards numbered `suit * ranks + rank`, where rank `r` is worth `r + 1`."""

    def __init__(self, suits: int, ranks: int, has_pairs: bool) -> None:
        self.suits: Final = suits
        self.ranks: Final = ranks
        self.has_pairs: Final = has_pairs
        self.all_ranks: Final = (1 << ranks) - 1
        self._lowest_rank: Final[int] = sum([1 << suit * ranks for suit in range(suits)])

    def ranks_in_suit(self, cards: int, suit: int) -> int:
        return cards >> suit * self.ranks & self.all_ranks

    def ranks_in(self, cards: int) -> int:
        ranks = 0
        for suit in range(self.suits):
            ranks |= self.ranks_in_suit(cards, suit)
        return ranks

    def count_of_rank(self, cards: int, rank: int) -> int:
        return bit_count(cards >> rank & self._lowest_rank)


class Side:
    """The cards on one side of a flag that needs `size` of them.

    Each wild card is the set of ranks that it may take, in any suit.
    """

    def __init__(self, pack: Pack, cards: int, wilds: list[int], size: int) -> None:
        self._pack: Final = pack
        self._cards: Final = cards
        self._wilds: Final = wilds
        self._size: Final = size
        self._count: Final = bit_count(cards)
        self.missing: Final = size - self._count - len(wilds)
        self._ranks: Final = pack.ranks_in(cards)

    def strongest(self, available: int) -> int:
        """The best strength that the side can reach with cards from `available`."""
        if bit_count(available) < self.missing:
            return IMPOSSIBLE
        return (
            self._straight_flush(available)
            or self._same_rank(available)
            or self._flush(available)
            or self._straight(available)
            or self._pair(available)
            or self.highest_sum(available)
        )

    def highest_sum(self, available: int) -> int:
        """The best strength when kinds do not count."""
        total, missing = self._sum(), self.missing
        rank = self._pack.ranks - 1
        while missing and rank >= 0:
            taken = min(missing, self._pack.count_of_rank(available, rank))
            total += taken * (rank + 1)
            missing -= taken
            rank -= 1
        return IMPOSSIBLE if missing else NOTHING + total

    def _straight_flush(self, available: int) -> int:
        best = 0
        for suit in range(self._pack.suits):
            if self._is_all_of(suit):
                best = max(best, self._highest_run(self._pack.ranks_in_suit(available, suit)))
        return STRAIGHT_FLUSH + best if best else IMPOSSIBLE

    def _same_rank(self, available: int) -> int:
        if self._ranks & (self._ranks - 1):
            return IMPOSSIBLE
        ranks = self._ranks or self._pack.all_ranks
        for wild in self._wilds:
            ranks &= wild
        while ranks:
            rank = highest(ranks)
            if self._pack.count_of_rank(available, rank) >= self.missing:
                return SAME_RANK + self._size * (rank + 1)
            ranks -= 1 << rank
        return IMPOSSIBLE

    def _flush(self, available: int) -> int:
        best = IMPOSSIBLE
        for suit in range(self._pack.suits):
            offered = self._pack.ranks_in_suit(available, suit)
            if self._is_all_of(suit) and bit_count(offered) >= self.missing:
                total = self._sum()
                for _ in range(self.missing):
                    total += highest(offered) + 1
                    offered -= 1 << highest(offered)
                best = max(best, FLUSH + total)
        return best

    def _straight(self, available: int) -> int:
        best = self._highest_run(self._pack.ranks_in(available))
        return STRAIGHT + best if best else IMPOSSIBLE

    def _pair(self, available: int) -> int:
        """Only three-card sides have pairs: the pair's rank counts, then the third card's."""
        pack = self._pack
        if not pack.has_pairs:
            return IMPOSSIBLE
        if self._wilds:
            return PAIR
        for rank in range(pack.ranks - 1, -1, -1):
            held = pack.count_of_rank(self._cards, rank)
            if self._count - held <= 1 and held + pack.count_of_rank(available, rank) >= 2:
                thirds = self._ranks & ~(1 << rank) or pack.ranks_in(available) & ~(1 << rank)
                if thirds:
                    return PAIR + (rank + 1) * 16 + highest(thirds) + 1
        return IMPOSSIBLE

    def _is_all_of(self, suit: int) -> bool:
        pack = self._pack
        return pack.ranks_in_suit(self._cards, suit) << suit * pack.ranks == self._cards

    def _highest_run(self, offered: int) -> int:
        """The sum of the highest run through the side's cards, or 0."""
        if bit_count(self._ranks) < self._count:
            return 0
        size = self._size
        top = self._pack.ranks - size
        first = min(top, lowest(self._ranks)) if self._ranks else top
        for low in range(first, -1, -1):
            run = ((1 << size) - 1) << low
            if self._ranks & ~run:
                break
            if self._can_fill(run - self._ranks, offered, 0):
                return size * low + size * (size + 1) // 2
        return 0

    def _can_fill(self, gaps: int, offered: int, wilds_used: int) -> bool:
        if wilds_used == len(self._wilds):
            return not gaps & ~offered
        choices = gaps & self._wilds[wilds_used]
        while choices:
            if self._can_fill(gaps - (choices & -choices), offered, wilds_used + 1):
                return True
            choices &= choices - 1
        return False

    def _sum(self) -> int:
        total, cards = 0, self._cards
        while cards:
            total += lowest(cards) % self._pack.ranks + 1
            cards &= cards - 1
        for wild in self._wilds:
            total += highest(wild) + 1
        return total
