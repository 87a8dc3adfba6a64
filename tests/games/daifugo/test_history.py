"""What the search learns from a deal's public events."""

import random
from statistics import fmean

import pytest

import cardrules
from cardrules.authoring.strategy import Dice, Search
from cardrules.core.cards import naturals, size
from cardrules.core.players import NO_PLAYERS
from cardrules.game import moment_of
from cardrules.games.daifugo.bot.history import turns_before
from cardrules.games.daifugo.rules import trick
from cardrules.games.daifugo.rules.ranks import JACK, highest_rank
from cardrules.testing.random_games import playout, random_game


def played(hands, moves, **options):
    position = {"hands": [{"cards": hand.split()} for hand in hands]}
    game = cardrules.new_game("daifugo", position=position, jokers=0, **options)
    history = []
    for move in moves:
        game = game.time_out() if move == "timeout" else game.apply(move)
        history += game.events
    return game, history


def guessed_hands(game, history, count):
    view = game.view(game.players_to_act[0])
    for seed in range(1, count + 1):
        moment = moment_of(
            cardrules.new_game("daifugo", rules=game.rules, position=view, seed=seed)
        )
        definition, state = moment.match.definition, moment.state
        search = Search(definition, state, bytes(32), NO_PLAYERS, 1)
        search.history = history
        yield definition.strategy(search, state).plausible(state, Dice(seed * 7919)).hands


def test_a_pass_in_an_earlier_trick_tells_that_a_last_card_is_weak():
    def could_have_gone_out(game, history):
        return fmean(highest_rank(hands[1]) > JACK for hands in guessed_hands(game, history, 60))

    hands = ["JS 3H 4H", "5D", "QS KS AS 2S 6C 7C 9C"]
    then = ["play 2S", "pass", "pass", "play 9C"]
    game, history = played(hands, ["play JS", "pass", *then])
    assert could_have_gone_out(game, history) < could_have_gone_out(game, []) / 2
    # A pass that the referee made tells nothing.
    late = played(hands, ["play JS", "timeout", *then])
    assert could_have_gone_out(*late) > could_have_gone_out(game, []) * 0.75


@pytest.mark.long
def test_with_the_history_more_of_the_hidden_cards_are_guessed_right():
    right = {True: 0, False: 0}
    for seed in range(12):
        game = cardrules.new_game("daifugo", preset="uecda", seed=seed)
        history = list(game.events)
        for _ in range(45):
            game = game.apply(cardrules.suggest_move(game, budget=1))
            history += game.events
        true = moment_of(game).state.hands
        for is_told in right:
            for hands in guessed_hands(game, history if is_told else [], 10):
                right[is_told] += sum(map(size, map(naturals, map(int.__and__, hands, true))))
    assert right[True] > 1.05 * right[False]


@pytest.mark.long
@pytest.mark.parametrize("seed", range(12))
def test_any_true_history_is_read_whole_or_from_any_point(seed):
    rng, history, orders = random.Random(seed), [], {}
    for count, game in enumerate(playout(random_game("daifugo", rng), rng, absences=0.02)):
        history += game.events
        state = moment_of(game).state
        if game.finished or count > 150:
            break
        # A play's cards are played once in a deal, so they name its turn.
        for move in game.legal_moves()[:200]:
            orders[state.deal, move.cards] = trick.lower_is_stronger(state)
        if count % 7 == 0:
            for part in (history, history[rng.randrange(len(history)) :]):
                for turn in turns_before(state, part):
                    if part is history and turn.play and naturals(turn.play.cards):
                        known = orders.get((state.deal, turn.play.cards), turn.is_reversed)
                        assert turn.is_reversed == known


@pytest.mark.parametrize(
    ("history", "cause"),
    [
        ("passed", "history: must be a list of events"),
        (["play 3S"], r"history\[0\]: must be an event"),
        ([{"passed": 3}], r"history\[0\].passed: must be an object"),
        ([{"passed": {"player": 9}}], "player: must be a whole number from 0 to 2"),
        ([{"cardsPlayed": {"cards": ["1X"]}}], r"history\[0\].cardsPlayed.cards: "),
        ([{"cardsPlayed": {"cards": ["QS"]}}], "has QS, which this deal has not played"),
        ([{"cardsPlayed": {"cards": ["JS"]}}] * 2, r"history\[1\].cardsPlayed: has JS"),
    ],
)
def test_a_history_that_cannot_be_true_is_refused(history, cause):
    game, _ = played(["JS 3H 4H", "5D", "QS KS"], ["play JS", "pass", "pass"])
    with pytest.raises(cardrules.InvalidArgument, match=cause):
        cardrules.suggest_move(game, history=history, budget=1)
