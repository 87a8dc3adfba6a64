"""The grid, and the cards that lie on it.

A cell is one number. Cells sort in reading order, and a step in a direction is an addition.
"""

from typing import Final, NewType

from cardrules.core.bits import lowest
from cardrules.core.cards import BY_SUIT
from cardrules.core.json_reader import Json
from cardrules.games.yubokumin.rules.tiles import Tile, card_of, is_live

Cell = NewType("Cell", int)
NO_CELL: Final = Cell(-1)

LARGEST_TABLE: Final = 56
# A table must come this near to 0,0. Unlike a bound on each cell, play can never break that.
NEAR: Final = 10_000
FARTHEST: Final = NEAR + LARGEST_TABLE - 1

_ORIGIN: Final = 1 << 14
# Not a power of two, or the cells of a column would collide in a dict.
_ROW: Final = 2 * _ORIGIN + 11
# In reading order, from the upper left to the lower right.
DIRECTIONS: Final[list[int]] = [-_ROW - 1, -_ROW, -_ROW + 1, -1, 1, _ROW - 1, _ROW, _ROW + 1]


def cell_at(x: int, y: int) -> Cell:
    return Cell((y + _ORIGIN) * _ROW + x + _ORIGIN)


def x_of(cell: Cell) -> int:
    return cell % _ROW - _ORIGIN


def y_of(cell: Cell) -> int:
    return cell // _ROW - _ORIGIN


class Grid:
    """Tiles by cell, and the smallest rectangle around them."""

    def __init__(
        self, tiles: dict[Cell, Tile], left: int, top: int, right: int, bottom: int
    ) -> None:
        self.tiles: Final = tiles
        self.left = left
        self.top = top
        self.right = right
        self.bottom = bottom

    def copy(self) -> "Grid":
        return Grid(self.tiles.copy(), self.left, self.top, self.right, self.bottom)

    def put(self, x: int, y: int, tile: Tile) -> None:
        if len(self.tiles) == 0:
            self.left = self.right = x
            self.top = self.bottom = y
        if not self.left <= x <= self.right:
            self.left, self.right = min(self.left, x), max(self.right, x)
        if not self.top <= y <= self.bottom:
            self.top, self.bottom = min(self.top, y), max(self.bottom, y)
        self.tiles[cell_at(x, y)] = tile

    def is_within_reach(self, x: int, y: int) -> bool:
        """Whether x,y is in the rectangle or next to it. Farther out, it may have no cell."""
        return self.left - 1 <= x <= self.right + 1 and self.top - 1 <= y <= self.bottom + 1

    def around(self, cell: Cell) -> list[Cell]:
        """The cells with a card, of the eight around this one."""
        return [Cell(cell + step) for step in DIRECTIONS if cell + step in self.tiles]

    def touches_a_card(self, cell: Cell) -> bool:
        return any(cell + step in self.tiles for step in DIRECTIONS)

    def open_cells(self, size: int) -> list[Cell]:
        """The empty cells that touch a card and keep all in a square of `size`, in reading order.

        There always is one: the smallest square has more cells than there are cards.
        """
        if len(self.tiles) == 0:
            return [cell_at(0, 0)]
        width, height = self.right - self.left + 1, self.bottom - self.top + 1
        # Each row as bits, with a margin of one column and two rows on every side.
        corner = cell_at(self.left - 1, self.top - 2)
        rows = [0] * (height + 4)
        for cell in self.tiles:
            row = (cell - corner) // _ROW
            # Not `|=`, which compiles to slow arithmetic on an item of a list.
            rows[row] = rows[row] | 1 << (cell - corner - row * _ROW)
        columns = (4 << width) - 1 if width < size else (2 << width) - 2
        growth = 1 if height < size else 0
        cells: list[Cell] = []
        for row in range(2 - growth, height + 2 + growth):
            near = rows[row - 1] | rows[row] | rows[row + 1]
            free = (near << 1 | near | near >> 1) & ~rows[row] & columns
            while free:
                cells.append(Cell(corner + row * _ROW + lowest(free)))
                free &= free - 1
        return cells

    def shown(self, cell: Cell) -> Json:
        """A card and its cell, as positions and events give them."""
        tile = self.tiles[cell]
        name = BY_SUIT.names[card_of(tile)]
        return {"x": x_of(cell), "y": y_of(cell), "card": name, "live": is_live(tile)}


# Shared, so a move works on a copy.
EMPTY_GRID: Final = Grid({}, 0, 0, 0, 0)
