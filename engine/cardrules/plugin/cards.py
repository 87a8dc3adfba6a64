"""A plug-in's cards, which go by their names."""

from collections.abc import Mapping, Sequence
from typing import Final

from cardrules.core import refusals
from cardrules.core.cards import (
    BY_SUIT,
    NO_CARD,
    NO_CARDS,
    SUIT_SYMBOLS,
    Card,
    Cards,
    CardSet,
    Deck,
    cards_in,
    common,
    only,
    outside,
    spelled,
    to_set,
    with_card,
)
from cardrules.core.errors import BrokenPlugin
from cardrules.core.json_reader import LONGEST_LIST
from cardrules.core.speech import Detail, Voice
from cardrules.core.text import Text, quoted
from cardrules.core.violation import IllegalMove

SUITS: Final = ("S", "H", "D", "C")
_RANKS: Final = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_RANK_NUMBERS: Final = {rank: number for number, rank in enumerate(_RANKS, 2)}
# The 52 cards by suit, with the 2 lowest and the ace highest.
PLAYING_CARDS: Final[tuple[str, ...]] = tuple([rank + suit for suit in SUITS for rank in _RANKS])
JOKER: Final = "JK"
JOKER_RANK: Final = 15


def suit_of(card: str) -> str:
    """`S`, `H`, `D` or `C` for one of `PLAYING_CARDS`. A joker has no suit, so it gives ""."""
    return "" if card == JOKER else card[-1]


def rank_of(card: str) -> int:
    """From 2 to 10, then 11 for a jack up to 14 for an ace, and `JOKER_RANK`, 15, for a joker."""
    rank = JOKER_RANK if card == JOKER else _RANK_NUMBERS.get(card[:-1], 0)
    if not rank:
        raise ValueError(f"rank_of takes one of PLAYING_CARDS or JOKER, not {quoted(card)}")
    return rank


class NamedDeck(Deck):
    """Up to 128 cards, of which several may have the same name.

    Copies lie side by side in `names`, and all go by the number of the first. In a set of cards,
    their bits together hold how many there are, as the jokers' bits do in a standard deck.
    """

    def __init__(self, given: Sequence[str], words: Mapping[str, Text]) -> None:
        _check_names(given)
        names = sorted(given, key=list(given).index)
        self.numbers: Final = {name: Card(names.index(name)) for name in names}
        self._copies: Final = [names.count(name) for name in names]
        self._words: Final = words
        self.has_copies: Final = len(self.numbers) < len(names)
        self.whole: Final = to_set([self.numbers[name] for name in names])
        self._unique: Final = to_set([self.numbers[n] for n in names if names.count(n) == 1])
        examples = ", ".join(dict.fromkeys(names[:: max(1, len(names) // 3)]))
        super().__init__(names, [_symbol(n) for n in names], _spellings(self.numbers), examples)

    def card_named(self, name: object) -> Card:
        """For a name that comes from the game's own code."""
        card = self.find(name) if isinstance(name, str) else NO_CARD
        if card == NO_CARD:
            raise BrokenPlugin(f"{quoted(name)} is not a card; the cards look like {self.examples}")
        return card

    def copies(self, card: Card) -> int:
        return self._copies[card]

    def copies_in(self, cards: CardSet, card: Card) -> int:
        return cards >> card & (1 << self._copies[card]) - 1

    def unique(self, cards: CardSet) -> CardSet:
        return common(cards, self._unique)

    def members(self, cards: CardSet) -> list[Card]:
        if not self.has_copies:
            return cards_in(cards)
        found: list[Card] = []
        for bit in cards_in(cards):
            first = self.numbers[self.names[bit]]
            found += [first] * (1 << bit - first)
        return found

    def lacking(self, held: CardSet, wanted: CardSet) -> CardSet:
        if not self.has_copies:
            return outside(wanted, held)
        missing = NO_CARDS
        for card in set(self.members(wanted)):
            short = self.copies_in(wanted, card) - self.copies_in(held, card)
            missing = CardSet(missing + (max(0, short) << card))
        return missing

    def set_of(self, cards: list[Card]) -> CardSet:
        total = NO_CARDS
        for card in cards:
            if self.copies_in(total, card) == self._copies[card]:
                sentence = refusals.NAMED_TWICE if self.is_unique(card) else refusals.NOT_IN_HAND
                raise IllegalMove(sentence.about(cards=Cards(self, only(card))))
            total = with_card(total, card)
        return total

    def asked_for(self, cards: list[Card]) -> CardSet:
        # One copy too many rules out every move, and more would carry over into the next card.
        most = {card: 1 if self.is_unique(card) else self._copies[card] + 1 for card in cards}
        return to_set([card for card in most for _ in range(min(cards.count(card), most[card]))])

    def is_unique(self, card: Card) -> bool:
        return self._copies[card] == 1

    def spoken(self, card: Card, voice: Voice) -> str:
        return self.in_words(self.names[card], voice)

    def can_name(self, name: str) -> bool:
        """Whether it is a card or a suit."""
        return name in self.numbers or name in SUITS or name in self._words

    def in_words(self, name: str, voice: Voice) -> str:
        """A card or a suit, in a sentence."""
        words = self._words.get(name)
        if words is not None:
            return words.in_language(voice.language)
        if name == JOKER:
            return BY_SUIT.spoken(BY_SUIT.find(JOKER), voice)
        if name in self.numbers:
            return self.symbols[self.numbers[name]]
        if name in SUITS:
            return SUIT_SYMBOLS[SUITS.index(name)]
        return self.spoken(self.card_named(name), voice)


class Spoken(Detail):
    """Cards or suits in a sentence. Most refusals are never read, so the words are found late."""

    def __init__(self, deck: NamedDeck, names: Sequence[str]) -> None:
        self._deck: Final = deck
        self._names: Final = names

    def for_program(self) -> str:
        return " ".join(self._names)

    def spoken(self, voice: Voice) -> str:
        return " ".join([self._deck.in_words(name, voice) for name in self._names])


def _check_names(names: Sequence[str]) -> None:
    if not 0 < len(names) <= LONGEST_LIST:
        raise BrokenPlugin(f"its cards must be from 1 to {LONGEST_LIST} names, not {len(names)}")
    for name in names:
        if name != spelled(name) or not name.replace("_", "").isalnum() or name.isdigit():
            raise BrokenPlugin(f"its card {name!r} must be one word in capitals, and no number")


def _symbol(name: str) -> str:
    return BY_SUIT.symbols[BY_SUIT.find(name)] if name in PLAYING_CARDS else name


def _spellings(numbers: dict[str, Card]) -> dict[str, Card]:
    """Playing cards and jokers may be typed in every way that our own games read."""
    usual = {spelling: BY_SUIT.names[card] for spelling, card in BY_SUIT.spellings.items()}
    return {typed: numbers[name] for typed, name in usual.items() if name in numbers} | numbers
