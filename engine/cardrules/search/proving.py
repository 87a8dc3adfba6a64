"""Proving what a move is worth, by following every answer through the game's own rules.

This module is never compiled, so that other threads get their turn during a long proof.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from cardrules.authoring.strategy import Ending
from cardrules.core.players import includes
from cardrules.core.protocol import Move, State

# Far more moves than an ending has, and far fewer than Python's limit on recursion.
_DEEPEST = 200


class _TooLarge(Exception):
    """The proof has used up its part of the budget."""


class Proof:
    """It leaves `reserve` of the search's budget unspent. `shares` has what it has proved."""

    def __init__(self, ending: Ending[Any, Any], reserve: int) -> None:
        self.shares: dict[Move, float] = {}
        self._ending = ending
        self._search = ending.strategy.search
        self._reserve = reserve
        self._team = self._search.team(self._search.start)
        self._moves: list[Move] = ending.moves(self._search.start)
        self._known: dict[tuple[object, float], float] = {}

    def find_the_best(self) -> Move | None:
        """A move that is sure of the largest share that is still to be had."""
        best = self._ending.best_share
        with suppress(_TooLarge):
            for move in self._moves:
                if self._after(self._search.start, move, best, 0) >= best:
                    self.shares[move] = best
                    return move
        return None

    def weigh(self, moves: Sequence[Move]) -> None:
        """Proves the shares of as many of the moves as it can, in their order."""
        with suppress(_TooLarge):
            for move in moves:
                if move in self._moves and move not in self.shares:
                    self._weigh(move)

    def _weigh(self, move: Move) -> None:
        aim = self._ending.best_share
        while aim > 0 and (bound := self._after(self._search.start, move, aim, 0)) < aim:
            if not self._ending.is_exact:
                return
            aim = bound
        self.shares[move] = aim

    def _after(self, before: State, move: Move, aim: float, depth: int) -> float:
        """At least `aim` if the player can force that much. If not, the most that they might."""
        search, ending = self._search, self._ending
        if search.budget <= self._reserve or depth > _DEEPEST:
            raise _TooLarge
        state = search.after(before, move)
        if ending.is_over(state):
            return ending.strategy.share(state)
        key = ending.key(state)
        if key is None:
            return self._from(state, aim, depth + 1)
        if (key, aim) not in self._known:
            self._known[key, aim] = self._from(state, aim, depth + 1)
        return self._known[key, aim]

    def _from(self, state: State, aim: float, depth: int) -> float:
        mover, moves = state.to_act(), self._ending.moves(state)
        if not moves:
            return 0.0
        if includes(self._search.resigned, mover):
            moves = [self._search.definition.passive_move(state)]
        is_ours, most = mover in self._team, 0.0
        for move in moves:
            bound = self._after(state, move, aim, depth)
            if (bound >= aim) == is_ours:
                return bound
            most = max(most, bound)
        return most if is_ours else aim
