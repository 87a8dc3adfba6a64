"""What a plug-in's game can tell the search. Name the class as the game's `strategy`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic

from cardrules.authoring.strategy import Dice, Search, Strategy, index_of_best
from cardrules.core.protocol import Move
from cardrules.plugin.action import Action, ActionMove
from cardrules.plugin.adapter import BoardState
from cardrules.plugin.board_format import B

# One move in so many of a playout is random, so that playouts differ where nothing is hidden.
_SLIPS_ONCE_IN = 10


class BoardStrategy(ABC, Generic[B]):
    """Every board that it gets is a guess, with the searcher's hidden cards dealt at random."""

    # How many moves a playout makes before `value` is asked. It stops with the deal in any case.
    horizon: ClassVar[int] = 1_000_000

    @abstractmethod
    def appeal(self, board: B, player: int, action: Action) -> float:
        """How good a legal move looks to its player. Only the order of the numbers matters."""

    def value(self, board: B, player: int) -> float | None:
        """How well the player stands, from 0 to 1. None leaves it to the scores."""
        return None


class AdaptedStrategy(Strategy[BoardState, ActionMove]):
    def __init__(self, search: Search, knowledge: BoardStrategy[Any]) -> None:
        super().__init__(search)
        self._knowledge = knowledge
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


def strategy_of_plugin(search: Search) -> AdaptedStrategy | None:
    start = search.start
    knowledge = start.game.strategy if isinstance(start, BoardState) else None
    return None if knowledge is None else AdaptedStrategy(search, knowledge())
