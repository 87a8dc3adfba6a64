"""The kinds of field that only a plug-in's board has. authoring/ has the others."""

from collections.abc import Sequence
from typing import Any, Final

from cardrules.authoring.kinds import Kind, PlayerOrNobody
from cardrules.authoring.pile_kinds import Piles, SeenBy
from cardrules.authoring.position import Position
from cardrules.authoring.setup import Setup
from cardrules.authoring.spots import Spot
from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import Card, Deck, only, to_set
from cardrules.core.errors import BrokenPlugin, Inconsistent
from cardrules.core.json_reader import LONGEST_LIST
from cardrules.core.piles import PILE_FIELDS, CardCount, Sight, read_cards
from cardrules.core.players import NOBODY
from cardrules.plugin.cards import NamedDeck

LARGEST_NUMBER: Final = 2_000_000_000
# In bytes of UTF-8, which is 40 Japanese characters.
LONGEST_TEXT: Final = 120


def _named(deck: Deck) -> NamedDeck:
    assert isinstance(deck, NamedDeck)
    return deck


class NamedPiles(Piles):
    """Each pile is a list of the cards' names."""

    def members(self, pile: Any, deck: Deck) -> list[Card]:
        named = _named(deck)
        return [named.card_named(name) for name in pile]

    def packed(self, cards: list[Card], deck: Deck) -> object:
        return [deck.names[card] for card in cards]

    def count_pile(self, pile: Any, count: CardCount) -> None:
        deck = _named(count.deck)
        for card in self.members(pile, deck):
            if not deck.is_unique(card) and deck.copies_in(count.cards, card) == deck.copies(card):
                raise Inconsistent(f"the game has only {deck.copies(card)} of {deck.names[card]}")
            count.add(only(card))


class PileList(NamedPiles):
    """Any number of piles, such as melds."""

    def __init__(self, seen_by: SeenBy) -> None:
        super().__init__(seen_by, each=True)

    def read(self, position: Position, key: str, usual: Any) -> object:
        position.piles[key] = self.listed(position.given.children(key, PILE_FIELDS), position)
        return []

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        out.number(len(value))
        super().write(out, value, setup)

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        piles = range(reader.below(LONGEST_LIST, f"the number of {key}"))
        return [self.restore_pile(reader, key, setup.card_deck) for _ in piles]

    def spots(self, key: str, value: Any, state: Any, deck: Deck) -> list[Spot]:
        spots: list[Spot] = []
        for number, listed in enumerate(super().spots(key, value, state, deck)):
            spot = Spot(listed.id, listed.cards, listed.seen_by)
            spot.number, spot.group = number, key
            spots.append(spot)
        return spots


class ReceivedCards(Kind):
    """For each player, some cards of their hand. A view has the reader's own, as in our games."""

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        return [] if sight.player == NOBODY else list(value[sight.player])

    def read(self, position: Position, key: str, usual: Any) -> object:
        given, deck, players = position.given, position.setup.card_deck, position.setup.players
        cards = sorted(read_cards(deck, given.texts(key), f"{given.path}.{key}"))
        holders = [
            player
            for player, hand in enumerate(position.piles["hands"])
            if all(cards.count(card) <= hand.cards.count(card) for card in cards)
            and given.player("receiver", players) in (NOBODY, player)
        ]
        if not holders:
            raise given.error(key, "must all be listed in the hand of the player who received them")
        return [[deck.names[c] for c in cards if player == holders[0]] for player in range(players)]

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        deck = _named(setup.card_deck)
        for names in value:
            out.cards(to_set([deck.card_named(name) for name in names]), _bytes_a_set(deck))

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        deck, received = _named(setup.card_deck), []
        for _ in range(setup.players):
            cards = reader.cards(_bytes_a_set(deck))
            if cards >> len(deck.names) or any(
                deck.copies_in(cards, card) > deck.copies(card) for card in deck.numbers.values()
            ):
                raise Inconsistent(f"{key} has cards that the game lacks")
            received.append(deck.names_of(cards))
        return received


def _bytes_a_set(deck: Deck) -> int:
    return (len(deck.names) + 7) // 8


class Between(Kind):
    """The limits of a number, both included: `bid: Annotated[int, Between(0, 13)]`."""

    def __init__(self, low: int, high: int) -> None:
        if not -LARGEST_NUMBER <= low <= high <= LARGEST_NUMBER:
            raise BrokenPlugin(f"Between needs a low and a high number within ±{LARGEST_NUMBER:,}")
        self.low: Final = low
        self.high: Final = high

    def read(self, position: Position, key: str, usual: Any) -> object:
        return position.given.number(key, self.low, self.high, min(max(0, self.low), self.high))

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        """With its sign whatever the limits are, so that a later version may change them."""
        out.signed(value)

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        number = reader.signed()
        if not self.low <= number <= self.high:
            raise Inconsistent(f"{key} is out of range")
        return number


class ShortText(Kind):
    def read(self, position: Position, key: str, usual: Any) -> object:
        text = position.given.text(key)
        if len(text.encode(errors="replace")) > LONGEST_TEXT or not text.isprintable():
            raise position.given.error(key, f"must be one line of up to {LONGEST_TEXT} bytes")
        return text

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        out.text(value)

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        text = reader.text(key)
        if len(text.encode()) > LONGEST_TEXT or not text.isprintable():
            raise Inconsistent(f"{key} is not one line of up to {LONGEST_TEXT} bytes")
        return text


class TextChoice(Kind):
    """Stored as its text, so that a game can gain a choice anywhere in its list."""

    def __init__(self, choices: Sequence[str]) -> None:
        self._choices: Final = choices

    def read(self, position: Position, key: str, usual: Any) -> object:
        capitals = tuple([choice.upper() for choice in self._choices])
        return self._choices[position.given.choice(key, capitals, 0)]

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        out.text(value)

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        text = reader.text(key)
        if text not in self._choices:
            raise Inconsistent(f"{key} is not one of {', '.join(self._choices)}")
        return text


class PlayerOrNone(PlayerOrNobody):
    """Views and positions leave it out while it is None."""

    def read(self, position: Position, key: str, usual: Any) -> object:
        return _or_none(super().read(position, key, usual))

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        super().write(out, NOBODY if value is None else value, setup)

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        return _or_none(super().restore(reader, key, setup))


def _or_none(player: object) -> object:
    return None if player == NOBODY else player
