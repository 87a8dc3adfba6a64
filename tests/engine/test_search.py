"""What the search promises in every game. Each game's own sense is tested beside its rules."""

import random

import pytest

import cardrules
from cardrules.authoring.strategy import Dice, Search, Strategy
from cardrules.core.json_reader import JsonReader
from cardrules.core.options import Settings
from cardrules.core.players import NO_PLAYERS
from cardrules.game import moment_of
from cardrules.plugin import BoardStrategy
from cardrules.referee.match import Match, Variant
from cardrules.referee.moment import Moment
from cardrules.referee.start import set_up
from cardrules.search import choosing
from cardrules.search.playouts import play_out
from cardrules.testing.positions import twin, with_hidden_cards_shuffled
from cardrules.testing.random_games import playout, random_game
from tests.engine.plugins.high_card import HighCard
from tests.support.random_games import GAME_IDS


def high_card_game(game_type):
    definition = game_type.definition()
    match = Match(Variant(definition, Settings(definition.listing.options, 2, {})), bytes(32), "")
    position = {"hands": [{"cards": ["2S", "5S", "8S"]}, {"hidden": 3}], "stock": {"hidden": 4}}
    state = set_up(match, JsonReader(position, "position", definition.position_fields))
    return cardrules.Game(Moment(match, 0, state, NO_PLAYERS))


def choices(game_id, rng, count, absences=0.0):
    """Moments of a random game under random options, each with a player who has a choice."""
    found = [
        (game, player)
        for game in playout(random_game(game_id, rng), rng, absences)
        for player in game.players_to_act
        if len(game.legal_moves(player)) > 1
    ]
    return rng.sample(found, min(count, len(found)))


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.long
def test_the_choice_does_not_change_with_cards_that_the_player_cannot_see(game_id):
    rng = random.Random(game_id)
    for game, player in choices(game_id, rng, 4) + choices(game_id, rng, 4):
        other = twin(game, with_hidden_cards_shuffled(game, player, rng))
        chosen = cardrules.suggest_move(game, player, seed=3, budget=1000)
        assert cardrules.suggest_move(other, player, seed=3, budget=1000) == chosen


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.long
def test_every_move_simulated_or_chosen_is_legal_under_any_options_and_absences(
    game_id, monkeypatch
):
    def checked_playout(strategy, guess, secret, first, dice):
        definition, state = strategy.search.definition, guess
        move = first
        for _ in range(30):
            assert move in definition.legal_moves(state)
            state = definition.apply(state, move, secret, None)
            definition.verify(state)
            if strategy.search.has_ended(state):
                break
            move = strategy.playout_move(state, dice)
        strategy.search.budget -= 100
        return state

    monkeypatch.setattr(choosing, "play_out", checked_playout)
    rng = random.Random(game_id)
    for _ in range(6):
        for game, player in choices(game_id, rng, 3, absences=0.1):
            assert cardrules.suggest_move(game, player, budget=250) in game.legal_moves(player)


def test_each_of_several_players_to_act_gets_a_move_of_their_own():
    hands = [{"cards": hand.split()} for hand in ("3S 9C", "KD QC", "3H 3D")]
    position = {"hands": hands, "phase": "PHASE_PLAY"}
    game = cardrules.new_game("seven_bridge", position=position, claim_window=True, seed=1)
    game = game.apply("discard 3S")
    assert game.players_to_act == [1, 2]
    assert [str(cardrules.suggest_move(game, player)) for player in (1, 2)] == ["pass", "pon 3H 3D"]


def test_a_resigned_player_passes_in_every_playout():
    hands = [{"cards": hand.split()} for hand in ("KS 4C", "2H 2D", "9H")]
    game = cardrules.new_game("daifugo", position={"hands": hands}, jokers=0, deals=1)

    def values(game):
        moment, secret = moment_of(game), bytes(32)
        search = Search(moment.match.definition, moment.state, secret, moment.resigned, 1000)
        strategy, king = Strategy(search), game.resolve("play KS")
        ends = [play_out(strategy, moment.state, secret, king, Dice(n)) for n in range(1, 20)]
        return [strategy.value(end) for end in ends]

    assert min(values(game)) < 1 <= min(values(game.resign(1)))


def test_a_resigned_player_wins_no_playout():
    hands = [{"cards": hand.split()} for hand in ("4C", "2H 3D", "9H 8D")]
    position = {"hands": hands, "scores": [0, 50, 0]}
    game = cardrules.new_game("daifugo", position=position, deals=1).resign(1)
    moment, secret = moment_of(game), bytes(32)
    search = Search(moment.match.definition, moment.state, secret, moment.resigned, 1)
    *_, end = playout(game, random.Random(1))
    assert search.share_of_win(moment_of(end).state) == 1


def test_the_seed_decides_among_moves_that_look_alike():
    game = cardrules.new_game("battle_line", seed=1)
    chosen = [cardrules.suggest_move(game, seed=seed, budget=1) for seed in (0, *range(8))]
    assert chosen[0] == chosen[1]
    assert len(set(chosen)) > 1


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.parametrize("budget", [1, 2, 5, 60])
def test_any_budget_gives_a_legal_move(game_id, budget):
    [(game, player)] = choices(game_id, random.Random(budget), 1)
    assert game.validate(cardrules.suggest_move(game, player, budget=budget), player) is None


@pytest.mark.parametrize("budget", [1, 10, 300])
def test_a_game_without_a_strategy_simulates_no_more_moves_than_the_budget(budget, monkeypatch):
    played = []
    play = HighCard.play
    monkeypatch.setattr(HighCard, "play", lambda *move: played.append(play(*move)))
    cardrules.suggest_move(high_card_game(HighCard), budget=budget)
    assert budget // 10 <= len(played) <= budget


@pytest.mark.parametrize("favourite", ["2S", "8S"])
def test_a_plug_ins_strategy_is_followed(favourite):
    class Stubborn(BoardStrategy):
        horizon = 1

        def appeal(self, board, player, action):
            return action.cards == (favourite,)

        def value(self, board, player):
            return board.chosen[player] == ["5S"]

    class Advised(HighCard):
        strategy = Stubborn

    game = high_card_game(Advised)
    assert str(cardrules.suggest_move(game, budget=1)) == f"choose {favourite}"
    assert str(cardrules.suggest_move(game, budget=500)) == "choose 5S"


def test_a_win_that_takes_two_moves_is_found():
    hands = [{"cards": ["2S", "3C"]}, {"cards": ["AH"]}, {"cards": ["KH"]}]
    game = cardrules.new_game("daifugo", position={"hands": hands}, jokers=0, deals=3)
    assert {str(cardrules.suggest_move(game, seed=s, budget=500)) for s in range(5)} == {"play 2S"}
