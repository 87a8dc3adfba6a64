"""Which moves are legal: listing them, saying why one is not, and choosing the passive one."""

from typing import Final

from cardrules.core.cards import BY_SUIT, JOKER, RANKS, SUITS, Cards, different_cards, only
from cardrules.core.violation import Violation
from cardrules.games.yubokumin.rules import refusals
from cardrules.games.yubokumin.rules.flips import flips_of
from cardrules.games.yubokumin.rules.grid import Grid, cell_at, x_of, y_of
from cardrules.games.yubokumin.rules.moves import Placement
from cardrules.games.yubokumin.rules.placements import Placements
from cardrules.games.yubokumin.rules.state import YubokuminState
from cardrules.games.yubokumin.rules.tiles import card_of

_WEAKEST_FIRST: Final = [
    *[BY_SUIT.find(rank + suit) for rank in (*RANKS[1:], RANKS[0]) for suit in SUITS],
    JOKER,
]


def legal_moves(state: YubokuminState) -> Placements:
    hand = state.hands[state.turn]
    return Placements(different_cards(hand), state.grid.open_cells(state.rules.table_size))


def passive_move(state: YubokuminState) -> Placement:
    """The weakest card, on the first of the cells from which it flips the fewest cards."""
    rules, grid = state.rules, state.grid
    card = min(different_cards(state.hands[state.turn]), key=_WEAKEST_FIRST.index)
    cells = grid.open_cells(rules.table_size)
    counts = [
        sum([len(flip.cells) for flip in flips_of(grid, card, cell, rules.anchors)])
        for cell in cells
    ]
    quietest = cells[counts.index(min(counts))]
    return Placement(card, x_of(quietest), y_of(quietest))


def check(state: YubokuminState, move: Placement) -> Violation | None:
    return (
        BY_SUIT.check_held(state.hands[state.turn], only(move.card))
        or _check_cell(state.grid, move.x, move.y)
        or _check_fit(state.grid, move.x, move.y, state.rules.table_size)
    )


def _check_cell(grid: Grid, x: int, y: int) -> Violation | None:
    if len(grid.tiles) == 0:
        return None if x == 0 and y == 0 else refusals.FIRST_CARD.about(x=x, y=y)
    if grid.is_within_reach(x, y):
        cell = cell_at(x, y)
        if cell in grid.tiles:
            card = Cards(BY_SUIT, only(card_of(grid.tiles[cell])))
            return refusals.TAKEN.about(x=x, y=y, card=card)
        if grid.touches_a_card(cell):
            return None
    return refusals.TOUCHES_NOTHING.about(x=x, y=y)


def _check_fit(grid: Grid, x: int, y: int, size: int) -> Violation | None:
    if max(x, grid.right) - min(x, grid.left) >= size:
        return refusals.TOO_WIDE.about(x=x, y=y, size=size, first=grid.left, last=grid.right)
    if max(y, grid.bottom) - min(y, grid.top) >= size:
        return refusals.TOO_TALL.about(x=x, y=y, size=size, first=grid.top, last=grid.bottom)
    return None
