import random

import pytest

import cardrules
from tests.support.positions import with_hidden_cards_shuffled
from tests.support.random_games import GAME_IDS, playout, random_game, reloaded


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_choice_does_not_change_with_cards_that_the_player_cannot_see(game_id):
    rng = random.Random(game_id)
    choices = [
        game for game in playout(random_game(game_id, rng), rng) if len(game.legal_moves()) > 1
    ]
    for game in rng.sample(choices, 8):
        [player] = game.players_to_act
        twin = reloaded(
            game, with_hidden_cards_shuffled(game, player, rng), seed=rng.getrandbits(32)
        )
        chosen = cardrules.suggest_move(game, seed=3, budget=1000)
        assert game.validate(chosen) is None
        assert cardrules.suggest_move(twin, seed=3, budget=1000) == chosen


def test_the_seed_decides_among_moves_that_look_alike():
    game = cardrules.new_game("battle_line", seed=1)
    assert len({cardrules.suggest_move(game, seed=seed, budget=200) for seed in range(6)}) > 1


@pytest.mark.parametrize("budget", [1, 2, 5, 60])
def test_any_budget_gives_a_legal_move(budget):
    game = cardrules.new_game("yubokumin", 2, seed=1).apply("place AS 0,0")
    assert game.validate(cardrules.suggest_move(game, budget=budget)) is None


def test_a_win_that_takes_two_moves_is_found():
    hands = [{"cards": ["2S", "3C"]}, {"cards": ["AH"]}, {"cards": ["KH"]}]
    game = cardrules.new_game("daifugo", position={"hands": hands}, jokers=0, deals=3)
    assert {str(cardrules.suggest_move(game, seed=s, budget=500)) for s in range(5)} == {"play 2S"}
