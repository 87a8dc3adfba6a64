"""Matches in which every seat draws its moves from the policy."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import exp
from random import Random
from typing import cast

import cardrules
from cardrules.authoring.events import Events
from cardrules.game import moment_of
from cardrules.games.daifugo.bot.appeal import Judge
from cardrules.games.daifugo.bot.network import Network
from cardrules.games.daifugo.bot.terms import Terms
from cardrules.games.daifugo.rules import legality
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase
from cardrules.testing.random_games import random_game, some

# One policy must serve under any options, so it learns at tables that differ. None is random.
TABLES = [("uecda", 5)] * 9 + [("basic", 4), ("popular", 4), ("popular", 5), ("federation_2", 4)]
TABLES_AT_RANDOM = 3
# Of more gifts or discards than the first, a sample is judged. Of more than the second, none is.
_MOST_JUDGED, _MOST_LISTED = 32, 500


@dataclass(slots=True)
class Choice:
    state: DaifugoState
    verdicts: list[float]
    made: int


class Table:
    """It plays one deal after another, and begins a new match when one ends."""

    state: DaifugoState

    def __init__(self, number: int, rng: Random) -> None:
        self._number = number % (len(TABLES) + TABLES_AT_RANDOM)
        self._rng = rng
        self._begin()

    def deal(self, network: Network, events: Events = None) -> Iterator[Choice]:
        """Yields each choice before it is made. Afterwards `state.last_order()` has the places."""
        if self.state.phase is Phase.OVER:
            self._begin()
        game, secret = self._match.definition, self._match.secret
        state, terms = self.state, Terms(self.state, network)
        while state.phase is not Phase.OVER and state.deal == self.state.deal:
            moves = legality.legal_moves(state) if state.phase is Phase.PLAY else self._gifts(state)
            made = 0
            if len(moves) > 1:
                verdicts = list(map(Judge(state, terms).appeal, moves))
                made = self._drawn(verdicts)
                yield Choice(state, verdicts, made)
            state = game.apply(state, moves[made], secret, events)
        self.state = state

    def _gifts(self, state: DaifugoState) -> list[DaifugoMove]:
        if legality.most_moves(state) > _MOST_LISTED:
            return [legality.passive_move(state)]
        return some(legality.legal_moves(state), _MOST_JUDGED, self._rng)

    def _drawn(self, verdicts: list[float]) -> int:
        best = max(verdicts)
        odds = [exp(verdict - best) for verdict in verdicts]
        luck = self._rng.random() * sum(odds)
        for at, share in enumerate(odds):
            luck -= share
            if luck < 0:
                return at
        return verdicts.index(best)

    def _begin(self) -> None:
        if self._number < len(TABLES):
            preset, players = TABLES[self._number]
            seed = self._rng.getrandbits(48)
            game = cardrules.new_game("daifugo", players, preset=preset, seed=seed)
        else:
            game = random_game("daifugo", self._rng)
        moment = moment_of(game)
        self._match, self.state = moment.match, cast("DaifugoState", moment.state)
