"""Fitting the policy's network by its gradient: moves that did better than foretold gain."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

import numpy as np

from cardrules.games.daifugo.bot import inputs
from cardrules.games.daifugo.bot.network import ONE, UNITS, Network
from fit_daifugo.critic import Critic, facts_of, hands_of
from fit_daifugo.layers import Floats, Weights, matrix_of
from fit_daifugo.self_play import Table

DEALS_A_STEP = 64
# The reward runs from -1 for the last place to 1 for the first, which gets this much more.
_FIRST_PLACE = 0.2
# How far a choice is judged by the deal's real end, and not by the next forecast.
_HINDSIGHT = 0.7
_RATE = 2.5e-3
# What the policy is paid for staying open to other moves, at the start and at the end.
_FIRST_OPENNESS, _LAST_OPENNESS = 0.03, 0.008
# The network's own verdicts are smaller than this.
_FIXED = 500
_SIGNS = np.resize(np.array([1, -1], np.float32), UNITS)


@dataclass
class _Batch:
    """The choices of some deals. `rows` and `verdicts` have an entry for each of their moves."""

    rows: list[list[int]] = field(default_factory=list)
    verdicts: list[float] = field(default_factory=list)
    firsts: list[int] = field(default_factory=list)
    made: list[int] = field(default_factory=list)
    hands: list[list[int]] = field(default_factory=list)
    # For each player of each deal: the reward, and the numbers of their choices.
    paths: list[tuple[float, list[int]]] = field(default_factory=list)

    def play(self, table: Table, network: Network) -> None:
        network.seen = self.rows
        by_player: dict[int, list[int]] = {}
        for choice in table.deal(network):
            first, verdicts, made = len(self.verdicts), choice.verdicts, choice.made
            if len(self.rows) - first < len(verdicts):
                # Some verdicts are not the network's, such as on going out.
                asked = [at for at, verdict in enumerate(verdicts) if abs(verdict) < _FIXED]
                if made not in asked or len(asked) != len(self.rows) - first:
                    del self.rows[first:]
                    continue
                verdicts, made = [verdicts[at] for at in asked], asked.index(made)
            by_player.setdefault(choice.state.turn, []).append(len(self.made))
            self.firsts.append(first)
            self.made.append(first + made)
            self.verdicts += verdicts
            self.hands.append(hands_of(choice.state))
        order = table.state.last_order()
        for place, player in enumerate(order):
            reward = 1 - 2 * place / (len(order) - 1) + _FIRST_PLACE * (place == 0)
            self.paths.append((reward, by_player.get(player, [])))

    def surprises(self, foretold: list[float]) -> Floats:
        """For each choice, how much better things went than was foretold."""
        surprises = [0.0] * len(foretold)
        for outcome, choices in self.paths:
            for at in reversed(choices):
                surprises[at] = outcome - foretold[at]
                outcome = foretold[at] + _HINDSIGHT * surprises[at]
        return np.array(surprises, np.float32)


def fit(seed: int, steps: int) -> Iterator[bytes]:
    """Yields the weights after each step."""
    rng, generator = Random(seed), np.random.default_rng(seed)
    tables = [Table(number, rng) for number in range(DEALS_A_STEP)]
    weights, critic = Weights(generator.normal(0, 0.03, (inputs.COUNT, UNITS))), Critic(generator)
    packed = weights.as_bytes(ONE)
    for step in range(steps):
        network, batch = Network(packed), _Batch()
        for table in tables:
            batch.play(table, network)
        left = 1 - step / steps
        openness = _LAST_OPENNESS * (_FIRST_OPENNESS / _LAST_OPENNESS) ** (left * left)
        _learn(batch, weights, critic, openness, min(1.0, 0.02 + 1.3 * left))
        packed = weights.as_bytes(ONE)
        yield packed


def _learn(batch: _Batch, weights: Weights, critic: Critic, openness: float, pace: float) -> None:
    seen, firsts = matrix_of(batch.rows, inputs.COUNT), np.array(batch.firsts)
    verdicts = np.array(batch.verdicts)
    choice = np.repeat(np.arange(len(firsts)), np.diff(firsts, append=len(verdicts)))
    verdicts = np.maximum(verdicts - np.maximum.reduceat(verdicts, firsts)[choice], -50)
    favourites = np.maximum.reduceat(np.arange(len(verdicts)) * (verdicts == 0), firsts)
    logs = verdicts - np.log(np.add.reduceat(np.exp(verdicts), firsts))[choice]
    shares = np.exp(logs)

    foretold = critic.foretell(seen[favourites], facts_of(batch.hands))
    surprises = batch.surprises(foretold.tolist())
    critic.learn(surprises, pace)

    entropy = -np.add.reduceat(shares * logs, firsts)
    slope = -shares * (surprises[choice] + openness * (logs + entropy[choice]))
    slope[batch.made] += surprises
    # Most moves are hardly ever made, and have no slope worth the work.
    telling = np.flatnonzero(np.abs(slope) > 1e-5)
    seen = seen[telling]
    at_units = (seen @ weights.now > 0) * slope[telling, None].astype(np.float32)
    weights.climb(seen.T @ at_units * _SIGNS, pace * _RATE)
