"""Real moments of every registered game, for the fuzzers to start from."""

import random
from functools import cache

from cardrules import Game
from tests.support.random_games import GAME_IDS, playout, random_game

MATCHES_EACH = 4
MOMENTS_EACH = 5


@cache
def moments() -> list[Game]:
    """The same in every run, so that a finding can be run again."""
    rng = random.Random(0)
    chosen: list[Game] = []
    for game_id in GAME_IDS:
        for _ in range(MATCHES_EACH):
            match = list(playout(random_game(game_id, rng), rng))
            chosen += [*rng.sample(match, MOMENTS_EACH), match[-2]]
        chosen.append(match[-1])
    return chosen
