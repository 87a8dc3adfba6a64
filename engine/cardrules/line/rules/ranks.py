"""Ranks, sets of them, and how to find the ranks and suits in a set of cards."""

from typing import Final, NewType

from cardrules.core.bits import bit_count, highest, lowest
from cardrules.core.cards import Card, CardSet

# From 0, for an ace or a 1.
Rank = NewType("Rank", int)
# One bit a rank.
Ranks = NewType("Ranks", int)

NO_RANKS: Final = Ranks(0)


def worth(rank: Rank) -> int:
    """What the rank adds to a sum."""
    return rank + 1


def ranks_worth(least: int, most: int) -> Ranks:
    return run_from(Rank(least - 1), most - least + 1)


def run_from(low: Rank, length: int) -> Ranks:
    return Ranks(((1 << length) - 1) << low)


def how_many(ranks: Ranks) -> int:
    return bit_count(ranks)


def highest_rank(ranks: Ranks) -> Rank:
    return Rank(highest(ranks))


def lowest_rank(ranks: Ranks) -> Rank:
    return Rank(lowest(ranks))


def has_rank(ranks: Ranks, rank: Rank) -> bool:
    return ranks >> rank & 1 != 0


def with_rank(ranks: Ranks, rank: Rank) -> Ranks:
    return Ranks(ranks | 1 << rank)


def without_rank(ranks: Ranks, rank: Rank) -> Ranks:
    return Ranks(ranks & ~(1 << rank))


def in_both(ranks: Ranks, others: Ranks) -> Ranks:
    return Ranks(ranks & others)


def not_among(ranks: Ranks, others: Ranks) -> Ranks:
    return Ranks(ranks & ~others)


class Pack:
    """Cards numbered `suit * ranks + rank`. A troop's colour is its suit."""

    def __init__(self, suits: int, ranks: int, has_pairs: bool) -> None:
        self.suits: Final = suits
        self.ranks: Final = ranks
        self.has_pairs: Final = has_pairs
        self.all_ranks: Final = run_from(Rank(0), ranks)
        self.all_cards: Final = CardSet((1 << suits * ranks) - 1)
        self._lowest_of_each_suit: Final[int] = sum([1 << suit * ranks for suit in range(suits)])

    def card(self, suit: int, rank: Rank) -> Card:
        return Card(suit * self.ranks + rank)

    def rank_of(self, card: Card) -> Rank:
        return Rank(card % self.ranks)

    def suit_of(self, card: Card) -> int:
        return card // self.ranks

    def ranks_in_suit(self, cards: CardSet, suit: int) -> Ranks:
        return Ranks(cards >> suit * self.ranks & self.all_ranks)

    def ranks_in(self, cards: CardSet) -> Ranks:
        ranks = 0
        for suit in range(self.suits):
            ranks |= self.ranks_in_suit(cards, suit)
        return Ranks(ranks)

    def of_rank(self, cards: CardSet, rank: Rank) -> CardSet:
        return CardSet(cards & self._lowest_of_each_suit << rank)

    def count_of_rank(self, cards: CardSet, rank: Rank) -> int:
        return bit_count(cards >> rank & self._lowest_of_each_suit)

    def is_all_of_suit(self, cards: CardSet, suit: int) -> bool:
        return self.ranks_in_suit(cards, suit) << suit * self.ranks == cards

    def count(self, cards: CardSet) -> int:
        return bit_count(cards)

    def sum_of(self, cards: CardSet) -> int:
        total = 0
        left: int = cards
        while left:
            total += worth(self.rank_of(Card(lowest(left))))
            left &= left - 1
        return total

    def weakest(self, cards: CardSet) -> Card:
        """The card of lowest rank, and of those the first in the pack's order."""
        return Card(lowest(self.of_rank(cards, lowest_rank(self.ranks_in(cards)))))
