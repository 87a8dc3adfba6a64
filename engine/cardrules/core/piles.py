"""Piles in positions and views: what a reader sees of them, and dealing what a view hides."""

from typing import Final

from cardrules.core.cards import (
    NO_CARD,
    NO_CARDS,
    Card,
    CardSet,
    Deck,
    common,
    first_card,
    has,
    joined,
    only,
    with_card,
    without_card,
)
from cardrules.core.errors import Inconsistent, InvalidArgument
from cardrules.core.json_reader import LONGEST_LIST, Json, JsonReader
from cardrules.core.notation import LONGEST_MOVE, split_words
from cardrules.core.players import NOBODY
from cardrules.core.shuffle import shuffled
from cardrules.core.text import quoted

PILE_FIELDS: Final = ("cards", "hidden")


def face_up(deck: Deck, cards: list[Card]) -> Json:
    return {"cards": [deck.names[card] for card in cards], "hidden": 0}


class Sight:
    """Who reads a position. Every pile that can be hidden is written through it."""

    def __init__(self, deck: Deck, player: int, reveal_all: bool) -> None:
        self.deck: Final = deck
        self.player: Final = player
        self._reveal_all: Final = reveal_all

    def sees(self, player: int) -> bool:
        """Whether the reader may look at what is this player's alone."""
        return self._reveal_all or (player != NOBODY and player == self.player)

    def pile(self, cards: list[Card], seen_by: int = NOBODY) -> Json:
        """A face-down pile, which only `seen_by` may look at."""
        if self.sees(seen_by):
            return face_up(self.deck, cards)
        return {"cards": [], "hidden": len(cards)}

    def hands(self, hands: list[CardSet]) -> list[Json]:
        return [self.pile(self.deck.members(hand), player) for player, hand in enumerate(hands)]

    def received(self, player: int, cards: CardSet) -> list[str]:
        """The cards that `player` has just got, if that is who is reading."""
        return self.deck.names_of(cards) if player == self.player else []


def read_cards(deck: Deck, texts: list[str], path: str) -> list[Card]:
    """Cards as people type them. One text may hold several."""
    cards: list[Card] = []
    for text in texts:
        if len(text) > LONGEST_MOVE or len(cards) > LONGEST_LIST:
            raise InvalidArgument(path, "is too long")
        card = deck.find(text)
        if card != NO_CARD:
            cards.append(card)
            continue
        for word in split_words(text) or [text]:
            card = deck.find(word)
            if card == NO_CARD:
                raise InvalidArgument(
                    path, f"{quoted(word)} is not a card; cards look like {deck.examples}"
                )
            cards.append(card)
    return cards


class Pile:
    """A pile as a position gives it: the cards listed, and how many more are still to be dealt."""

    def __init__(self, path: str, cards: list[Card], hidden: int) -> None:
        self.path: Final = path
        self.cards: Final = cards
        self.hidden: Final = hidden


class CardPool:
    """A game's cards while a position is read: first list all that is shown, then deal the rest."""

    def __init__(self, deck: Deck, in_game: CardSet) -> None:
        self._deck: Final = deck
        self._in_game: Final = in_game
        self.unlisted = in_game

    def take(self, cards: list[Card], path: str) -> list[Card]:
        for card in cards:
            if self._deck.lacking(self.unlisted, only(card)):
                raise InvalidArgument(path, f"{self._deck.names[card]} {self._why_gone(card)}")
            self.unlisted = without_card(self.unlisted, card)
        return cards

    def listed(self, fields: JsonReader, name: str) -> list[Card]:
        """The cards in a field that is a plain list."""
        path = f"{fields.path}.{name}"
        return self.take(read_cards(self._deck, fields.texts(name), path), path)

    def pile(self, fields: JsonReader) -> Pile:
        hidden = fields.number("hidden", 0, LONGEST_LIST)
        return Pile(fields.path, self.listed(fields, "cards"), hidden)

    def face_up(self, fields: JsonReader) -> list[Card]:
        pile = self.pile(fields)
        if pile.hidden:
            raise fields.error("hidden", "must be 0: everyone sees these cards")
        return pile.cards

    def hands(self, position: JsonReader) -> list[Pile]:
        return [self.pile(hand) for hand in position.children("hands", PILE_FIELDS)]

    def shuffled(self, secret: bytes) -> list[Card]:
        """The cards listed nowhere, ready for `deal_hidden`."""
        return shuffled(self._deck.members(self.unlisted), secret, "position")

    def _why_gone(self, card: Card) -> str:
        copies = self._deck.members(self._in_game).count(card)
        if copies == 0:
            return "is not in this game, under these rules"
        return "is listed twice" if copies == 1 else f"is listed more than {copies} times"


def deal_hidden(pile: Pile, unlisted: list[Card]) -> list[Card]:
    """The whole pile, with its hidden cards taken off the front of `unlisted`."""
    if pile.hidden > len(unlisted):
        raise InvalidArgument(
            f"{pile.path}.hidden",
            f"is {pile.hidden}, but only {len(unlisted)} cards are left that are listed nowhere",
        )
    dealt = unlisted[: pile.hidden]
    del unlisted[: pile.hidden]
    return pile.cards + dealt


class CardCount:
    """Counts the cards of a state, to show that none is there twice."""

    def __init__(self, deck: Deck) -> None:
        self.deck: Final = deck
        self.cards = NO_CARDS

    def add(self, cards: CardSet) -> None:
        twice = common(self.cards, self.deck.unique(cards))
        if twice:
            raise Inconsistent(f"{self.deck.names[first_card(twice)]} is in two places")
        self.cards = joined(self.cards, cards)

    def add_each(self, cards: list[Card]) -> None:
        counted = self.cards
        for card in cards:
            if has(counted, card) and self.deck.is_unique(card):
                raise Inconsistent(f"{self.deck.names[card]} is in two places")
            counted = with_card(counted, card)
        self.cards = counted

    def require(self, least: CardSet, most: CardSet) -> None:
        missing = self.deck.lacking(self.cards, least)
        if missing:
            raise Inconsistent(f"{self.deck.names_of(missing)[0]} is missing")
        strangers = self.deck.lacking(most, self.cards)
        if strangers:
            names = " ".join(self.deck.names_of(strangers))
            raise Inconsistent(f"these rules have no place for {names}")
