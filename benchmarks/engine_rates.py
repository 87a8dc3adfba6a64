"""Whole random games through the Python API, with the deal off the clock.

Run as a program, it answers each line that has the number of a work with its rate. That uses only
what the first release had, so that the two can be raced.
"""

import random
import sys
from collections.abc import Callable
from functools import partial
from time import process_time
from typing import Any

import cardrules

SECONDS = 0.15


def deal(game: str, players: int, **options: Any) -> cardrules.Game:
    return cardrules.new_game(game, players, seed=random.getrandbits(32), **options)


def play_moves(game: cardrules.Game) -> int:
    while moves := game.legal_moves():
        game = game.apply(random.choice(moves))
    return game.revision


def play_steps(game: cardrules.Game) -> int:
    state = game.dump()
    while moves := (game := cardrules.load(state)).legal_moves():
        state = game.apply(random.choice(moves)).dump()
    return game.revision


def rate(start: Callable[[], Any], play: Callable[[Any], int]) -> float:
    moves, seconds = 0, 0.0
    while seconds < SECONDS:
        deals = [start() for _ in range(50)]
        started = process_time()
        moves += sum(map(play, deals))
        seconds += process_time() - started
    return moves / seconds


_daifugo = partial(deal, "daifugo", 4, deals=1)
_uecda = partial(deal, "daifugo", 5, preset="uecda", deals=1)
WORKS = {
    "Daifugō, stateless steps": partial(rate, _daifugo, play_steps),
    "Daifugō, moves": partial(rate, _daifugo, play_moves),
    "Daifugō `uecda`, moves": partial(rate, _uecda, play_moves),
    "Seven Bridge, moves": partial(rate, partial(deal, "seven_bridge", 2), play_moves),
    "Battle Line, moves": partial(rate, partial(deal, "battle_line", 2), play_moves),
    "With tactics, moves": partial(rate, partial(deal, "battle_line_tactics", 2), play_moves),
    "Yūbokumin, moves": partial(rate, partial(deal, "yubokumin", 2), play_moves),
}

if __name__ == "__main__":
    random.seed(1)
    for line in sys.stdin:
        print(list(WORKS.values())[int(line)](), flush=True)
