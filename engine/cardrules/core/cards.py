"""Cards as numbers, and sets of cards as bits.

A card is its index in a deck, and a set of cards is the sum of `1 << card`. Jokers are alike, so
in a standard deck the bits from `JOKER` up hold their count. Sets are therefore joined by adding
and taken apart by subtracting, which `joined` and `without` do.
"""

from typing import Final, NewType, cast

from mypy_extensions import mypyc_attr

from cardrules.core import refusals
from cardrules.core.bits import bit_count, indexes, lowest
from cardrules.core.speech import Detail, Voice
from cardrules.core.text import plain
from cardrules.core.violation import IllegalMove, Violation

Card = NewType("Card", int)
CardSet = NewType("CardSet", int)

SUITS: Final = "SHDC"
SUIT_SYMBOLS: Final = "♠♥♦♣"
RANKS: Final = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_JOKER_BIT: Final = 52
_NATURAL_BITS: Final = (1 << 52) - 1
JOKER: Final = Card(_JOKER_BIT)
NO_CARD: Final = Card(-1)
ONE_JOKER: Final = CardSet(1 << _JOKER_BIT)
NATURALS: Final = CardSet(_NATURAL_BITS)
NO_CARDS: Final = CardSet(0)

_SUIT_LETTERS: Final = str.maketrans("♠♥♦♣♤♡♢♧❤", "SHDCSHDCH")


def spelled(text: str) -> str:
    """The text as the engine spells it: half-width, upper case, with suits as letters."""
    return text.upper() if text.isascii() else plain(text).translate(_SUIT_LETTERS).upper()


def only(card: Card) -> CardSet:
    """The set of this one card."""
    return CardSet(1 << card)


def has(cards: CardSet, card: Card) -> bool:
    """For a card that exists once. `joker_count` tells of jokers."""
    return cards >> card & 1 != 0


def joined(cards: CardSet, more: CardSet) -> CardSet:
    """Both sets together. They have no card in common, but for jokers."""
    return CardSet(cards + more)


def without(cards: CardSet, part: CardSet) -> CardSet:
    """The set less a part that it holds."""
    return CardSet(cards - part)


def with_card(cards: CardSet, card: Card) -> CardSet:
    return CardSet(cards + (1 << card))


def without_card(cards: CardSet, card: Card) -> CardSet:
    return CardSet(cards - (1 << card))


def common(cards: CardSet, others: CardSet) -> CardSet:
    """The cards in both sets. At most one of the sets has jokers."""
    return CardSet(cards & others)


def outside(cards: CardSet, others: CardSet) -> CardSet:
    """The cards that are not among the others. At most one of the sets has jokers."""
    return CardSet(cards & ~others)


def to_set(cards: list[Card]) -> CardSet:
    total = 0
    for card in cards:
        total += 1 << card
    return CardSet(total)


def cards_in(cards: CardSet) -> list[Card]:
    """Ascending, for a set without jokers. `Deck.members` takes any set."""
    return cast("list[Card]", indexes(cards))


def first_card(cards: CardSet) -> Card:
    """The earliest in the deck's order, of a set that has a card other than a joker."""
    return Card(lowest(cards))


def naturals(cards: CardSet) -> CardSet:
    """A set from a standard deck, less its jokers."""
    return CardSet(cards & _NATURAL_BITS)


def joker_count(cards: CardSet) -> int:
    return cards >> _JOKER_BIT


def jokers(count: int) -> CardSet:
    return CardSet(count << _JOKER_BIT)


def size(cards: CardSet) -> int:
    """How many cards a set from a standard deck has."""
    return bit_count(naturals(cards)) + joker_count(cards)


def different_cards(cards: CardSet) -> list[Card]:
    """The cards of a set from a standard deck, with the joker once however many it has."""
    return cards_in(joined(naturals(cards), ONE_JOKER) if joker_count(cards) else cards)


@mypyc_attr(allow_interpreted_subclasses=True)
class Deck:
    """The names of a game's cards, and the arithmetic of their sets. Each card exists once."""

    def __init__(
        self, names: list[str], symbols: list[str], other_spellings: dict[str, Card], examples: str
    ) -> None:
        self.names: Final = names
        self.symbols: Final = symbols
        self.examples: Final = examples
        self.spellings: Final = {name: Card(at) for at, name in enumerate(names)} | other_spellings

    def find(self, text: str) -> Card:
        """The card as a person typed it, or `NO_CARD`."""
        card = self.spellings.get(text, NO_CARD)
        return card if card != NO_CARD else self.spellings.get(spelled(text).strip(), NO_CARD)

    def members(self, cards: CardSet) -> list[Card]:
        return cards_in(cards)

    def lacking(self, held: CardSet, wanted: CardSet) -> CardSet:
        """The part of `wanted` that is not in `held`."""
        return outside(wanted, held)

    def is_unique(self, card: Card) -> bool:
        return True

    def asked_for(self, cards: list[Card]) -> CardSet:
        """The set that a move must hold to use all these cards. Only copies count twice."""
        once = [card for card in set(cards) if self.is_unique(card)]
        return to_set(once + [card for card in cards if not self.is_unique(card)])

    def unique(self, cards: CardSet) -> CardSet:
        """The part of the set whose cards exist once."""
        return cards

    def back(self, card: Card) -> int:
        """Which back the card has. Cards with the same back look alike while hidden."""
        return 0

    def spoken(self, card: Card, voice: Voice) -> str:
        """The card in a sentence."""
        return self.symbols[card]

    def face(self, card: Card, voice: Voice) -> tuple[str, str, str]:
        """For a screen: the card's name, what to print on it, and a CSS colour or nothing."""
        words = self.spoken(card, voice)
        return words, words, ""

    def names_of(self, cards: CardSet) -> list[str]:
        return [self.names[card] for card in self.members(cards)]

    def set_of(self, cards: list[Card]) -> CardSet:
        """The cards of a move as a set. Naming a card twice is refused."""
        total = NO_CARDS
        for card in cards:
            if has(total, card) and self.is_unique(card):
                raise IllegalMove(refusals.NAMED_TWICE.about(cards=Cards(self, only(card))))
            total = with_card(total, card)
        return total

    def check_held(self, hand: CardSet, wanted: CardSet) -> Violation | None:
        missing = self.lacking(hand, wanted)
        return refusals.NOT_IN_HAND.about(cards=Cards(self, missing)) if missing else None


class StandardDeck(Deck):
    """The 52 playing cards, as (rank, suit) in the order that suits a game, and then the joker."""

    def __init__(self, order: list[tuple[str, str]]) -> None:
        spellings = {"JOKER": JOKER, "ジョーカー": JOKER, "🃏": JOKER}
        for card, (rank, suit) in enumerate(order):
            for written in ("10", "T") if rank == "10" else (rank,):
                spellings[written + suit] = spellings[suit + written] = Card(card)
        super().__init__(
            [rank + suit for rank, suit in order] + ["JK"],
            [rank + SUIT_SYMBOLS[SUITS.index(suit)] for rank, suit in order] + ["JK"],
            spellings,
            "AS, 10H, QD, 3C, JK",
        )

    def members(self, cards: CardSet) -> list[Card]:
        return cards_in(naturals(cards)) + [JOKER] * joker_count(cards)

    def lacking(self, held: CardSet, wanted: CardSet) -> CardSet:
        short = joker_count(wanted) - joker_count(held)
        missing = outside(naturals(wanted), held)
        return joined(missing, jokers(short)) if short > 0 else missing

    def spoken(self, card: Card, voice: Voice) -> str:
        if card == JOKER and voice.plain:
            return voice.choose("Joker", "ジョーカー")
        return self.symbols[card]

    def is_unique(self, card: Card) -> bool:
        return card != JOKER

    def unique(self, cards: CardSet) -> CardSet:
        return naturals(cards)


class Cards(Detail):
    """A set of cards in a sentence: `3C 4C` for a program, `3♣ 4♣` for a player."""

    def __init__(self, deck: Deck, cards: CardSet) -> None:
        self._deck: Final = deck
        self._cards: Final = cards

    def for_program(self) -> str:
        return " ".join(self._deck.names_of(self._cards))

    def spoken(self, voice: Voice) -> str:
        deck = self._deck
        return " ".join([deck.spoken(card, voice) for card in deck.members(self._cards)])


# Card `13 * suit + rank`: A♠ is 0, K♠ is 12, A♥ is 13, and so on through ♦ and ♣.
BY_SUIT: Final = StandardDeck([(rank, suit) for suit in SUITS for rank in RANKS])
