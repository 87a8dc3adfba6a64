"""The grid as a field of the state: in views and positions it is a list of cells."""

from typing import Any

from cardrules.authoring.kinds import Kind
from cardrules.authoring.position import Position
from cardrules.authoring.spots import Spot
from cardrules.core.cards import BY_SUIT, Card, Deck, only
from cardrules.core.piles import CardCount, Sight, read_cards
from cardrules.games.yubokumin.rules.grid import (
    EMPTY_GRID,
    FARTHEST,
    Cell,
    Grid,
    cell_at,
    x_of,
    y_of,
)
from cardrules.games.yubokumin.rules.tiles import card_of, flipped, is_live, live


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

    def spots(self, key: str, value: Any, state: Any, deck: Deck) -> list[Spot]:
        grid: Grid = value
        spots: list[Spot] = []
        for cell in sorted(grid.tiles):
            tile = grid.tiles[cell]
            spots.append(spot_on(cell, [card_of(tile)]))
            spots[-1].face_down = not is_live(tile)
        return spots


def cell_id(x: int, y: int) -> str:
    return f"cells.{x},{y}"


def spot_on(cell: Cell, cards: list[Card]) -> Spot:
    x, y = x_of(cell), y_of(cell)
    spot = Spot(cell_id(x, y), cards)
    spot.cell, spot.group = (x, y), "cells"
    return spot
