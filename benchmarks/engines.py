"""Whole random games through our Python API and OpenSpiel's, with the deal off the clock."""

import random
from collections.abc import Callable
from functools import partial
from time import process_time
from typing import Any

import pyspiel

import cardrules
from benchmarks.ratios import HEADER, race

SECONDS = 0.15


def our_deal(game: str, players: int, **options: Any) -> cardrules.Game:
    return cardrules.new_game(game, players, seed=random.getrandbits(32), **options)


def our_moves(game: cardrules.Game) -> int:
    while moves := game.legal_moves():
        game = game.apply(random.choice(moves))
    return game.revision


def our_steps(game: cardrules.Game) -> int:
    state = game.dump()
    while moves := (game := cardrules.load(state)).legal_moves():
        state = game.apply(random.choice(moves)).dump()
    return game.revision


def their_deal(game: Any) -> Any:
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(random.choice(state.legal_actions()))
    return state


def their_moves(state: Any) -> int:
    """A card drawn in mid-game is an action of its own there, and counts as a move."""
    count = 0
    while actions := state.legal_actions():
        state.apply_action(random.choice(actions))
        count += 1
    return count


def their_steps(state: Any) -> int:
    game, text, count = state.get_game(), state.serialize(), 0
    while actions := (state := game.deserialize_state(text)).legal_actions():
        state.apply_action(random.choice(actions))
        text = state.serialize()
        count += 1
    return count


def rate(deal: Callable[[], Any], play: Callable[[Any], int]) -> float:
    moves, seconds = 0, 0.0
    while seconds < SECONDS:
        deals = [deal() for _ in range(50)]
        started = process_time()
        moves += sum(map(play, deals))
        seconds += process_time() - started
    return moves / seconds


def run(rounds: int) -> None:
    random.seed(1)
    daifugo = partial(our_deal, "daifugo", 4, deals=1)
    uecda = partial(our_deal, "daifugo", 5, preset="uecda", deals=1)
    print(HEADER)
    for work, deal, peer, target, stateless in [
        ("Daifugō, stateless steps", daifugo, "dou_dizhu", 1, True),
        ("Daifugō, moves", daifugo, "dou_dizhu", 0.5, False),
        ("Daifugō `uecda`, moves", uecda, "dou_dizhu", 0.5, False),
        ("Seven Bridge, moves", partial(our_deal, "seven_bridge", 2), "gin_rummy", 2, False),
        ("Battle Line, moves", partial(our_deal, "battle_line", 2), "gin_rummy", 1, False),
        ("Yūbokumin, moves", partial(our_deal, "yubokumin", 2), "othello", 1, False),
    ]:
        peer_deal = partial(their_deal, pyspiel.load_game(peer))
        ours = partial(rate, deal, our_steps if stateless else our_moves)
        theirs = partial(rate, peer_deal, their_steps if stateless else their_moves)
        race(work, ours, f"`{peer}`", theirs, target, rounds)
