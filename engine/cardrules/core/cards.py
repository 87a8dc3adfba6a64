"""Cards as numbers, and sets of cards as bits.

A card is its index in a deck, and a set of cards is the sum of `1 << card`. Jokers are alike, so
in a standard deck the bits from `JOKER` up hold their count. Sets are therefore joined with `+`
and taken apart with `-`.
"""

from typing import Final

from cardrules.core import refusals
from cardrules.core.errors import IllegalMove
from cardrules.core.text import plain
from cardrules.core.violation import Detail, Violation

SUITS: Final = "SHDC"
SUIT_SYMBOLS: Final = "♠♥♦♣"
RANKS: Final = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
JOKER: Final = 52
ONE_JOKER: Final = 1 << 52
NATURALS: Final = (1 << 52) - 1
NO_CARD: Final = -1

_SUIT_LETTERS: Final = str.maketrans("♠♥♦♣♤♡♢♧❤", "SHDCSHDCH")


def spelled(text: str) -> str:
    """The text as the engine spells it: half-width, upper case, with suits as letters."""
    return text.upper() if text.isascii() else plain(text).translate(_SUIT_LETTERS).upper()


def bit_count(bits: int) -> int:
    """`int.bit_count` for up to 62 bits, in a form that compiles to machine arithmetic."""
    bits -= (bits >> 1) & 0x1555555555555555
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333)
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F
    bits += bits >> 8
    bits += bits >> 16
    return (bits + (bits >> 32)) & 0x7F


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def highest(bits: int) -> int:
    return bits.bit_length() - 1


def indexes(bits: int) -> list[int]:
    """The positions of the set bits, ascending."""
    found: list[int] = []
    while bits:
        found.append(lowest(bits))
        bits &= bits - 1
    return found


def size(cards: int) -> int:
    """How many cards a set from a standard deck has."""
    return bit_count(cards & NATURALS) + (cards >> JOKER)


def different_cards(cards: int) -> list[int]:
    """The cards of a set from a standard deck, with the joker once however many it has."""
    return indexes(cards & NATURALS | (ONE_JOKER if cards >= ONE_JOKER else 0))


class Deck:
    """The names of a game's cards, and the arithmetic of their sets. Each card exists once."""

    def __init__(
        self, names: list[str], symbols: list[str], other_spellings: dict[str, int], examples: str
    ) -> None:
        self.names: Final = names
        self.symbols: Final = symbols
        self.examples: Final = examples
        self._spellings: Final = other_spellings | {name: card for card, name in enumerate(names)}

    def find(self, text: str) -> int:
        """The card as a person typed it, or `NO_CARD`."""
        card = self._spellings.get(text, NO_CARD)
        return card if card != NO_CARD else self._spellings.get(spelled(text).strip(), NO_CARD)

    def members(self, cards: int) -> list[int]:
        return indexes(cards)

    def lacking(self, held: int, wanted: int) -> int:
        """The part of `wanted` that is not in `held`."""
        return wanted & ~held

    def is_unique(self, card: int) -> bool:
        return True

    def back(self, card: int) -> int:
        """Which back the card has. Cards with the same back look alike while hidden."""
        return 0

    def names_of(self, cards: int) -> list[str]:
        return [self.names[card] for card in self.members(cards)]

    def set_of(self, cards: list[int]) -> int:
        """The cards of a move as a set. Naming a card twice is refused."""
        total = 0
        for card in cards:
            if total >> card & 1 and self.is_unique(card):
                raise IllegalMove(refusals.NAMED_TWICE.about(cards=Cards(self, 1 << card)))
            total += 1 << card
        return total

    def check_held(self, hand: int, wanted: int) -> Violation | None:
        missing = self.lacking(hand, wanted)
        return refusals.NOT_IN_HAND.about(cards=Cards(self, missing)) if missing else None


class StandardDeck(Deck):
    """The 52 playing cards, as (rank, suit) in the order that suits a game, and then the joker."""

    def __init__(self, order: list[tuple[str, str]]) -> None:
        spellings = {"JOKER": JOKER, "ジョーカー": JOKER, "🃏": JOKER}
        for card, (rank, suit) in enumerate(order):
            for written in ("10", "T") if rank == "10" else (rank,):
                spellings[written + suit] = spellings[suit + written] = card
        super().__init__(
            [rank + suit for rank, suit in order] + ["JK"],
            [rank + SUIT_SYMBOLS[SUITS.index(suit)] for rank, suit in order] + ["JK"],
            spellings,
            "AS, 10H, QD, 3C, JK",
        )

    def members(self, cards: int) -> list[int]:
        return indexes(cards & NATURALS) + [JOKER] * (cards >> JOKER)

    def lacking(self, held: int, wanted: int) -> int:
        jokers = (wanted >> JOKER) - (held >> JOKER)
        naturals = wanted & ~held & NATURALS
        return naturals + (jokers << JOKER) if jokers > 0 else naturals

    def is_unique(self, card: int) -> bool:
        return card != JOKER


class Cards(Detail):
    """A set of cards in a violation: `3C 4C` for a program, `3♣ 4♣` for a player."""

    def __init__(self, deck: Deck, cards: int) -> None:
        self._deck: Final = deck
        self._cards: Final = cards

    def for_program(self) -> str:
        return " ".join(self._deck.names_of(self._cards))

    def for_player(self, language: str) -> str:
        return " ".join([self._deck.symbols[card] for card in self._deck.members(self._cards)])


# Card `13 * suit + rank`: A♠ is 0, K♠ is 12, A♥ is 13, and so on through ♦ and ♣.
BY_SUIT: Final = StandardDeck([(rank, suit) for suit in SUITS for rank in RANKS])
