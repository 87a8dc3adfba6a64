"""Daifugō's deck. A card is `4 * rank + suit`, weakest first: 3♠ 3♥ 3♦ 3♣ 4♠ … 2♣."""

from typing import Final

from cardrules.core.cards import (
    NO_CARDS,
    SUITS,
    CardSet,
    StandardDeck,
    first_card,
    joined,
    joker_count,
    jokers,
    naturals,
    only,
    without,
)

RANK_NAMES: Final = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
DECK: Final = StandardDeck([(rank, suit) for rank in RANK_NAMES for suit in SUITS])


def selections(cards: CardSet, count: int) -> list[CardSet]:
    """Each way to choose `count` of the cards. Jokers are alike, so no choice comes twice."""
    found: list[CardSet] = []
    _select(found, NO_CARDS, cards, count)
    return found


def _select(found: list[CardSet], chosen: CardSet, left: CardSet, count: int) -> None:
    if count == 0:
        found.append(chosen)
        return
    while naturals(left):
        card = only(first_card(left))
        left = without(left, card)
        _select(found, joined(chosen, card), left, count - 1)
    if joker_count(left) >= count:
        found.append(joined(chosen, jokers(count)))
