"""Yūbokumin's words for the scene."""

from collections.abc import Sequence
from typing import Any, Final

from cardrules.authoring.badge import Badge
from cardrules.authoring.scenery import Caption, Scenery
from cardrules.authoring.spots import Spot
from cardrules.core.cards import BY_SUIT, SUIT_SYMBOLS, SUITS, CardSet
from cardrules.core.speech import Phrase, Voice
from cardrules.games.yubokumin.rules.cells import cell_id, spot_on
from cardrules.games.yubokumin.rules.moves import Placement
from cardrules.games.yubokumin.rules.state import YubokuminState

_PLACE: Final = Phrase("Place {card} at {x},{y}", "{card}を{x},{y}に置く")
_SUITS: Final = Phrase("{suits}", "{suits}")
_SCORES_FOR: Final = Phrase(
    "Each face-up {suits} card is a point for this player.",
    "表向きの{suits}の札1枚が、このプレイヤーの1点になります。",
)


class YubokuminScenery(Scenery[YubokuminState, Placement]):
    def free_spots(self, state: YubokuminState) -> list[Spot]:
        return [spot_on(cell, []) for cell in state.grid.open_cells(state.rules.table_size)]

    def dress(self, state: YubokuminState, spot: Spot, voice: Voice) -> None:
        if spot.cell is not None:
            spot.label = f"{voice.choose('Cell', 'マス')} {spot.cell[0]},{spot.cell[1]}"
            spot.group_label = voice.choose("Table", "場")

    def caption(self, move: Placement, setting: Any, voice: Voice) -> Caption:
        label = _PLACE.about(card=BY_SUIT.spoken(move.card, voice), x=move.x, y=move.y)
        return Caption(label.opening(voice), [BY_SUIT.names[move.card]], cell_id(move.x, move.y))

    def cards_used(self, state: YubokuminState, moves: Sequence[Placement]) -> CardSet:
        """Any card goes on any open cell, unless a house rule forbids it."""
        if state.rules.hooks.forbids_rules:
            return super().cards_used(state, moves)
        return state.hands[state.turn]

    def badges(self, state: YubokuminState) -> list[Badge]:
        badges: list[Badge] = []
        for player, letters in enumerate(state.rules.suits):
            suits = "".join([SUIT_SYMBOLS[SUITS.index(letter)] for letter in letters])
            label, text = _SUITS.about(suits=suits), _SCORES_FOR.about(suits=suits)
            badges.append(Badge("suits", label, text, player))
        return badges + super().badges(state)
