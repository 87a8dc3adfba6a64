"""Trains a linear policy for Daifugō by REINFORCE, against players who make random legal moves.

python examples/train_agent.py [GAMES]    (needs the extra `research`)
"""

import sys
from random import Random

import numpy as np
from numpy.typing import NDArray

from cardrules_research import pettingzoo_env

LEARNING_RATE = 0.5

Array = NDArray[np.float64]
env = pettingzoo_env("daifugo", players=3, deals=1)
rng = Random(0)
weights = np.zeros((len(env.action_names), len(env.observation_names)))


def play(seed: int, is_learning: bool) -> tuple[float, list[tuple[Array, NDArray[np.intp], Array]]]:
    """The agent's reward, and for each choice its features, its actions and their gradients."""
    env.reset(seed=seed)
    me, choices = env.agents[seed % len(env.agents)], []
    while not env.terminations[me]:
        if env.agent_selection != me:
            for action in env.actions_for(rng.choice(env.game.legal_moves())):
                env.step(action)
            continue
        seen = env.observe(me)
        features = (seen["observation"] != 0) / np.sqrt(np.count_nonzero(seen["observation"]))
        legal = np.flatnonzero(seen["action_mask"])
        odds = np.exp(weights[legal] @ features)
        pick = rng.choices(range(len(legal)), odds)[0] if is_learning else int(odds.argmax())
        choices.append((features, legal, (legal == legal[pick]) - odds / odds.sum()))
        env.step(int(legal[pick]))
    return env.rewards[me], choices


def main(games: int) -> None:
    usual_reward = 0.0
    for seed in range(games):
        reward, choices = play(seed, is_learning=True)
        for features, legal, gradient in choices:
            weights[legal] += LEARNING_RATE * (reward - usual_reward) * np.outer(gradient, features)
        usual_reward += (reward - usual_reward) / 20
    tests = max(30, games * 3 // 10)
    wins = np.mean([play(games + n, is_learning=False)[0] > 0 for n in range(tests)])
    reach = 1.96 * np.sqrt(wins * (1 - wins) / tests)
    print(f"It wins {wins:.1%} ± {reach:.1%} of {tests} new games. Random play wins 33.3%.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
