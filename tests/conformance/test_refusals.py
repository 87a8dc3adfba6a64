"""Asking an adapter to validate moves."""

import json

import pytest

from cardrules.registry import find_game
from cardrules_conformance.play.explorer import stages
from cardrules_conformance.scope import scope_of
from tests.conformance.running import (
    Changed,
    adapter,
    conform,
    failed,
    in_a_shell,
    outcome_of,
    repeat_commands,
)
from tests.support.random_games import GAME_IDS


def validating(change):
    return Changed(lambda q, answer: change(answer) if q["ask"] == "validate" else answer)


def play(adapter, game, refusals=True):
    return outcome_of(adapter, game, turns=10, only=["play"], refusals=refusals)


def test_without_the_flag_nothing_is_validated():
    lax = validating(lambda answer: {"legal": True})
    assert failed(play(lax, "daifugo", refusals=False)) == []
    assert "validate" not in {question["ask"] for question in lax.asked}


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.parametrize("rule", ["CARD_NOT_HELD", "NOT_YOUR_TURN"])
@pytest.mark.long
def test_a_check_that_lacks_one_rule_fails(game, rule):
    lax = validating(lambda answer: {"legal": True} if answer.get("rule") == rule else answer)
    assert failed(play(lax, game)) == [f"{game}/play/accepted-{rule.lower().replace('_', '-')}"]


def test_a_check_that_refuses_everything_fails():
    strict = validating(lambda answer: {"legal": False})
    assert failed(play(strict, "yubokumin")) == ["yubokumin/play/rejected-place"]


def test_the_rule_is_optional_and_compared_if_given():
    assert failed(play(validating(lambda a: {"legal": a["legal"]}), "yubokumin")) == []
    renamed = validating(lambda a: a | {"rule": "MINE"} if a.get("rule") == "NOT_YOUR_TURN" else a)
    assert failed(play(renamed, "yubokumin")) == ["yubokumin/play/other-rule-than-not-your-turn"]


@pytest.mark.parametrize("answer", [{"legal": []}, {"legal": "false"}, {"legal": 0}, {}])
def test_a_verdict_that_is_not_true_or_false_is_no_pass(answer):
    outcome = play(validating(lambda _: answer), "battle_line")
    assert (outcome.exit_code, '"legal": true or false' in outcome.error) == (2, True)


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.long
def test_near_misses_alone_break_nearly_every_rule_and_are_all_readable(game):
    broken = {
        violation.rule
        for stage in stages(scope_of(game, refusals=True), 0, 200).values()
        for question in stage
        for player, move in question.attempts
        if (violation := question.game.validate(move, player))
    }
    codes = {code.rule for code in find_game(game).listing.refusals}
    assert len(broken & codes) >= 0.6 * len(codes)
    assert not broken & {"UNREADABLE_MOVE", "AMBIGUOUS_MOVE"}


@pytest.mark.long
def test_an_accepted_move_is_reported_with_our_reason_and_can_be_repeated(tmp_path):
    command = adapter(tmp_path, 'a = {"legal": True} if a.get("rule") == "NOT_YOUR_TURN" else a')
    flags = "--game=seven_bridge", "--only=play", "--turns=10", "--json", tmp_path / "report.json"
    result = conform("--exec", command, "--refusals", *flags)
    assert (result.returncode, "  NOT_YOUR_TURN: " in result.stdout) == (1, True)
    [entry] = json.loads((tmp_path / "report.json").read_text())["results"]
    tried = entry["difference"]["validate"]
    assert f"Player {tried['player']} tries `{tried['move']}`:" in result.stdout
    assert len(entry["difference"]["position"]["hands"]) == 2
    [again] = repeat_commands(result.stdout)
    assert in_a_shell(again).returncode == 1
    adapter(tmp_path, "pass")
    assert in_a_shell(again).returncode == 0
