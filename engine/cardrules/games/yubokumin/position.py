"""Yūbokumin's positions. Nothing is hidden, so every view is the whole position."""

from typing import Final

from cardrules.core.cards import BY_SUIT, to_set
from cardrules.core.json_reader import Json, JsonReader
from cardrules.core.piles import PILE_FIELDS, CardPool, face_up, read_cards
from cardrules.games.yubokumin.grid import FARTHEST, Grid, cell_at, empty_grid
from cardrules.games.yubokumin.rules import Rules
from cardrules.games.yubokumin.state import YubokuminState, next_with_cards
from cardrules.games.yubokumin.tiles import flipped, live

POSITION_FIELDS: Final = ("hands", "cells", "turn", "received")
_CELL_FIELDS: Final = ("x", "y", "card", "live")


def view(state: YubokuminState) -> Json:
    return {
        "hands": [face_up(BY_SUIT, BY_SUIT.members(hand)) for hand in state.hands],
        "cells": [state.grid.shown(cell) for cell in sorted(state.grid.tiles)],
        "turn": state.turn,
        "received": [],
    }


def read_position(rules: Rules, position: JsonReader) -> YubokuminState:
    pool = CardPool(BY_SUIT, rules.all_cards)
    hands = [to_set(pool.face_up(hand)) for hand in position.children("hands", PILE_FIELDS)]
    grid = empty_grid()
    for cell in position.children("cells", _CELL_FIELDS):
        _read_cell(cell, pool, grid)
    if position.length("received"):
        raise position.error("received", "must be empty: nobody receives cards in this game")
    turn = position.number("turn", 0, rules.players - 1)
    return YubokuminState(rules, hands, grid, next_with_cards(hands, turn, turn))


def _read_cell(cell: JsonReader, pool: CardPool, grid: Grid) -> None:
    x, y = cell.number("x", -FARTHEST, FARTHEST), cell.number("y", -FARTHEST, FARTHEST)
    name, path = cell.text("card"), f"{cell.path}.card"
    cards = pool.take(read_cards(BY_SUIT, [name] if name else [], path), path)
    if len(cards) != 1:
        raise cell.error("card", f"must be one card, not {len(cards)}")
    if cell_at(x, y) in grid.tiles:
        raise cell.error("card", f"is the second card on {x},{y}")
    grid.put(x, y, live(cards[0]) if cell.flag("live") else flipped(live(cards[0])))
