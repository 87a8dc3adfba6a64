"""A plug-in's `BoardStrategy`, as the `Strategy` that the search asks of every game."""

from typing import Any, Final

from cardrules.authoring.strategy import Dice, Ending, Search, Strategy, index_of_best
from cardrules.core.protocol import Move
from cardrules.plugin.moves import ActionMove
from cardrules.plugin.rules import BoardStrategy
from cardrules.plugin.state import BoardState

# One move in so many of a playout is random, so that playouts differ where nothing is hidden.
_SLIPS_ONCE_IN: Final = 10


class AdaptedStrategy(Strategy[BoardState, ActionMove]):
    def __init__(self, search: Search, knowledge: BoardStrategy[Any]) -> None:
        super().__init__(search)
        # As `Any`, since compiled code would refuse a whole number or a bool for a float.
        self._knowledge: Final[Any] = knowledge
        self.horizon = knowledge.horizon
        self.move_cost = 1

    def appeals(self, state: BoardState, moves: list[ActionMove]) -> list[float]:
        board, player = state.board, state.to_act()
        return [float(self._knowledge.appeal(board, player, move.action)) for move in moves]

    def playout_move(self, state: BoardState, dice: Dice) -> Move:
        moves: list[Any] = list(self.search.legal_moves(state))
        slips = dice.below(_SLIPS_ONCE_IN) == 0
        move: Move = moves[
            dice.below(len(moves)) if slips else index_of_best(self.appeals(state, moves))
        ]
        return move

    def value(self, state: BoardState) -> float:
        value = self._knowledge.value(state.board, self.search.player)
        return super().value(state) if value is None else float(value)

    def share(self, state: BoardState) -> float:
        if not self.search.has_ended(state):
            value = self._knowledge.value(state.board, self.search.player)
            if value is not None:
                return max(0.0, min(float(value), 1.0))
        return super().share(state)

    def endings(self, start: BoardState) -> list[Ending[BoardState, ActionMove]]:
        if not self._knowledge.is_open_ending(start.board, self.search.player):
            return []
        return [Ending(self, len(start.teams()) == 2)]
