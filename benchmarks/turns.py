"""A whole turn of a sealed game, with every view and its words, beside the last release."""

from argparse import Namespace

from benchmarks.calls import Work, race_the_release
from benchmarks.requests import PLAYERS, first_move, mid_game, sealed_state


def turn(game_id: str) -> Work:
    game = mid_game(game_id, PLAYERS[game_id])
    request = sealed_state(game) | first_move(game) | {"withViews": True, "explain": True}
    return f", a turn of {game_id}", "ApplyMove", request


def run(options: Namespace) -> None:
    games = [game for game in PLAYERS if game in (options.game or PLAYERS)]
    race_the_release(map(turn, games), options.rounds)
