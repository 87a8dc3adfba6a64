"""What the cards left in a hand cost."""

from typing import Final

from cardrules.core.bits import bit_count, indexes
from cardrules.games.seven_bridge.melds import SEVENS, SUIT_SIZE
from cardrules.games.seven_bridge.state import SevenBridgeState

# From the ace to the king.
_COSTS: Final = (10, 2, 3, 4, 5, 6, 20, 8, 9, 10, 10, 10, 10)
# More than the whole deck costs, doubled for each of its 7s and once more.
HIGHEST_CHARGE: Final = 20_000


def charges(state: SevenBridgeState) -> list[int]:
    """By player, for a deal that ends in this state."""
    went_out_at_once = state.opened_this_turn and not state.hands[state.turn]
    factor = 2 if state.rules.one_turn_doubles and went_out_at_once else 1
    return [factor * _charge(state, hand) for hand in state.hands]


def _charge(state: SevenBridgeState, hand: int) -> int:
    cost = 0
    for card in indexes(hand):
        cost += _COSTS[card % SUIT_SIZE]
    return cost << bit_count(hand & SEVENS) if state.rules.sevens_double else cost
