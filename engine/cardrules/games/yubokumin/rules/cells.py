"""The grid as a field of the state: in views and positions it is a list of cells."""

from typing import Any

from cardrules.authoring.kinds import Kind
from cardrules.authoring.position import Position
from cardrules.core.cards import BY_SUIT, only
from cardrules.core.piles import CardCount, Sight, read_cards
from cardrules.games.yubokumin.rules.grid import EMPTY_GRID, FARTHEST, Grid, cell_at
from cardrules.games.yubokumin.rules.tiles import card_of, flipped, live


class Cells(Kind):
    def holds_cards(self) -> bool:
        return True

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        grid: Grid = value
        return [grid.shown(cell) for cell in sorted(grid.tiles)]

    def read(self, position: Position, key: str, usual: Any) -> object:
        grid = EMPTY_GRID.copy()
        for cell in position.given.children(key, ("x", "y", "card", "live")):
            x, y = cell.number("x", -FARTHEST, FARTHEST), cell.number("y", -FARTHEST, FARTHEST)
            name, path = cell.text("card"), f"{cell.path}.card"
            cards = position.pool.take(read_cards(BY_SUIT, [name] if name else [], path), path)
            if len(cards) != 1:
                raise cell.error("card", f"must be one card, not {len(cards)}")
            if cell_at(x, y) in grid.tiles:
                raise cell.error("card", f"is the second card on {x},{y}")
            grid.put(x, y, live(cards[0]) if cell.flag("live") else flipped(live(cards[0])))
        return grid

    def count(self, value: Any, count: CardCount) -> None:
        grid: Grid = value
        for tile in grid.tiles.values():
            count.add(only(card_of(tile)))
