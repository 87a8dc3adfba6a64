"""Trying a move in a guessed game, and playing on from there."""

from typing import Any, cast

from cardrules.authoring.strategy import Dice, Strategy
from cardrules.core.players import includes
from cardrules.core.protocol import Move, State

AnyStrategy = Strategy[Any, Any]


def play_out(
    strategy: AnyStrategy, guess: State, secret: bytes, first: Move, dice: Dice
) -> State | None:
    """Where the move leads, or None if the budget ends first."""
    search = strategy.search
    definition, state, move = search.definition, guess, first
    moves_made = 0
    while search.budget > 0:
        search.budget -= 1 + strategy.move_cost
        state = cast("State", definition.apply(state, move, secret, None))
        moves_made += 1
        if moves_made >= strategy.horizon or strategy.is_settled(state):
            return state
        if includes(search.resigned, state.to_act()):
            move = definition.passive_move(state)
        else:
            move = strategy.playout_move(state, dice)
    return None
