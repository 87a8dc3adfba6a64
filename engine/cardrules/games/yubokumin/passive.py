"""The move that is made for a player who is not there."""

from typing import Final

from cardrules.core.cards import BY_SUIT, JOKER, RANKS, SUITS, different_cards
from cardrules.games.yubokumin.flips import flips_of
from cardrules.games.yubokumin.grid import x_of, y_of
from cardrules.games.yubokumin.moves import Placement
from cardrules.games.yubokumin.state import YubokuminState

_WEAKEST_FIRST: Final = [
    *[BY_SUIT.find(rank + suit) for rank in (*RANKS[1:], RANKS[0]) for suit in SUITS],
    JOKER,
]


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
