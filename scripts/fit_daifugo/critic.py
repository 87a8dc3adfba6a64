"""A second network, which sees every hand and foretells a player's reward.

The policy learns from how much better a deal went than was foretold, which takes out most of the
luck. The critic is used for nothing else, and is not kept.
"""

import numpy as np
from scipy.sparse import csr_array

from cardrules.games.daifugo.bot import inputs
from cardrules.games.daifugo.rules import trick, turns
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import MOST_PLAYERS
from fit_daifugo.layers import Floats, Weights

_UNITS = 96
_UPPER_UNITS = 32
_RATE = 1e-3
_RANKS = np.arange(14)
_FACTS_A_HAND = 2 * len(_RANKS) + 5


def hands_of(state: DaifugoState) -> list[int]:
    """Those that have cards, in turn from the player to act. Then whether the order is reversed."""
    hands = state.hands
    held: list[int] = [hands[at] for at in turns.everyone_from(state, state.turn) if hands[at]]
    return held + [0] * (MOST_PLAYERS - len(held)) + [trick.lower_is_stronger(state)]


def facts_of(rows: list[list[int]]) -> Floats:
    """For each hand its ranks from the weakest, its size, and how much of it is weak."""
    table = np.array(rows)
    suits = (table[:, :-1, None] >> 4 * _RANKS & 15).astype(np.uint8)
    counts = np.bitwise_count(suits).astype(np.float32)
    is_reversed = table[:, -1] == 1
    counts[is_reversed, :, :13] = counts[is_reversed, :, 12::-1]
    everyones = counts.sum(1, keepdims=True)
    stronger = everyones.sum(2, keepdims=True) - everyones.cumsum(2)
    weakness = stronger / everyones.sum(2, keepdims=True)
    held = np.minimum(counts, 1)
    groups, burdens = held.sum(2), held * weakness
    sums = [counts.sum(2) / 6, groups / 4, burdens.sum(2) / 2, burdens.max(2), 1 / (groups + 1)]
    facts = np.concatenate([held, (counts - held) / 2, np.stack(sums, 2)], 2)
    return facts.reshape(len(rows), -1).astype(np.float32, copy=False)


class Critic:
    def __init__(self, rng: np.random.Generator) -> None:
        self._seen = Weights(rng.normal(0, 0.05, (inputs.COUNT, _UNITS)))
        self._hidden = Weights(rng.normal(0, 0.07, (MOST_PLAYERS * _FACTS_A_HAND, _UNITS)))
        self._upper = Weights(rng.normal(0, 0.14, (_UNITS, _UPPER_UNITS)))
        self._last = Weights(rng.normal(0, 0.1, _UPPER_UNITS))

    def foretell(self, seen: csr_array[np.float32], hidden: Floats) -> Floats:
        """`seen` has the policy's inputs for its favourite move, and `hidden` has `facts_of`."""
        lower = np.maximum(seen @ self._seen.now + hidden @ self._hidden.now, 0)
        upper = np.maximum(lower @ self._upper.now, 0)
        self._latest = seen, hidden, lower, upper
        foretold: Floats = upper @ self._last.now
        return foretold

    def learn(self, shortfall: Floats, pace: float) -> None:
        """From how far below its aim each of the latest forecasts was."""
        seen, hidden, lower, upper = self._latest
        at_upper = shortfall[:, None] * self._last.now * (upper > 0)
        at_lower = at_upper @ self._upper.now.T * (lower > 0)
        self._last.climb(shortfall @ upper, pace * _RATE)
        self._upper.climb(lower.T @ at_upper, pace * _RATE)
        self._hidden.climb(hidden.T @ at_lower, pace * _RATE)
        self._seen.climb(seen.T @ at_lower, pace * _RATE)
