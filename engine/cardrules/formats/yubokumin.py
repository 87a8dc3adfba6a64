"""Yūbokumin's numbers and bytes."""

from typing import Any, Final

from cardrules.authoring.fields import Stored
from cardrules.authoring.format import Format
from cardrules.authoring.setup import Setup
from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import JOKER
from cardrules.core.errors import Inconsistent
from cardrules.games.yubokumin.rules.grid import EMPTY_GRID, x_of, y_of
from cardrules.games.yubokumin.rules.state import YubokuminState
from cardrules.games.yubokumin.rules.tiles import Tile, card_of


class _Grid(Stored):
    """Its corner, and then the square row by row: how many cells to skip, then a tile."""

    def write(self, state: Any, out: Writer, setup: Setup) -> None:
        game: YubokuminState = state
        grid, side, passed = game.grid, game.rules.table_size, 0
        out.signed(grid.left)
        out.signed(grid.top)
        out.byte(len(grid.tiles))
        for cell in sorted(grid.tiles):
            place = (y_of(cell) - grid.top) * side + x_of(cell) - grid.left
            out.number(place - passed)
            out.byte(grid.tiles[cell])
            passed = place + 1

    def restore(self, state: Any, reader: Reader, setup: Setup) -> None:
        game: YubokuminState = state
        left, top = reader.signed(), reader.signed()
        game.grid, side, place = EMPTY_GRID.copy(), game.rules.table_size, -1
        for _ in range(reader.byte()):
            place += reader.number() + 1
            tile = Tile(reader.byte())
            if card_of(tile) > JOKER:
                raise Inconsistent("a card on the table is out of range")
            game.grid.put(left + place % side, top + place // side, tile)


YUBOKUMIN: Final = Format(
    number=4,
    options=("chain", "twin_letters", "teams", "jokers_each", "table_size"),
    fixed=("hands", "turn", _Grid("grid")),
)
