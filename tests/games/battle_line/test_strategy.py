"""The search's sense of Battle Line."""

import random

import cardrules
from tests.games.battle_line.test_game import flag, pile, start


def suggested(game):
    return str(cardrules.suggest_move(game, budget=1))


def test_the_smallest_budget_completes_a_straight_flush():
    game = start(hands=[pile("KS 2H 7D"), pile("2C")], flags=[flag("JS QS", "9H 9D")])
    assert suggested(game) == "play KS 0"


def test_a_useless_card_goes_to_a_flag_that_is_lost():
    flags = [flag("2S 9H", "JH QH KH"), flag("5D 6D")] + [{"owner": at % 2} for at in range(5)]
    assert suggested(start(hands=[pile("KC"), pile("2C")], flags=flags)) == "play KC 0"


def test_only_a_beginner_waits_for_a_card_that_is_on_the_table():
    """The 4♠ and 7♠ are gone, so flag 0 can have no more than a flush."""
    flags = [flag("5S 6S", "2H 9D"), flag("", "7S 4S")]
    game = start(hands=[pile("KS"), pile("2C")], flags=flags)
    assert suggested(game) != "play KS 0"
    assert str(cardrules.suggest_move(game, budget=1000)) == "play KS 0"


def test_it_claims_what_it_can_before_it_ends_the_turn():
    game = start({"manual_claims": True}, flags=[flag("JH QH KH")], played=True)
    assert suggested(game) == "claim 0"


def test_the_smallest_budget_beats_random_play():
    rng, wins = random.Random(1), 0
    for seed in range(10):
        game = cardrules.new_game("battle_line", seed=seed, jokers=seed % 2 == 1)
        while not game.finished:
            mine = game.players_to_act == [0]
            game = game.apply(suggested(game) if mine else rng.choice(game.legal_moves()))
        wins += game.winners == [0]
    assert wins >= 9
