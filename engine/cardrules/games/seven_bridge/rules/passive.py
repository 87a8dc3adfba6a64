"""The moves that are made for a player who is not there."""

from cardrules.core.cards import JOKER, NO_CARD, different_cards
from cardrules.games.seven_bridge.rules.moves import (
    DISCARD_MOVES,
    DRAW_MOVE,
    PASS_MOVE,
    SevenBridgeMove,
)
from cardrules.games.seven_bridge.rules.ranks import SUIT_SIZE, rank_of
from cardrules.games.seven_bridge.rules.state import Phase, SevenBridgeState


def passive_move(state: SevenBridgeState) -> SevenBridgeMove:
    """Pass, or draw and discard the card drawn. After a meld, discard the lowest card."""
    if state.phase is Phase.CLAIM:
        return PASS_MOVE
    if state.phase is Phase.TAKE:
        return DRAW_MOVE
    if state.drawn != NO_CARD:
        return DISCARD_MOVES[state.drawn]
    cards = different_cards(state.hands[state.turn])
    ranks = [SUIT_SIZE if card == JOKER else rank_of(card) for card in cards]
    return DISCARD_MOVES[cards[ranks.index(min(ranks))]]
