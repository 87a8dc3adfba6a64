"""Which moves are legal: listing them, and saying why one is not."""

from cardrules.core.cards import BY_SUIT, Cards, different_cards
from cardrules.core.violation import Violation
from cardrules.games.yubokumin import refusals
from cardrules.games.yubokumin.moves import Placement
from cardrules.games.yubokumin.placements import Placements
from cardrules.games.yubokumin.state import YubokuminState
from cardrules.games.yubokumin.table import CARD_BITS, Table, cell_at


def legal_moves(state: YubokuminState) -> Placements:
    hand = state.hands[state.turn]
    return Placements(different_cards(hand), state.table.open_cells(state.rules.table_size))


def check(state: YubokuminState, move: Placement) -> Violation | None:
    return (
        BY_SUIT.check_held(state.hands[state.turn], 1 << move.card)
        or _check_cell(state.table, move.x, move.y)
        or _check_fit(state.table, move.x, move.y, state.rules.table_size)
    )


def _check_cell(table: Table, x: int, y: int) -> Violation | None:
    if len(table.tiles) == 0:
        return None if x == 0 and y == 0 else refusals.FIRST_CARD.about(x=x, y=y)
    if table.is_within_reach(x, y):
        cell = cell_at(x, y)
        if cell in table.tiles:
            card = Cards(BY_SUIT, 1 << (table.tiles[cell] & CARD_BITS))
            return refusals.TAKEN.about(x=x, y=y, card=card)
        if table.touches_a_card(cell):
            return None
    return refusals.TOUCHES_NOTHING.about(x=x, y=y)


def _check_fit(table: Table, x: int, y: int, size: int) -> Violation | None:
    if max(x, table.right) - min(x, table.left) >= size:
        return refusals.TOO_WIDE.about(x=x, y=y, size=size, first=table.left, last=table.right)
    if max(y, table.bottom) - min(y, table.top) >= size:
        return refusals.TOO_TALL.about(x=x, y=y, size=size, first=table.top, last=table.bottom)
    return None
