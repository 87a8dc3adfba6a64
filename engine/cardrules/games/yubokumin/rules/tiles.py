"""Cards as they lie on the table, and the kinds of card."""

from typing import Final, NewType

from cardrules.core.cards import BY_SUIT, SUITS, Card, CardSet, to_set

# A card's number, with one more bit while it is dead. A state stores it as it is.
Tile = NewType("Tile", int)
_DEAD: Final = 64


def live(card: Card) -> Tile:
    return Tile(card)


def flipped(tile: Tile) -> Tile:
    return Tile(tile ^ _DEAD)


def is_live(tile: Tile) -> bool:
    return tile & _DEAD == 0


def card_of(tile: Tile) -> Card:
    return Card(tile & ~_DEAD)


def is_live_among(tile: Tile, cards: CardSet) -> bool:
    return tile < _DEAD and cards >> tile & 1 != 0


def of_suits(suits: str) -> CardSet:
    """All cards of the suits with these letters."""
    return to_set([Card(card) for card, name in enumerate(BY_SUIT.names) if name[-1] in suits])


# The strongest first.
LETTER_CARDS: Final = [BY_SUIT.find(letter + suit) for letter in "AKQJ" for suit in SUITS]
LETTER_NAMES: Final = BY_SUIT.names_of(to_set(LETTER_CARDS))
