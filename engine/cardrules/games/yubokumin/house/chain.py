"""Letter cards that the first flip brings back to life flip in their turn."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.cards import CardSet
from cardrules.core.options import Switch
from cardrules.core.speech import Phrase
from cardrules.core.text import Text
from cardrules.games.yubokumin.rules.flips import Flip, Flipping, flips_of, turn_over
from cardrules.games.yubokumin.rules.grid import Cell, Grid
from cardrules.games.yubokumin.rules.hooks import YubokuminRule
from cardrules.games.yubokumin.rules.terms import Rules
from cardrules.games.yubokumin.rules.tiles import LETTER_CARDS, LETTER_NAMES, live

OPTION: Final = Switch(
    "chain",
    Text("Chain", "連鎖"),
    Text(
        "Letter cards that the first flip brings back to life flip in their turn.",
        "最初の反転で表に戻った文字札が、続けて反転を起こす。",
    ),
)
_ON_THE_CARDS: Final = Text(
    "A letter card that the placed card turns face up flips as if it had just been placed, "
    "but only with a partner that the first flip did not touch.",
    "置いた札の反転で表に戻った文字札は、いま置かれたかのように反転を起こします。"
    "ただし、最初の反転に関わった札とでは挟めません。",
)
_FLIPS: Final = Phrase(
    "In a chain, the revived {source} and {anchor} flip the cards between them: {outcome}.",
    "連鎖で、表に戻った{source}が{anchor}と間の札を挟み、{outcome}ました。",
)


class FlippingInChains(Flipping):
    def carry_out(
        self, grid: Grid, flips: list[Flip], anchors: list[CardSet], events: Events
    ) -> None:
        super().carry_out(grid, flips, anchors, events)
        turned = [cell for flip in flips for cell in flip.cells]
        in_range = [flips[0].source, *turned, *[flip.anchor for flip in flips]]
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
                turn_over(grid, flip, _FLIPS, events)
                disturbed.extend(flip.cells)


class Chain(YubokuminRule):
    def adjust(self, rules: Rules) -> None:
        rules.flipping = FlippingInChains()


CHAIN: Final = Chain(OPTION, cards=LETTER_NAMES, card_text=_ON_THE_CARDS)
