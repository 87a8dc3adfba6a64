"""The kinds of field that hold cards. Who may look at a pile is part of its kind."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, Final

from mypy_extensions import mypyc_attr

from cardrules.authoring.kinds import Kind
from cardrules.authoring.position import Position
from cardrules.authoring.setup import Setup
from cardrules.authoring.spots import EVERYONE, Spot
from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import NO_CARD, NO_CARDS, Card, Deck, only, to_set
from cardrules.core.json_reader import JsonReader
from cardrules.core.piles import (
    PILE_FIELDS,
    CardCount,
    Pile,
    Sight,
    deal_hidden,
    face_up,
    read_cards,
)
from cardrules.core.players import NOBODY


class SeenBy(Enum):
    EVERYONE = auto()
    OWNER = auto()
    NOBODY = auto()


@mypyc_attr(allow_interpreted_subclasses=True)
class Piles(Kind):
    """One pile, or with `each`, a list that has one for each player.

    A pile that `takes_the_rest`, such as a stock, gets the cards that a position lists nowhere.
    Hidden cards are dealt in the order in which the fields are declared, so it comes last.
    A subclass says how the cards of one pile are held.
    """

    def __init__(self, seen_by: SeenBy, each: bool = False, takes_the_rest: bool = False) -> None:
        self.seen_by: Final = seen_by
        self.each: Final = each
        self._takes_the_rest: Final = takes_the_rest

    def members(self, pile: Any, deck: Deck) -> list[Card]:
        raise NotImplementedError

    def packed(self, cards: list[Card], deck: Deck) -> object:
        """The reverse of `members`."""
        raise NotImplementedError

    def write_pile(self, out: Writer, pile: Any, deck: Deck) -> None:
        """A byte a card. Every view counts the cards of a pile, so the length tells nothing."""
        out.card_list(self.members(pile, deck))

    def restore_pile(self, reader: Reader, key: str, deck: Deck) -> object:
        return self.packed(reader.card_list(len(deck.names), key), deck)

    def count_pile(self, pile: Any, count: CardCount) -> None:
        count.add_each(self.members(pile, count.deck))

    def holds_cards(self) -> bool:
        return True

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        if not self.each:
            return self._shown_pile(value, NOBODY, sight)
        piles: list[object] = value
        return [self._shown_pile(pile, player, sight) for player, pile in enumerate(piles)]

    def read(self, position: Position, key: str, usual: Any) -> object:
        given, players = position.given, position.setup.players
        piles = given.children(key, PILE_FIELDS) if self.each else [given.child(key, PILE_FIELDS)]
        if self.each and len(piles) not in (0, players):
            raise given.error(key, f"needs a pile for each player ({players})")
        listed = self.listed(piles, position)
        position.piles[key] = listed or [Pile(f"{given.path}.{key}", [], 0) for _ in range(players)]
        return self._value_of([pile.cards for pile in position.piles[key]], position.setup)

    def listed(self, piles: list[JsonReader], position: Position) -> list[Pile]:
        if self.seen_by is SeenBy.EVERYONE:
            return [Pile(pile.path, position.pool.face_up(pile), 0) for pile in piles]
        return [position.pool.pile(pile) for pile in piles]

    def dealt(self, position: Position, key: str, listed: Any) -> object:
        unlisted = position.unlisted()
        piles = [deal_hidden(pile, unlisted) for pile in position.piles[key]]
        if self._takes_the_rest:
            piles[-1] += unlisted
            unlisted.clear()
        return self._value_of(piles, position.setup)

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        if self.each:
            piles: list[object] = value
            for pile in piles:
                self.write_pile(out, pile, setup.card_deck)
        else:
            self.write_pile(out, value, setup.card_deck)

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        if self.each:
            return [self.restore_pile(reader, key, setup.card_deck) for _ in range(setup.players)]
        return self.restore_pile(reader, key, setup.card_deck)

    def count(self, value: Any, count: CardCount) -> None:
        if self.each:
            piles: list[object] = value
            for pile in piles:
                self.count_pile(pile, count)
        else:
            self.count_pile(value, count)

    def spots(self, key: str, value: Any, state: Any, deck: Deck) -> list[Spot]:
        seen_by = EVERYONE if self.seen_by is SeenBy.EVERYONE else NOBODY
        if not self.each:
            return [Spot(key, self.members(value, deck).copy(), seen_by)]
        piles: list[object] = value
        is_private = self.seen_by is SeenBy.OWNER
        return [
            Spot(f"{key}.{at}", self.members(pile, deck).copy(), at if is_private else seen_by, at)
            for at, pile in enumerate(piles)
        ]

    def _shown_pile(self, pile: object, owner: int, sight: Sight) -> object:
        cards = self.members(pile, sight.deck)
        if self.seen_by is SeenBy.EVERYONE:
            return face_up(sight.deck, cards)
        return sight.pile(cards, owner if self.seen_by is SeenBy.OWNER else NOBODY)

    def _value_of(self, piles: list[list[Card]], setup: Setup) -> object:
        packed = [self.packed(cards, setup.card_deck) for cards in piles]
        return packed if self.each else packed[0]


class CardLists(Piles):
    """Each pile is a `list[Card]`, whose order counts."""

    def members(self, pile: Any, deck: Deck) -> list[Card]:
        cards: list[Card] = pile
        return cards

    def packed(self, cards: list[Card], deck: Deck) -> object:
        return cards


class CardSets(Piles):
    """Each pile is a `CardSet` of a standard deck, stored at a fixed width."""

    def members(self, pile: Any, deck: Deck) -> list[Card]:
        return deck.members(pile)

    def packed(self, cards: list[Card], deck: Deck) -> object:
        return to_set(cards)

    def write_pile(self, out: Writer, pile: Any, deck: Deck) -> None:
        out.cards(pile)

    def restore_pile(self, reader: Reader, key: str, deck: Deck) -> object:
        return reader.cards()

    def count_pile(self, pile: Any, count: CardCount) -> None:
        count.add(pile)


class DrawnCard(Kind):
    """The card that the latest move drew, or `NO_CARD`. Only `drawer(state)` is shown it.

    Declare it after `hands`, and after the fields that `drawer` reads.
    """

    def __init__(self, drawer: Callable[[Any], int]) -> None:
        self._drawer: Final = drawer

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        return sight.received(self._drawer(state), NO_CARDS if value == NO_CARD else only(value))

    def read(self, position: Position, key: str, usual: Any) -> object:
        given, hand = position.given, position.piles["hands"][self._drawer(position.state)]
        cards = read_cards(position.setup.card_deck, given.texts(key), f"{given.path}.{key}")
        if len(cards) > 1:
            raise given.error(key, "has more than the one card that a turn draws")
        # Against the cards listed, so that the answer does not hang on how hidden ones are dealt.
        if cards and cards[0] not in hand.cards:
            raise given.error(key, f"must be listed in {hand.path}, who drew last")
        return cards[0] if cards else NO_CARD

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        out.optional(value)

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        return reader.optional_card(len(setup.card_deck.names), key)
