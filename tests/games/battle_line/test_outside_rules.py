"""A house rule from another package, written with the hooks that every game has, in both games."""

import random

import pytest

import cardrules
from cardrules import registry
from cardrules.games.battle_line.rules.hooks import BattleLineRule
from cardrules.games.battle_line_tactics.rules.hooks import TacticsRule
from cardrules.plugin import RefusalCode, Switch, Text

WORDS = Text("Slow start", "ゆっくり")
BARRED = RefusalCode("BARRED", "The rule bars it.", "禁止。").sentence("Not yet.", "まだです。")
RULE_TYPES = {"battle_line": BattleLineRule, "battle_line_tactics": TacticsRule}
# A hand, and a side that no cards can beat.
CARDS = {"battle_line": ("2C 3D", "JS QS KS"), "battle_line_tactics": ("B2 G3", "R8 R9 R10")}


@pytest.fixture(params=RULE_TYPES)
def game_id(request):
    return request.param


@pytest.fixture
def start(game_id, monkeypatch):
    def start(hooks, **arguments):
        rule = type("Outside", (RULE_TYPES[game_id],), hooks)(Switch("outside", WORDS, WORDS))
        games = [
            game.with_rule(rule) if game.listing.id == game_id else game for game in registry.GAMES
        ]
        monkeypatch.setattr(registry, "built_in_games", lambda: tuple(games))
        return cardrules.new_game(game_id, seed=3, outside=True, **arguments)

    return start


def forbidding(is_barred):
    return {"forbids": lambda _, state, move: BARRED.about() if is_barred(move.typed()) else None}


def is_at_an_even_flag(typed):
    return typed.get("play", {}).get("flag", 1) % 2 == 0


def with_a_won_side(game_id):
    hand, side = (cards.split() for cards in CARDS[game_id])
    return {"hands": [{"cards": hand}, {"hidden": 2}], "flags": [{"sides": [{"cards": side}]}]}


def test_a_forbidden_move_is_not_listed_accepted_passive_or_suggested(start, game_id):
    usual = cardrules.new_game(game_id, seed=3)
    game = start(forbidding(is_at_an_even_flag))
    barred = [move for move in usual.legal_moves() if is_at_an_even_flag(move.typed())]
    assert list(game.legal_moves()) == [move for move in usual.legal_moves() if move not in barred]
    assert {game.validate(move).rule for move in barred} == {"BARRED"}
    assert usual.time_out().events[1]["cardPlayed"]["flag"] == 0
    assert game.time_out().events[1]["cardPlayed"]["flag"] == 1
    for seed in range(3):
        assert cardrules.suggest_move(game, seed=seed, budget=200) in game.legal_moves()


@pytest.mark.parametrize("manual_claims", [False, True])
def test_a_game_ends_though_the_rule_would_leave_no_move(start, manual_claims):
    game = start(forbidding(is_at_an_even_flag), manual_claims=manual_claims)
    rng, kinds = random.Random(1), set()
    while not game.finished:
        kinds.add(all(is_at_an_even_flag(move.typed()) for move in game.legal_moves()))
        game = game.time_out() if rng.random() < 0.3 else game.apply(rng.choice(game.legal_moves()))
    assert kinds == {False, True}


def test_the_bot_weighs_its_cards_when_a_claim_is_forbidden(start, game_id):
    position = with_a_won_side(game_id)
    automatic = cardrules.new_game(game_id, position=position)
    game = start(forbidding(lambda typed: "claim" in typed), manual_claims=True, position=position)
    assert game.validate("claim 0").rule == "BARRED"
    for seed in range(5):
        suggested = [cardrules.suggest_move(one, seed=seed, budget=1) for one in (game, automatic)]
        assert suggested[0] == suggested[1]


def test_a_rule_changes_what_the_flags_score(start, game_id):
    hooks = {"deal_points": lambda _, state, usual: [10 * flags for flags in usual]}
    game = start(hooks, position=with_a_won_side(game_id))
    assert list(game.time_out().scores) == [10, 0]


@pytest.mark.parametrize("game_id", ["battle_line_tactics"])
def test_after_two_passes_the_points_of_a_rule_decide_and_are_told(start):
    hooks = {"deal_points": lambda _, state, usual: [usual[0], usual[1] + 5]}
    game = start(hooks, position={"hands": [{}, {}], "flags": [{"owner": 0}], "passes": 1})
    ended = game.apply("pass")
    assert ended.winners == [1]
    assert "wins with 5 points" in ended.explained_events()[-1]["text"]
