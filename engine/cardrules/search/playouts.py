"""Trying a move in a guessed game, and playing on from there."""

from typing import Any

from cardrules.core.players import includes
from cardrules.core.protocol import Move, State
from cardrules.core.strategy import Dice, Strategy

AnyStrategy = Strategy[Any, Any]


def play_out(
    strategy: AnyStrategy, guess: State, secret: bytes, first: Move, dice: Dice
) -> float | None:
    """The value of where the move leads, or None if the budget ends first."""
    inquiry = strategy.inquiry
    definition, state, move = inquiry.definition, guess, first
    moves_made = 0
    while inquiry.budget > 0:
        inquiry.budget -= 1 + strategy.move_cost
        state = definition.apply(state, move, secret, None)
        moves_made += 1
        if moves_made >= strategy.horizon or strategy.is_settled(state):
            return strategy.value(state)
        if includes(inquiry.resigned, state.to_act()):
            move = definition.passive_move(state)
        else:
            move = strategy.playout_move(state, dice)
    return None
