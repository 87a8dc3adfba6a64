"""Whole random games through the Python API, with the deal off the clock.

Run as a program, it answers each line that has the name of a work with its rate. That uses only
what the last release had, so that the two can be raced.
"""

import random
import sys
from collections.abc import Callable
from functools import partial
from time import process_time
from typing import Any

import cardrules

SECONDS = 0.1
DEALS_AT_ONCE = 5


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


def play_explained(game: cardrules.Game) -> int:
    while moves := game.legal_moves():
        game = game.apply(random.choice(moves))
        game.explained_events()
        game.views(explain=True)
    return game.revision


def rate(start: Callable[[], Any], play: Callable[[Any], int]) -> float:
    """The same seed each time, so that two engines play the same games."""
    random.seed(1)
    moves, seconds = 0, 0.0
    while seconds < SECONDS:
        deals = [start() for _ in range(DEALS_AT_ONCE)]
        started = process_time()
        moves += sum(map(play, deals))
        seconds += process_time() - started
    return moves / seconds


TABLES = {
    "daifugo": partial(deal, "daifugo", 4, deals=1),
    "daifugo uecda": partial(deal, "daifugo", 5, preset="uecda", deals=1),
    "daifugo popular": partial(deal, "daifugo", 4, preset="popular", deals=1),
    "seven_bridge": partial(deal, "seven_bridge", 2),
    "battle_line": partial(deal, "battle_line", 2),
    "battle_line_tactics": partial(deal, "battle_line_tactics", 2),
    "yubokumin": partial(deal, "yubokumin", 2),
    "hearts": partial(deal, "hearts", 4, deals=1),
}
WAYS = {"moves": play_moves, "stateless steps": play_steps, "explained turns": play_explained}
WORKS = {
    f"{table}, {way}": partial(rate, start, play)
    for table, start in TABLES.items()
    for way, play in WAYS.items()
}


def works_of(games: list[str] | None) -> list[str]:
    return [work for work in WORKS if not games or work.split()[0].rstrip(",") in games]


if __name__ == "__main__":
    for line in sys.stdin:
        print(WORKS[line.strip()](), flush=True)
