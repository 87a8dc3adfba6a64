"""A whole board as a view, a position and bytes."""

from copy import copy
from dataclasses import MISSING, fields
from typing import Any, Generic, TypeVar, get_type_hints

from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import Card, Deck, to_set
from cardrules.core.errors import BrokenPlugin, Inconsistent
from cardrules.core.json_reader import Json, JsonReader
from cardrules.core.piles import CardPool, Pile, Sight, deal_hidden
from cardrules.core.text import camel_case
from cardrules.plugin.board import Board
from cardrules.plugin.field_types import PileType, PublicType, type_for

B = TypeVar("B", bound=Board)

_RESERVED_NAMES = ("facts", "resigned")


class BoardFormat(Generic[B]):
    def __init__(self, board_type: type[B], deck: Deck) -> None:
        self._board_type = board_type
        self._deck = deck
        hints = get_type_hints(board_type, include_extras=True)
        declared = fields(board_type)
        for name in hints:
            if name in _RESERVED_NAMES:
                raise BrokenPlugin(f"its board may not have a field called {name}")
            if name not in [field.name for field in declared]:
                raise BrokenPlugin("its board must be a dataclass")
        types = {name: type_for(name, hint) for name, hint in hints.items()}
        self._piles = {name: kind for name, kind in types.items() if isinstance(kind, PileType)}
        self._public = {name: kind for name, kind in types.items() if isinstance(kind, PublicType)}
        self._with_default = {
            field.name
            for field in declared
            if field.default is not MISSING or field.default_factory is not MISSING
        }
        self.json_names = tuple(map(camel_case, hints))

    def copied(self, board: B) -> B:
        twin = copy(board)
        for name, kind in self._piles.items():
            piles = [pile.copy() for pile in kind.piles_in(getattr(board, name))]
            setattr(twin, name, kind.value_of(piles))
        for name in self._public:
            setattr(twin, name, copy(getattr(board, name)))
        return twin

    def sort_hands(self, board: B) -> B:
        for name, kind in self._piles.items():
            if kind.is_hands:
                for hand in getattr(board, name):
                    hand.sort(key=self._deck.find)
        return board

    def view(self, board: B, sight: Sight) -> Json:
        shown = {
            name: kind.show(self._deck, getattr(board, name), sight)
            for name, kind in self._piles.items()
        }
        shown |= {name: copy(getattr(board, name)) for name in self._public}
        return {camel_case(name): value for name, value in shown.items()}

    def read_position(self, position: JsonReader, players: int, secret: bytes) -> B:
        """A field that is left out has its default, or else is zero, false or empty."""
        deck = self._deck
        pool = CardPool(deck, to_set([Card(card) for card in range(len(deck.names))]))
        listed: dict[str, list[Pile]] = {
            name: kind.read(position, camel_case(name), players, pool)
            for name, kind in self._piles.items()
        }
        unlisted = pool.shuffled(secret)
        values: dict[str, Any] = {
            name: self._piles[name].value_of(
                [[deck.names[card] for card in deal_hidden(pile, unlisted)] for pile in piles]
            )
            for name, piles in listed.items()
        }
        for name, kind in self._public.items():
            if position.has(camel_case(name)) or name not in self._with_default:
                values[name] = kind.read(position, camel_case(name), players)
        values["scores"] = values["scores"] or [0] * players
        return self.sort_hands(self._board_type(**values))

    def write(self, board: B, out: Writer) -> None:
        for name, pile in self._piles.items():
            pile.store(out.field(name), self._deck, getattr(board, name))
        for name, kind in self._public.items():
            kind.store(out.field(name), getattr(board, name))

    def read(self, reader: Reader, players: int) -> B:
        values: dict[str, Any] = {}
        for name in [*self._piles, *self._public]:
            field = reader.field(name)
            if field is None:
                if name not in self._with_default:
                    raise Inconsistent(f"it has no field {name}")
            elif name in self._piles:
                values[name] = self._piles[name].restore(field, name, players, self._deck)
            else:
                values[name] = self._public[name].restore(field, name, players)
        return self.sort_hands(self._board_type(**values))

    def verify(self, board: B, players: int) -> None:
        if len(board.scores) != players:
            raise Inconsistent(f"scores needs a number for each player ({players})")
        if board.deal < 0:
            raise Inconsistent("deal must not be negative")
        seen: set[str] = set()
        for name, kind in self._piles.items():
            for pile in kind.piles_in(getattr(board, name)):
                for card in pile:
                    if card in seen:
                        raise Inconsistent(f"{card} is in two places")
                    seen.add(card)
        for card in self._deck.names:
            if card not in seen:
                raise Inconsistent(f"{card} is missing")
