"""How each type of a board's field is shown, read, stored and checked."""

from typing import Annotated, Any, Literal, get_args, get_origin

from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import Card, Deck
from cardrules.core.errors import BrokenPlugin, Inconsistent
from cardrules.core.json_reader import LONGEST_LIST, JsonReader
from cardrules.core.piles import PILE_FIELDS, CardPool, Pile, Sight, face_up
from cardrules.core.players import NOBODY
from cardrules.plugin.board import Kind

LARGEST_NUMBER = 2_000_000_000


class PublicType:
    """A field that everyone sees as it is."""

    def read(self, position: JsonReader, name: str, players: int) -> Any:
        raise NotImplementedError

    def store(self, out: Writer, value: Any) -> None:
        out.signed(value)

    def restore(self, reader: Reader, name: str, players: int) -> Any:
        raise NotImplementedError


class NumberType(PublicType):
    def read(self, position: JsonReader, name: str, players: int) -> int:
        return position.number(name, -LARGEST_NUMBER, LARGEST_NUMBER)

    def restore(self, reader: Reader, name: str, players: int) -> int:
        return _restored_number(reader, name)


class PlayerType(PublicType):
    def read(self, position: JsonReader, name: str, players: int) -> int:
        return position.number(name, 0, players - 1)

    def store(self, out: Writer, value: int) -> None:
        out.byte(value)

    def restore(self, reader: Reader, name: str, players: int) -> int:
        return reader.below(players, name)


class FlagType(PublicType):
    def read(self, position: JsonReader, name: str, players: int) -> bool:
        return position.flag(name)

    def store(self, out: Writer, value: bool) -> None:
        out.flag(value)

    def restore(self, reader: Reader, name: str, players: int) -> bool:
        return reader.flag()


class NumbersType(PublicType):
    def read(self, position: JsonReader, name: str, players: int) -> list[int]:
        return position.numbers(name, -LARGEST_NUMBER, LARGEST_NUMBER)

    def store(self, out: Writer, value: list[int]) -> None:
        out.byte(len(value))
        for number in value:
            out.signed(number)

    def restore(self, reader: Reader, name: str, players: int) -> list[int]:
        return [_restored_number(reader, name) for _ in range(reader.below(LONGEST_LIST + 1, name))]


class ChoiceType(PublicType):
    """Stored as its text, so that a game can gain a choice anywhere in its list."""

    def __init__(self, choices: tuple[str, ...]) -> None:
        self._choices = choices

    def read(self, position: JsonReader, name: str, players: int) -> str:
        return self._choices[position.choice(name, tuple(map(str.upper, self._choices)), 0)]

    def store(self, out: Writer, value: str) -> None:
        out.text(value)

    def restore(self, reader: Reader, name: str, players: int) -> str:
        value = reader.text(name)
        if value not in self._choices:
            raise Inconsistent(f"{name} is not one of {', '.join(self._choices)}")
        return value


class PileType:
    """A field of cards. It is handled as a list of piles, though it may have only one."""

    def __init__(self, kind: Kind) -> None:
        self.is_hands = kind is Kind.HANDS
        self.is_for_each = kind in (Kind.HANDS, Kind.FACE_UP_EACH)
        self._is_face_up = kind in (Kind.FACE_UP, Kind.FACE_UP_EACH)

    def piles_in(self, value: Any) -> list[list[str]]:
        piles: list[list[str]] = value if self.is_for_each else [value]
        return piles

    def value_of(self, piles: list[Any]) -> Any:
        return piles if self.is_for_each else piles[0]

    def show(self, deck: Deck, value: Any, sight: Sight) -> Any:
        shown = []
        for player, pile in enumerate(self.piles_in(value)):
            cards = _cards(deck, pile)
            owner = player if self.is_hands else NOBODY
            shown.append(face_up(deck, cards) if self._is_face_up else sight.pile(cards, owner))
        return self.value_of(shown)

    def read(self, position: JsonReader, name: str, players: int, pool: CardPool) -> list[Pile]:
        if not self.is_for_each:
            given = [position.child(name, PILE_FIELDS)]
        elif not (given := position.children(name, PILE_FIELDS)):
            return [Pile(f"{position.path}.{name}", [], 0) for _ in range(players)]
        elif len(given) != players:
            raise position.error(name, f"needs a pile for each player ({players})")
        if self._is_face_up:
            return [Pile(fields.path, pool.face_up(fields), 0) for fields in given]
        return [pool.pile(fields) for fields in given]

    def store(self, out: Writer, deck: Deck, value: Any) -> None:
        """A byte a card. Every view counts the cards of a pile, so the length tells nothing."""
        for pile in self.piles_in(value):
            out.card_list(_cards(deck, pile))

    def restore(self, reader: Reader, name: str, players: int, deck: Deck) -> Any:
        piles = [
            [deck.names[card] for card in reader.card_list(len(deck.names), f"a card of {name}")]
            for _ in range(players if self.is_for_each else 1)
        ]
        return self.value_of(piles)


def type_for(name: str, annotation: Any) -> PublicType | PileType:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated and isinstance(kind := arguments[1], Kind):
        return PlayerType() if kind is Kind.PLAYER else PileType(kind)
    if origin is Literal and all(isinstance(choice, str) for choice in arguments):
        return ChoiceType(arguments)
    known = {int: NumberType, bool: FlagType, list[int]: NumbersType}
    if annotation not in known:
        raise BrokenPlugin(f"its board's field {name} has a type that a board cannot hold")
    return known[annotation]()


def _cards(deck: Deck, names: list[str]) -> list[Card]:
    return [deck.find(name) for name in names]


def _restored_number(reader: Reader, name: str) -> int:
    number = reader.signed()
    if abs(number) > LARGEST_NUMBER:
        raise Inconsistent(f"{name} is out of range")
    return number
