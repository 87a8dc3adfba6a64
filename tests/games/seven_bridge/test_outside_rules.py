"""House rules from another package, written with the hooks that every game has."""

import random

import pytest

import cardrules
from cardrules import registry
from cardrules.authoring.fields import Lifetime
from cardrules.authoring.rule_fields import Counter
from cardrules.core.cards import common
from cardrules.games.seven_bridge.rules.hooks import SevenBridgeRule
from cardrules.games.seven_bridge.rules.moves import DISCARD, PON
from cardrules.games.seven_bridge.rules.ranks import SEVENS
from cardrules.plugin import RefusalCode, Switch, Text

GAME = "seven_bridge"
WORDS = Text("Outside", "外部")
OPTION = Switch("outside", WORDS, WORDS)
BARRED = RefusalCode("BARRED", "The rule bars it.", "禁止。").sentence("Not that.", "だめです。")


class SevensStay(SevenBridgeRule):
    def forbids(self, state, move):
        return BARRED.about() if move.verb is DISCARD and common(move.cards, SEVENS) else None


class NoPon(SevenBridgeRule):
    def forbids(self, state, move):
        return BARRED.about() if move.verb is PON else None


@pytest.fixture
def start(monkeypatch):
    def start(rule, *hands, position=None, **arguments):
        games = tuple(g.with_rule(rule) if g.listing.id == GAME else g for g in registry.GAMES)
        monkeypatch.setattr(registry, "built_in_games", lambda: games)
        if hands:
            piles = [{"cards": hand.split()} for hand in hands]
            position = {"hands": piles, "phase": "PHASE_PLAY"} | (position or {})
        arguments = {"seed": 0, "outside": True} | arguments
        return cardrules.new_game(GAME, position=position, **arguments)

    return start


def listed(game):
    return [str(move) for move in game.legal_moves()]


def prompt(game, language="en"):
    return game.view(game.players_to_act[0], explain=True, language=language)["facts"]["prompt"]


def test_a_forbidden_discard_is_neither_listed_nor_accepted(start):
    game = start(SevensStay(OPTION), "7H 9C", "KD")
    assert listed(game) == ["meld 7H", "discard 9C"]
    assert game.validate("discard 7H").rule == "BARRED"
    assert game.validate("discard 7S").rule == "CARD_NOT_HELD"
    assert prompt(game) == "You may meld. Discard a card to end your turn."
    assert "discard 7H" in listed(start(SevensStay(OPTION), "7H 9C", "KD", outside=False))


def test_an_absent_player_who_draws_a_seven_discards_another_card(start):
    position = {"phase": "PHASE_TAKE", "stock": {"cards": ["7S"]}}
    game = start(SevensStay(OPTION), "9C KC", "KD", position=position).time_out()
    assert game.events[-1] == {"discarded": {"player": 0, "card": "9C"}}


def test_a_hand_of_sevens_must_be_melded_and_a_time_out_does_so(start):
    game = start(SevensStay(OPTION), "7H 7S", "KD")
    assert (prompt(game), prompt(game, "ja")) == ("You must meld.", "メルドをしてください。")
    ended = game.time_out()
    assert (ended.finished, ended.winners) == (True, [0])


def test_nothing_is_forbidden_where_two_rules_would_leave_no_move(start):
    game = start(SevensStay(OPTION), "7H", "KD", discard_to_go_out=True)
    assert listed(game) == ["meld 7H", "discard 7H"]
    assert game.validate("discard 7H") is None
    assert game.time_out().finished


def test_a_player_whose_pon_is_forbidden_is_not_asked(start):
    hands = "4H 9C", "KD", "4S 4D 2C"
    assert start(NoPon(OPTION), *hands, outside=False).apply("discard 4H").players_to_act == [2]
    assert start(NoPon(OPTION), *hands).apply("discard 4H").players_to_act == [1]


def test_the_bot_discards_no_seven_in_its_suggestions_or_its_playouts(start):
    discarded = set()

    class Watched(SevensStay):
        def after_move(self, before, move, state, events):
            if move.verb is DISCARD:
                discarded.add(str(move).split()[1][0])

    for seed in range(4):
        game = start(Watched(OPTION), players=3, seed=seed).apply("draw")
        assert cardrules.suggest_move(game, seed=seed, budget=1500) in game.legal_moves()
    assert discarded == set("A2345689JQK1")


@pytest.mark.parametrize("players", [2, 4, 6])
def test_games_under_the_rule_end_with_no_seven_discarded(start, players):
    rng = random.Random(players)
    game = start(SevensStay(OPTION), players=players, deals=2, jokers=1, reshuffles=0)
    while not game.finished:
        game = game.time_out() if rng.random() < 0.5 else game.apply(rng.choice(game.legal_moves()))
        assert not [
            e for e in game.events if e.get("discarded", {}).get("card", "").startswith("7")
        ]


def test_a_rule_scores_by_a_field_that_outlasts_the_deal(start):
    option = Switch("outside", WORDS, WORDS)
    moves_made = Counter("movesMade", Lifetime.MATCH, option)

    class BonusForPatience(SevenBridgeRule):
        def after_move(self, before, move, state, events):
            moves_made.set(state, moves_made.get(state) + 1)

        def deal_points(self, state, usual):
            return [points + moves_made.get(state) for points in usual]

    game = start(BonusForPatience(option, fields=[moves_made]), "7H 9C", "KD", deals=2)
    game = game.apply("meld 7H").apply("discard 9C")
    assert (game.scores, game.view()["extra"]) == ([1, -9], {"movesMade": 2})
