"""Whole random games through our Python API and OpenSpiel's, with the deal off the clock."""

import random
from functools import partial
from typing import Any

import pyspiel

from benchmarks.engine_rates import WORKS, rate
from benchmarks.ratios import HEADER, race

PEERS = {
    "Daifugō, stateless steps": "dou_dizhu",
    "Daifugō, moves": "dou_dizhu",
    "Daifugō `uecda`, moves": "dou_dizhu",
    "Seven Bridge, moves": "gin_rummy",
    "Battle Line, moves": "gin_rummy",
    "Yūbokumin, moves": "othello",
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


def run(rounds: int) -> None:
    random.seed(1)
    print(HEADER)
    for work, peer in PEERS.items():
        deal = partial(their_deal, pyspiel.load_game(peer))
        theirs = partial(rate, deal, their_steps if "stateless" in work else their_moves)
        race(work, WORKS[work], f"`{peer}`", theirs, rounds)
