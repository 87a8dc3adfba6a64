"""Whole random games through our Python API and OpenSpiel's, with the deal off the clock."""

import random
from argparse import Namespace
from functools import partial
from typing import Any

import pyspiel

from benchmarks.engine_rates import WORKS, rate, works_of
from benchmarks.ratios import HEADER, race

PEERS = {
    "daifugo, moves": "dou_dizhu",
    "daifugo, stateless steps": "dou_dizhu",
    "daifugo uecda, moves": "dou_dizhu",
    "seven_bridge, moves": "gin_rummy",
    "battle_line, moves": "gin_rummy",
    "yubokumin, moves": "othello",
}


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


def run(options: Namespace) -> None:
    print(HEADER)
    for work in filter(PEERS.__contains__, works_of(options.game)):
        deal = partial(their_deal, pyspiel.load_game(PEERS[work]))
        theirs = partial(rate, deal, their_steps if "stateless" in work else their_moves)
        race(work, WORKS[work], f"`{PEERS[work]}`", theirs, options.rounds)
