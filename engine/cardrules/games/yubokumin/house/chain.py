"""Letter cards that the first flip brings back to life flip in their turn."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.cards import BY_SUIT, CardSet, to_set
from cardrules.core.listing import SpecialCard
from cardrules.core.options import Switch
from cardrules.core.text import Text
from cardrules.games.yubokumin.flips import Flip, carry_out, flips_of
from cardrules.games.yubokumin.grid import Cell, Grid
from cardrules.games.yubokumin.tiles import LETTER_CARDS, live

OPTION: Final = Switch(
    "chain",
    Text("Chain", "連鎖"),
    Text(
        "Letter cards that the first flip brings back to life flip in their turn.",
        "最初の反転で表に戻った文字札が、続けて反転を起こす。",
    ),
)
SPECIAL_CARD: Final = SpecialCard(
    BY_SUIT.names_of(to_set(LETTER_CARDS)),
    OPTION.label,
    Text(
        "A letter card that the placed card turns face up flips as if it had just been placed, "
        "but only with a partner that the first flip did not touch.",
        "置いた札の反転で表に戻った文字札は、いま置かれたかのように反転を起こします。"
        "ただし、最初の反転に関わった札とでは挟めません。",
    ),
    OPTION.name,
)


def follow(grid: Grid, first: list[Flip], anchors: list[CardSet], events: Events) -> None:
    """Carries out the chain after the placed card's own flips, of which there is at least one."""
    turned = [cell for flip in first for cell in flip.cells]
    in_range = [first[0].source, *turned, *[flip.anchor for flip in first]]
    cell_of_tile = {grid.tiles[cell]: cell for cell in turned}
    settled = [
        flip
        for letter in LETTER_CARDS
        if live(letter) in cell_of_tile
        for flip in flips_of(grid, letter, cell_of_tile[live(letter)], anchors)
        if flip.anchor not in in_range
    ]
    # Both cards of a pair are live when it is settled, so to flip either at all is to kill it.
    disturbed: list[Cell] = []
    for flip in settled:
        if flip.source not in disturbed and flip.anchor not in disturbed:
            carry_out(grid, flip, True, events)
            disturbed.extend(flip.cells)
