"""Ranks and suits. A card is `13 * suit + rank`, and all of this game's shifts and masks are here.

Ranks form a ring, with the ace after the king. `Runs` says where a run may follow it.
"""

from typing import Final, NewType

from cardrules.core.bits import lowest
from cardrules.core.cards import Card, CardSet

Rank = NewType("Rank", int)

SUIT_SIZE: Final = 13
_ONE_SUIT: Final = (1 << 13) - 1
_ACES: Final = 1 | 1 << 13 | 1 << 26 | 1 << 39
_KINGS: Final = _ACES << 12

ACES: Final = CardSet(_ACES)
TWOS: Final = CardSet(_ACES << 1)
SEVENS: Final = CardSet(_ACES << 6)
QUEENS: Final = CardSet(_ACES << 11)
KINGS: Final = CardSet(_KINGS)


def rank_of(card: Card) -> Rank:
    """From 0 for the ace to 12 for the king."""
    return Rank(card % SUIT_SIZE)


def of_its_rank(card: Card) -> CardSet:
    """All four cards of the card's rank."""
    return CardSet(_ACES << card % SUIT_SIZE)


def of_its_suit(card: Card) -> CardSet:
    return CardSet(_ONE_SUIT << card - card % SUIT_SIZE)


def union(cards: CardSet, others: CardSet) -> CardSet:
    """The cards in either set. Neither has jokers, and they may overlap."""
    return CardSet(cards | others)


def is_several(cards: CardSet) -> bool:
    """Whether a set without jokers has two cards or more."""
    return cards & cards - 1 != 0


def is_one_rank(cards: CardSet) -> bool:
    return cards != 0 and not cards & ~of_its_rank(Card(lowest(cards)))


def is_one_suit(cards: CardSet) -> bool:
    return cards != 0 and not cards & ~of_its_suit(Card(lowest(cards)))


def above(cards: CardSet) -> CardSet:
    """For each card, the next one up in its suit."""
    return CardSet((cards & ~_KINGS) << 1 | (cards & _KINGS) >> 12)


def below(cards: CardSet) -> CardSet:
    """For each card, the next one down in its suit."""
    return CardSet((cards & ~_ACES) >> 1 | (cards & _ACES) << 12)


def neighbours(cards: CardSet) -> CardSet:
    """The other cards that are next to one of these in its suit."""
    return CardSet((above(cards) | below(cards)) & ~cards)


def row_starts(cards: CardSet) -> CardSet:
    """The cards that do not have the one below them. A whole suit has none."""
    return CardSet(cards & ~above(cards))


def starts_of_three(cards: CardSet) -> CardSet:
    """The cards that have the next two above them."""
    return CardSet(cards & below(CardSet(cards & below(cards))))


def ranks_held_thrice(cards: CardSet) -> CardSet:
    """The spade of each rank of which there are three cards or four."""
    spades, hearts, diamonds, clubs = cards, cards >> 13, cards >> 26, cards >> 39
    thrice = spades & hearts & (diamonds | clubs) | diamonds & clubs & (spades | hearts)
    return CardSet(thrice & _ONE_SUIT)


def is_in_pairs(cards: CardSet) -> bool:
    """Whether a set without jokers has an even number of each rank."""
    return (cards ^ cards >> 13 ^ cards >> 26 ^ cards >> 39) & _ONE_SUIT == 0
