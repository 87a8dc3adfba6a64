"""The values of moves, and the endings in which the search proves them."""

import random

import pytest

import cardrules
from cardrules.plugin import BoardStrategy
from cardrules.testing.positions import twin, with_hidden_cards_shuffled
from cardrules.testing.random_games import playout
from tests.engine.plugins.high_card import HighCard
from tests.engine.test_search import choices, high_card_game
from tests.support.random_games import GAME_IDS


def daifugo(*hands, **options):
    position = {"hands": [{"cards": hand.split()} for hand in hands]}
    return cardrules.new_game("daifugo", position=position, deals=1, **options)


def proved(game, **asked):
    weighed = cardrules.weigh_moves(game, **{"candidates": 16, "budget": 1000} | asked)
    return {str(one.move): one.value for one in weighed if one.is_certain}


def share_by_brute_force(game, player):
    if game.finished:
        return (player in game.winners) / len(game.winners)
    best = max if game.players_to_act[0] == player else min
    return best(share_by_brute_force(game.apply(move), player) for move in game.legal_moves())


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.long
def test_candidates_come_best_first_with_the_compared_move_from_the_view_alone(game_id):
    rng = random.Random(game_id)
    for (game, player), count in zip(choices(game_id, rng, 3), (0, 2, 16), strict=False):
        legal = game.legal_moves(player)
        asked = {"candidates": count, "compare": rng.choice(legal), "budget": 1000}
        weighed = cardrules.weigh_moves(game, player, **asked)
        moves, values = [one.move for one in weighed], [one.value for one in weighed]
        assert asked["compare"] in moves
        assert min(count, len(legal)) <= len(set(moves)) == len(moves) <= max(2, count)
        assert [1, *values, 0] == sorted([1, *values, 0], reverse=True)
        other = twin(game, with_hidden_cards_shuffled(game, player, rng))
        assert cardrules.weigh_moves(other, player, **asked) == weighed


def test_weighing_keeps_to_the_budget(monkeypatch):
    played = []
    play = HighCard.play
    monkeypatch.setattr(HighCard, "play", lambda *move: played.append(play(*move)))
    assert len(cardrules.weigh_moves(high_card_game(HighCard), candidates=16, budget=300)) == 3
    assert 30 <= len(played) <= 300


def test_an_ending_for_two_is_solved_under_the_house_rules():
    hands = ("5S 8D", "5C 9S 9H")
    assert proved(daifugo(*hands)) == {"play 5S": 0, "play 8D": 0}
    assert proved(daifugo(*hands, eight_cut=True)) == {"play 8D": 1, "play 5S": 0}
    assert str(cardrules.suggest_move(daifugo("5S 8D", "5C 8S 8H"), budget=1000)) == "play 8D"


def test_a_way_out_is_sure_only_if_no_unseen_card_could_stop_it():
    assert proved(daifugo("2S 2H 4C", "5D 6D", "7D 9D"))["play 2S 2H"] == 1
    assert "play 2S" not in proved(daifugo("2S 4C", "5D 6D", "7D JK"))
    # Two aces are unseen, but nobody has two cards.
    assert proved(daifugo("3S 3H 4C", "AD", "AH")) == {"play 3S 3H": 1}
    assert proved(daifugo("3S 3H 4C", "AD 5C", "AH")) == {}


def test_a_line_that_ends_in_a_foul_is_no_way_out():
    game = daifugo("2S AS", "5D 6D", "7D 9D", foul_finish=True)
    assert proved(game) == {"play 2S": 1}


def test_in_seven_bridge_going_out_in_this_turn_is_certain():
    def table(hand):
        hands = [{"cards": hand.split()}, {"hidden": 7}, {"hidden": 7}]
        return cardrules.new_game("seven_bridge", position={"hands": hands, "phase": "PHASE_PLAY"})

    game = table("3S 4S 5S 6S 6H 6D KC")
    assert proved(game) == {"meld 3S 4S 5S": 1, "meld 6S 6H 6D": 1}
    assert proved(table("3S 4S 5S 6H 6D KC")) == {}


@pytest.mark.long
@pytest.mark.parametrize(("game_id", "moves_left"), [("battle_line", 3), ("yubokumin", 1)])
def test_the_proved_values_of_a_games_last_moves_are_those_of_brute_force(game_id, moves_left):
    # In this game of Battle Line the stock runs out.
    games = list(playout(cardrules.new_game(game_id, 2, seed=8), random.Random(8)))
    game = games[-1 - moves_left]
    values = proved(game, budget=20_000)
    assert values
    for move, value in values.items():
        assert value == share_by_brute_force(game.apply(move), game.players_to_act[0])


def test_a_plug_in_says_when_its_ending_is_open():
    class Clairvoyant(BoardStrategy):
        def appeal(self, board, player, action):
            return 0

        def is_open_ending(self, board, player):
            return True

    class Open(HighCard):
        strategy = Clairvoyant

    assert proved(high_card_game(HighCard)) == {}
    assert len(proved(high_card_game(Open))) == 3
