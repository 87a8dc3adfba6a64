"""The search's sense of Daifugō."""

import random
from itertools import combinations
from statistics import fmean

import pytest

import cardrules
from cardrules.authoring.strategy import Dice, Search
from cardrules.core.cards import NATURALS, cards_in, size
from cardrules.core.players import NO_PLAYERS
from cardrules.game import moment_of
from cardrules.games.daifugo.rules.ranks import JACK, highest_rank, rank_of, sets_among
from cardrules.search.playouts import play_out


def table(hand, trick="", **rules):
    position = {"hands": [{"cards": hand.split()}, {"hidden": 4}, {"hidden": 4}]}
    if trick:
        position["trick"] = {"cards": trick.split(), "player": 2}
    return cardrules.new_game("daifugo", preset="popular", rules=rules, position=position, seed=1)


def strategy_in(game, budget=1):
    moment = moment_of(game)
    definition, state = moment.match.definition, moment.state
    return definition.strategy(Search(definition, state, bytes(32), NO_PLAYERS, budget), state)


def guesses(position, **rules):
    """Pairs of hands: as dealt at random, and as the strategy would have them."""
    for seed in range(1, 60):
        game = cardrules.new_game("daifugo", position=position, rules=rules, seed=seed)
        moment = moment_of(game)
        dealt = moment.state.hands
        guess = strategy_in(game).plausible(moment.state, Dice(seed * 7919))
        moment.match.definition.verify(guess)
        assert guess.hands[guess.turn] == dealt[guess.turn]
        assert list(map(size, guess.hands)) == list(map(size, dealt))
        assert sum(guess.hands) == sum(dealt)
        yield dealt, guess.hands


def mean_best_ranks(pairs, player):
    return [
        fmean(highest_rank(hands[player]) for hands in side) for side in zip(*pairs, strict=True)
    ]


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


def test_the_smallest_budget_leads_a_weak_set_whole():
    hands = [{"cards": ["4S", "4H", "6C", "6D", "9S", "9H", "2D"]}, *[{"hidden": 13}] * 3]
    game = cardrules.new_game("daifugo", preset="popular", position={"hands": hands}, seed=1)
    assert str(cardrules.suggest_move(game, budget=1)) in ("play 4S 4H", "play 6D 6C", "play 9S 9H")


@pytest.mark.parametrize("tax", [True, False])
def test_guesses_know_that_the_poor_have_paid_their_best(tax):
    position = {"hands": [{"hidden": 13}] * 4, "previousOrder": [0, 1, 2, 3], "turn": 2, "deal": 1}
    before, after = mean_best_ranks(guesses(position, jokers=0, tax=tax), 3)
    assert after < before - 1 if tax else after == pytest.approx(before, abs=0.3)


def test_guesses_know_that_a_player_who_passed_had_no_easy_play():
    def could_have_gone_out(passed):
        hands = [{"hidden": 1}, {"hidden": 13}, {"hidden": 13}, {"hidden": 12}]
        trick = {"cards": ["JS"], "player": 3}
        position = {"hands": hands, "trick": trick, "turn": 1, "passed": passed}
        return fmean(highest_rank(hands[0]) > JACK for _, hands in guesses(position, jokers=0))

    assert could_have_gone_out([0]) < could_have_gone_out([]) / 2


def test_guesses_know_that_a_small_hand_has_shed_its_weak_cards():
    position = {"hands": [{"hidden": 13}, {"hidden": 13}, {"hidden": 13}, {"hidden": 1}]}
    before, after = mean_best_ranks(guesses(position, jokers=0), 3)
    assert after > before + 1


@pytest.mark.parametrize("count", [1, 2, 3, 4, 5])
def test_sets_are_counted_as_by_trying_every_choice_of_cards(count):
    rng = random.Random(count)
    for _ in range(20):
        cards = rng.getrandbits(53) | rng.getrandbits(52)
        ranks = [rank_of(card) for card in cards_in(cards & NATURALS)]
        sets = sum(len(list(combinations(range(ranks.count(r)), count))) for r in set(ranks))
        assert sets_among(cards, count) == sets


def test_it_makes_a_revolution_with_weak_cards_and_not_with_strong_ones():
    def suggested(rest):
        return str(cardrules.suggest_move(table(f"9S 9H 9D 9C {rest}"), budget=1))

    assert suggested("3S 3H 4D 5S 6C") == "play 9S 9H 9D 9C"
    assert suggested("2S 2H AD KS QC") != "play 9S 9H 9D 9C"


def test_a_playout_that_stops_once_the_player_is_out_has_the_value_of_a_whole_one():
    game = table("5S", "4D")
    quick, whole = strategy_in(game, 1000), strategy_in(game, 1000)
    move, state = game.resolve("play 5S"), moment_of(game).state
    value = quick.value(play_out(quick, state, bytes(32), move, Dice(1)))
    assert quick.search.budget == 999
    while not whole.search.has_ended(state):
        state = whole.search.after(state, whole.playout_move(state, Dice(1)))
    assert value == whole.value(state)


def test_a_playout_judges_only_some_of_thousands_of_plays():
    """Other calls wait while it judges. The budget that it spends stands for that time."""
    cards = [rank + suit for rank in ["10", *"3456789JQKA"] for suit in "SHDC"]
    hands = [{"cards": [*cards, "JK", "JK"]}, {"cards": ["2S"]}, {"cards": ["2H"]}]
    rules = {"jokers": 2, "wild_jokers": True, "sequences": True}
    game = cardrules.new_game("daifugo", position={"hands": hands}, rules=rules, seed=1)
    strategy = strategy_in(game, budget=20_000)
    move = strategy.playout_move(moment_of(game).state, Dice(1))
    assert len(game.legal_moves()) > 5000
    assert move in game.legal_moves()
    assert 20_000 - strategy.search.budget < 500


def test_where_a_tax_follows_a_place_is_worth_more_than_its_points():
    def value_of_coming_second(**options):
        hands = [{"cards": hand.split()} for hand in ("5S", "", "4D", "6D")]
        position = {"hands": hands, "finished": [1]}
        game = cardrules.new_game("daifugo", position=position, deals=2, **options)
        return strategy_in(game, 1000).value(moment_of(game.apply("play 5S")).state)

    assert value_of_coming_second() > value_of_coming_second(tax=False)
