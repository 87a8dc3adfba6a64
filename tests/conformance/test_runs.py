"""What a run asks, how it shrinks, and how it treats known failures."""

import json
import re
from itertools import filterfalse

import pytest

import cardrules
from cardrules_conformance.checks import suite_checks
from cardrules_conformance.common import CannotCheck
from cardrules_conformance.engine import games
from cardrules_conformance.known_failures import read_known_failures
from cardrules_conformance.play.explorer import stages
from cardrules_conformance.run import Verdict
from cardrules_conformance.scope import changed_rules, scope_of
from tests.conformance.engine_adapter import answer
from tests.conformance.running import Changed, failed, of_the_first_edition, outcome_of
from tests.support.random_games import GAME_IDS

A_CASE = "daifugo/case/a-single-needs-a-stronger-rank"


def without(word):
    def change(question, answer):
        return answer | {"legal": [move for move in answer.get("legal", []) if word not in move]}

    return Changed(change)


def verdicts(outcome):
    return {result.id: result.verdict for result in outcome.results}


@pytest.mark.parametrize(
    ("game", "preset", "rules", "players"),
    [
        ("daifugo", "basic", [], {3, 4, 5, 6}),
        ("daifugo", "uecda", [], {5}),
        ("seven_bridge", "local", ["deals=3"], {2, 3, 4, 5, 6}),
        ("yubokumin", None, ["teams=true"], {4}),
    ],
)
@pytest.mark.long
def test_an_engine_with_one_set_of_rules_is_asked_about_no_other(game, preset, rules, players):
    scope = scope_of(game, preset, rules)
    own = scope.rules_to_send(scope.rules)
    adapter = Changed(lambda q, _: of_the_first_edition(q, answer(q | {"rules": own})))
    outcome = outcome_of(adapter, game, preset, rules, turns=50)
    assert outcome.exit_code == 0
    assert any("/case/" in result.id for result in outcome.results)
    assert all(question["rules"] == own for question in adapter.asked)
    assert {len(question["position"]["hands"]) for question in adapter.asked} == players


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.long
def test_without_a_preset_seeded_play_tries_every_option(game):
    adapter = Changed()
    assert failed(outcome_of(adapter, game, turns=100, only=["play"])) == []
    tried = {
        option.name
        for question in adapter.asked
        for option in games()[game].options
        if question["rules"].get(option.json_name, option.default) != option.default
    }
    assert tried == {option.name for option in games()[game].options}


@pytest.mark.parametrize(
    ("game", "preset"), [(game, each.name) for game in GAME_IDS for each in games()[game].presets]
)
@pytest.mark.long
def test_under_a_preset_nothing_names_or_needs_a_rule_that_is_off(game, preset):
    scope = scope_of(game, preset, refusals=True)
    off = [option for option in games()[game].options if not scope.rules[option.json_name]]
    checks = list(suite_checks(scope))
    assert sum(check.rule is not None for check in checks) >= 5
    for check in checks:
        words = re.sub(r"[_ -]", " ", check.title)
        assert [o.name for o in off if re.search(rf"\b{o.name.replace('_', ' ')}\b", words)] == []
    played = [question for stage in stages(scope, 0, 40).values() for question in stage]
    for question in played + [question for check in checks for question in check.questions]:
        assert question.game.rules == scope.rules
        refusals = [question.game.validate(move, player) for player, move in question.attempts]
        assert "NOT_IN_THESE_RULES" not in [each.rule for each in refusals if each]


@pytest.mark.long
def test_basic_daifugo_needs_no_code_for_revolutions_or_wild_jokers():
    def knows_neither(question, _):
        assert "JK=" not in json.dumps(question)
        position = question.get("position")
        return answer(question | {"position": position and position | {"revolution": False}})

    outcome = outcome_of(Changed(knows_neither), "daifugo", "basic", turns=100, refusals=True)
    assert (failed(outcome), outcome.exit_code) == ([], 0)


def test_a_wrong_leader_is_not_put_down_to_a_rule_that_is_off():
    def lowest_number_leads(question, right):
        phases = [each.get("position", {}).get("phase") for each in (question, right)]
        if phases == ["PHASE_TAX", "PHASE_PLAY"]:
            right["position"]["turn"] = 0
        return right

    outcome = outcome_of(Changed(lowest_number_leads), "daifugo", "basic", only=["case"])
    titles = [result.title for result in outcome.results if result.is_bad]
    assert titles
    assert [title for title in titles if "lead_card" in title] == []


def test_rules_are_read_as_people_type_them():
    typed = [
        "Eight-Cut",
        " ＲＥＶＯＬＵＴＩＯＮ＝Ｙｅｓ",
        "leadCard=♦3",
        "points=[3, 1, 0]",
        "deals = 2",
    ]
    scope = scope_of("Daifugō", "Basic", typed)
    written = changed_rules(scope.game, "basic", scope.rules)
    assert set(written) == {
        "eight_cut=true",
        "revolution=true",
        "lead_card=3D",
        "points=3,1,0",
        "deals=2",
    }
    assert scope.players == (3,)
    assert scope_of("daifugo", "basic", written) == scope


@pytest.mark.long
def test_a_difference_is_shrunk_to_its_cause():
    def has_a_joker_in_a_sequence(move):
        return "JK=" in move and len({word[-1] for word in move.split()[1:]}) == 1

    def change(question, answer):
        return answer | {
            "legal": [*filterfalse(has_a_joker_in_a_sequence, answer.get("legal", []))]
        }

    outcome = outcome_of(Changed(change), "daifugo", turns=150, only=["play"])
    [result] = outcome.results
    game = result.difference.game
    assert set(changed_rules("daifugo", "basic", game.rules)) <= {
        "wild_jokers=true",
        "jokers=2",
    }
    assert sorted(len(hand.get("cards", [])) for hand in result.position["hands"])[-2:] == [1, 3]
    assert game.players == 2
    assert cardrules.new_game("daifugo", rules=game.rules, position=result.position, seed=0) == game


def test_shrinking_keeps_to_the_rules_and_players_given():
    adapter = without("pass")
    outcome_of(adapter, "daifugo", "popular", [], 4, turns=20, only=["play"])
    later = [question for question in adapter.asked[1:] if "position" in question]
    asked = {(json.dumps(q["rules"]), len(q["position"]["hands"])) for q in later}
    assert asked == {(json.dumps(scope_of("daifugo", "popular").rules), 4)}


def test_what_is_unsupported_is_counted_and_all_of_it_is_no_pass():
    only_legal = Changed(lambda q, a: a if q["ask"] == "legal" else {"unsupported": True})
    outcome = outcome_of(only_legal, "battle_line", turns=10, only=["play"])
    assert (outcome.exit_code, outcome.answered, outcome.unsupported > 0) == (0, 20, True)
    outcome = outcome_of(Changed(lambda q, a: {"unsupported": True}), "battle_line", turns=10)
    assert (outcome.exit_code, set(verdicts(outcome).values())) == (2, {Verdict.SKIPPED})
    assert outcome_of(Changed(), "battle_line", only=["nothing"]).exit_code == 2


@pytest.mark.long
def test_known_failures_must_fail_and_hide_nothing_else():
    known = frozenset([A_CASE, "daifugo/play/missing-pass", "yubokumin/play/missing-place"])
    plan = {"turns": 30, "only": [A_CASE, "play"], "known": known}
    outcome = outcome_of(without("pass"), "daifugo", **plan)
    assert outcome.exit_code == 0
    assert list(verdicts(outcome).values()).count(Verdict.KNOWN_FAILURE) == 2
    mended = outcome_of(Changed(), "daifugo", **plan)
    assert mended.exit_code == 1
    assert list(verdicts(mended).values()).count(Verdict.UNEXPECTED_PASS) == 2
    worse = outcome_of(without("p"), "daifugo", **plan)
    assert verdicts(worse)["daifugo/play/missing-play"] is Verdict.FAILED


def test_a_known_failure_that_is_not_in_the_suite_is_an_error():
    outcome = outcome_of(Changed(), "daifugo", known=frozenset([A_CASE + "x"]))
    assert (outcome.exit_code, A_CASE + "x" in outcome.error) == (2, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_known_failures_are_read_as_people_save_them(tmp_path, encoding, newline):
    lines = [
        "# 既知の不具合",
        "",
        f"  {A_CASE}\t# 革命",
        "ｄａｉｆｕｇｏ／Play／missingーpass\u3000",
    ]
    (tmp_path / "known").write_bytes(newline.join(lines).encode(encoding))
    assert read_known_failures(tmp_path / "known") == {A_CASE, "daifugo/play/missing-pass"}


def test_a_line_that_is_no_id_is_named(tmp_path):
    (tmp_path / "known").write_text(f"{A_CASE}\nfix this later\n")
    with pytest.raises(CannotCheck, match="line 2: 'fix this later' is not an id"):
        read_known_failures(tmp_path / "known")


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("３ｘ２：Ｃｕｔ、 k : reverse,", "3x2:cut,K:reverse"),
        ('[{"rank": "10", "effect": "skip"}]', "10:skip"),
        (
            '[{"rank": "3", "effect": "cut", "name": "3切り, 改"}]',
            '[{"rank":"3","count":0,"effect":"cut","name":"3切り, 改"}]',
        ),
    ],
)
def test_card_effects_are_read_and_written_as_a_rule(typed, written):
    scope = scope_of("daifugo", "basic", [f"card_effects={typed}"])
    assert changed_rules("daifugo", "basic", scope.rules) == [f"card_effects={written}"]
    assert (scope.edition, scope_of("daifugo", "basic", [f"card_effects={written}"])) == (3, scope)
