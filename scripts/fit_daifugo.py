"""Fits the weights of Daifugō's policy in self-play, and writes them to its weights.py.

    python scripts/fit_daifugo.py [--seed 1] [--generations 40] [--deals 2000]

It is an evolution strategy. Every seat gets the weights with a nudge of its own, and each deal is
played again with all the nudges reversed. The weights then move towards the nudges that gained
places. It starts from the weights that the engine has. Use the compiled engine.
"""

import argparse
import random
import re
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

import cardrules
from cardrules.game import moment_of
from cardrules.games.daifugo.bot.appeal import Judge
from cardrules.games.daifugo.bot.weights import FITTED, Weights
from cardrules.referee.moment import Moment

Numbers = dict[str, float]

FILE = Path(__file__).resolve().parents[1] / "engine/cardrules/games/daifugo/bot/weights.py"
WEIGHT = re.compile(r"(?<=self\.)(\w+) = \S+")
# One policy must serve under any options, so it learns at tables that differ.
TABLES = [("uecda", 5), ("basic", 4), ("uecda", 5), ("popular", 4)]
DEALS_A_NUDGE = 4
# A first place counts as this many places more.
FIRST_PLACE = 0.5
# A weight moves by this many nudges for each place that one nudge gains.
RATE = 25.0


def weights_of(numbers: Numbers) -> Weights:
    weights = Weights()
    for name, number in numbers.items():
        setattr(weights, name, number)
    return weights


def play(start: Moment, seats: list[Weights]) -> list[int]:
    """The players from first place down, when each always makes their most appealing move."""
    definition, secret = start.match.definition, start.match.secret
    state: Any = start.state
    while (player := state.to_act()) >= 0:
        moves = definition.legal_moves(state)
        move = max(moves, key=Judge(state, seats[player]).appeal) if len(moves) > 1 else moves[0]
        state = definition.apply(state, move, secret, None)
    order: list[int] = state.last_order()
    return order


def deal(table: tuple[str, int], rng: random.Random) -> Moment:
    preset, players = table
    seed = rng.getrandbits(48)
    return moment_of(cardrules.new_game("daifugo", players, preset=preset, deals=1, seed=seed))


def reward(order: list[int], player: int) -> float:
    return FIRST_PLACE * (order[0] == player) - order.index(player)


def trials(
    numbers: Numbers, sizes: Numbers, deals: int, rng: random.Random
) -> Iterator[tuple[Numbers, float]]:
    """Nudges, each with the places that it gained."""
    for batch in range(deals // DEALS_A_NUDGE):
        table = TABLES[batch % len(TABLES)]
        nudges = [{name: rng.choice(sign) for name in numbers} for sign in [(-1.0, 1.0)] * table[1]]
        nudged, reversed_ = (
            [
                weights_of({name: numbers[name] + way * one[name] * sizes[name] for name in one})
                for one in nudges
            ]
            for way in (1, -1)
        )
        starts = [deal(table, rng) for _ in range(DEALS_A_NUDGE)]
        orders = [(play(start, nudged), play(start, reversed_)) for start in starts]
        for player, nudge in enumerate(nudges):
            yield nudge, fmean(reward(up, player) - reward(down, player) for up, down in orders) / 2


def fit(numbers: Numbers, generations: int, deals: int, rng: random.Random) -> Numbers:
    """The mean of the last third of the generations, which is steadier than the last alone."""
    sizes = {name: _size_of_nudge(name, number) for name, number in numbers.items()}
    history = []
    for generation in range(generations):
        tried = list(trials(numbers, sizes, deals, rng))
        numbers = {
            name: number + RATE * sizes[name] * fmean([nudge[name] * gain for nudge, gain in tried])
            for name, number in numbers.items()
        }
        history.append(numbers)
        print(f"generation {generation + 1} of {generations}", flush=True)
    last = history[2 * generations // 3 :]
    return {name: round(fmean(each[name] for each in last), 3) for name in numbers}


def _size_of_nudge(name: str, number: float) -> float:
    """A threat is counted for each unseen play, and so a small change goes far."""
    if name.startswith("threat"):
        return 0.02 + 0.2 * abs(number)
    return 0.06 + 0.15 * abs(number)


def main() -> None:
    parser = argparse.ArgumentParser(description="Fits the weights of Daifugō's policy.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--generations", type=int, default=40)
    parser.add_argument("--deals", type=int, default=2000, help="in each generation")
    parser.add_argument("--output", type=Path, default=FILE)
    asked = parser.parse_args()
    source = FILE.read_text()
    start = {name: getattr(FITTED, name) for name in WEIGHT.findall(source)}
    fitted = fit(start, asked.generations, asked.deals, random.Random(asked.seed))
    asked.output.write_text(WEIGHT.sub(lambda found: f"{found[1]} = {fitted[found[1]]}", source))


if __name__ == "__main__":
    main()
