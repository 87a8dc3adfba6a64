"""What can be proved in Seven Bridge: that the player can go out in this turn."""

from cardrules.authoring.strategy import Ending
from cardrules.core.cards import size
from cardrules.games.seven_bridge.rules.moves import CHI, DISCARD, DRAW, PON, SevenBridgeMove
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.terms import Phase


class SureWayOut(Ending[SevenBridgeState, SevenBridgeMove]):
    """It draws no card, and gives nobody else a turn."""

    def moves(self, state: SevenBridgeState) -> list[SevenBridgeMove]:
        if state.turn != self.strategy.search.player:
            return []
        if state.phase is Phase.CLAIM:
            # Whether a third player's claim comes first depends on their hand.
            claims = super().moves(state) if len(state.hands) == 2 else []
            return [move for move in claims if move.verb is PON or move.verb is CHI]
        is_last_card = size(state.hands[state.turn]) == 1
        return [
            move
            for move in super().moves(state)
            if move.verb is not DRAW and (move.verb is not DISCARD or is_last_card)
        ]

    def key(self, state: SevenBridgeState) -> object:
        melds = sorted([(meld.cards, meld.stand_ins, meld.owner) for meld in state.melds])
        return (tuple(melds), state.turn, state.phase, repr(state.rule_values))
