"""The search's sense of Battle Line with tactics."""

import random

import pytest

import cardrules
from benchmarks.opponents.line import loses_least
from cardrules_arena.turn import Turn
from tests.games.battle_line_tactics.tables import GAME, flag, start


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.long
def test_it_never_fills_its_hand_with_tactics_against_troops_alone(seed):
    game, rng = cardrules.new_game(GAME, seed=seed), random.Random(seed)
    while not game.finished:
        if game.players_to_act != [0]:
            legal = [str(move) for move in game.legal_moves()]
            turn = Turn(GAME, game.rules, 0, 1, game.view(1), legal, [], rng.getrandbits(32))
            game = game.apply(loses_least(turn))
            continue
        has_a_choice = len(game.legal_moves()) > 1
        move = cardrules.suggest_move(game, budget=100 * seed + 1)
        if str(move) == "draw tactic" and has_a_choice:
            view = game.view(0)
            assert (view["tacticsHeld"][0], view["tacticsPlayed"][0]) == (0, 0)
        game = game.apply(move)
    assert game.view()["tacticsPlayed"][0] + game.view()["tacticsHeld"][0] > 0


@pytest.mark.parametrize("budget", [1, 20_000])
@pytest.mark.parametrize(
    ("hand", "played", "deck"),
    [("R1", [0, 0], "tactic"), ("R1 FOG", [0, 0], "troop"), ("R1", [1, 0], "troop")],
)
def test_it_draws_a_tactic_only_if_it_holds_none_and_may_play_one(hand, played, deck, budget):
    gone = {"cards": [f"{colour}{value}" for colour in "OYGB" for value in range(1, 11)]}
    game = start(hand, played=True, tacticsPlayed=played, discards=gone)
    assert str(cardrules.suggest_move(game, budget=budget)) == f"draw {deck}"


@pytest.mark.parametrize(
    ("tactic", "mine", "theirs", "move"),
    [
        ("ALEXANDER", "R9 R10", "", "play ALEXANDER 2"),
        ("FOG", "R10 O10 Y9", "B1 B2 B3", "play FOG 2"),
        ("TRAITOR", "R9 R10", "R8", "play TRAITOR R8 2"),
    ],
)
def test_the_smallest_budget_wins_with_a_tactic(tactic, mine, theirs, move):
    contested = flag(mine, theirs, **({"firstComplete": 1} if tactic == "FOG" else {}))
    game = start(f"G4 {tactic}", flags=[{"owner": 0}, {"owner": 0}, contested])
    assert str(cardrules.suggest_move(game, budget=1)) == move
