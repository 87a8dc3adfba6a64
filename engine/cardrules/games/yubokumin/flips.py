"""What a placed card flips, and the chain that may follow."""

from typing import Final

from cardrules.core.cards import BY_SUIT, JOKER
from cardrules.core.events import Events
from cardrules.core.fields import Json
from cardrules.games.yubokumin.options import Rules
from cardrules.games.yubokumin.table import DEAD, DIRECTIONS, Table

_NO_CELL: Final = -1
_TWIN_SUITS: Final = {"S": "C", "C": "S", "H": "D", "D": "H"}
_LETTERS_BY_STRENGTH: Final = [letter + suit for letter in "AKQJ" for suit in "SHDC"]
_CHAIN_ORDER: Final[list[int]] = [BY_SUIT.find(name) for name in _LETTERS_BY_STRENGTH]


def _anchors(name: str, twin_letters: bool) -> int:
    """The cards that are anchors for this one while they are live."""
    if name not in _LETTERS_BY_STRENGTH:
        return 0
    names = [letter + name[1] for letter in "AKQJ" if letter != name[0]]
    if twin_letters:
        names.append(name[0] + _TWIN_SUITS[name[1]])
    return BY_SUIT.set_of([BY_SUIT.find(anchor) for anchor in names])


_ANCHORS: Final[list[int]] = [_anchors(name, False) for name in BY_SUIT.names]
_ANCHORS_WITH_TWIN: Final[list[int]] = [_anchors(name, True) for name in BY_SUIT.names]


class Flip:
    """One step: the card on `source` flips `cells`. A joker's has no anchor."""

    def __init__(self, source: int, anchor: int, cells: list[int]) -> None:
        self.source: Final = source
        self.anchor: Final = anchor
        self.cells: Final = cells


def flip_from(table: Table, placed: int, rules: Rules, events: Events) -> None:
    """Flips all that the card just placed on this cell does."""
    first = _flips_of(table, placed, rules)
    for flip in first:
        _carry_out(table, flip, False, events)
    if rules.chain and first:
        _chain(table, first, rules, events)


def _flips_of(table: Table, source: int, rules: Rules) -> list[Flip]:
    """What the live card on this cell would flip, as the table lies now."""
    card = table.tiles[source]
    if card == JOKER:
        around = table.around(source)
        return [Flip(source, _NO_CELL, around)] if around else []
    anchors = _ANCHORS_WITH_TWIN[card] if rules.twin_letters else _ANCHORS[card]
    flips: list[Flip] = []
    if anchors:
        for step in DIRECTIONS:
            anchor = _nearest_anchor(table, source, step, anchors)
            if anchor != _NO_CELL and anchor != source + step:
                flips.append(Flip(source, anchor, list(range(source + step, anchor, step))))
    return flips


def _nearest_anchor(table: Table, source: int, step: int, anchors: int) -> int:
    cell = source + step
    while cell in table.tiles:
        tile = table.tiles[cell]
        if tile < DEAD and anchors >> tile & 1:
            return cell
        cell += step
    return _NO_CELL


def _chain(table: Table, first: list[Flip], rules: Rules, events: Events) -> None:
    flipped = [cell for flip in first for cell in flip.cells]
    in_range = [first[0].source, *flipped, *[flip.anchor for flip in first]]
    cell_of_tile = {table.tiles[cell]: cell for cell in flipped}
    settled = [
        flip
        for live_letter in _CHAIN_ORDER
        if live_letter in cell_of_tile
        for flip in _flips_of(table, cell_of_tile[live_letter], rules)
        if flip.anchor not in in_range
    ]
    # Both cards of a pair are live when it is settled, so to flip either at all is to kill it.
    disturbed: list[int] = []
    for flip in settled:
        if flip.source not in disturbed and flip.anchor not in disturbed:
            _carry_out(table, flip, True, events)
            disturbed.extend(flip.cells)


def _carry_out(table: Table, flip: Flip, chained: bool, events: Events) -> None:
    for cell in flip.cells:
        table.tiles[cell] ^= DEAD
    if events is not None:
        step: Json = {
            "source": table.shown(flip.source),
            "cells": [table.shown(cell) for cell in flip.cells],
            "chained": chained,
        }
        if flip.anchor != _NO_CELL:
            step["anchor"] = table.shown(flip.anchor)
        events.append({"cardsFlipped": step})
