"""The search's sense of Daifugō."""

import random
from statistics import fmean

import pytest

import cardrules
from cardrules.core.players import NO_PLAYERS
from cardrules.core.strategy import Dice, Inquiry
from cardrules.game import moment_of
from cardrules.games.daifugo.ranks import highest_rank
from cardrules.search.strategies import strategy_for


def table(hand, trick="", **rules):
    position = {"hands": [{"cards": hand.split()}, {"hidden": 4}, {"hidden": 4}]}
    if trick:
        position["trick"] = {"cards": trick.split(), "player": 2}
    return cardrules.new_game("daifugo", preset="popular", rules=rules, position=position, seed=1)


def can_finish_cleanly(game):
    """Whether some order of plays would, if the others always passed."""
    if game.players_to_act != [0]:
        return can_finish_cleanly(game.time_out())
    held = len(game.view(0)["hands"][0]["cards"])
    return any(
        game.warning(move) is None
        and (len(str(move).split()) - 1 == held or can_finish_cleanly(game.apply(move)))
        for move in game.legal_moves()
    )


@pytest.mark.parametrize("budget", [1, 300])
def test_it_never_fouls_or_leaves_itself_only_fouls_when_it_has_a_clean_way_out(budget):
    rng, tried = random.Random(budget), 0
    for _ in range(25):
        hand = [*rng.sample(["2S", "2H", "8D", "8C", "JK"], rng.randint(1, 3)), "6H"]
        game = table(" ".join(hand), foul_finish=True)
        assert can_finish_cleanly(game)
        while not game.finished and game.view(0)["deal"] == 0 and game.view(0)["hands"][0]["cards"]:
            if game.players_to_act == [0]:
                move = cardrules.suggest_move(game, seed=tried, budget=budget)
                assert game.warning(move) is None, hand
                game, tried = game.apply(move), tried + 1
            else:
                game = game.time_out()
    assert tried >= 50


@pytest.mark.parametrize("budget", [1, 2000])
def test_it_does_not_follow_with_its_only_clean_card(budget):
    game = table("6H 2S", "4D", foul_finish=True)
    assert str(cardrules.suggest_move(game, budget=budget)) == "play 2S"


def test_the_smallest_budget_leads_its_weakest_set_whole():
    game = table("4S 4H 9D QC KH AS AD")
    assert str(cardrules.suggest_move(game, budget=1)) == "play 4S 4H"


@pytest.mark.parametrize("tax", [True, False])
def test_guesses_know_that_the_poor_have_paid_their_best(tax):
    position = {"hands": [{"hidden": 13}] * 4, "previousOrder": [0, 1, 2, 3], "turn": 2, "deal": 1}
    before, after = [], []
    for seed in range(1, 60):
        game = cardrules.new_game("daifugo", position=position, jokers=0, tax=tax, seed=seed)
        moment = moment_of(game)
        inquiry = Inquiry(moment.match.definition, moment.state, bytes(32), NO_PLAYERS, 1)
        before.append(highest_rank(moment.state.hands[3]))
        guess = strategy_for(inquiry).plausible(moment.state, Dice(seed * 7919))
        moment.match.definition.verify(guess)
        after.append(highest_rank(guess.hands[3]))
    assert fmean(after) < fmean(before) - 1 if tax else after == before
