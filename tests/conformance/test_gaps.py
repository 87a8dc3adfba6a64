"""Saying what was not checked."""

import json
from xml.etree import ElementTree

import pytest

from tests.conformance.running import Changed, adapter, conform, outcome_of

UNSUPPORTED = {"unsupported": True}


def without(answer, name):
    return {key: value for key, value in answer.items() if key != name}


def without_field(name):
    def change(question, answer):
        if "position" in answer:
            answer["position"].pop(name)
        return answer

    return change


def without_first_complete(question, answer):
    for flag in answer.get("position", {}).get("flags", []):
        flag.pop("firstComplete", None)
    return answer


def skipping(is_skipped):
    return lambda question, answer: UNSUPPORTED if is_skipped(question) else answer


@pytest.mark.parametrize(
    ("game", "change", "gaps"),
    [
        ("battle_line", lambda q, a: a, {}),
        ("battle_line", without_field("stock"), {"fields": ["stock"]}),
        ("battle_line", without_first_complete, {"fields": ["flags.firstComplete"]}),
        ("battle_line", skipping(lambda q: q["ask"] == "apply"), {"apply": ["apply"]}),
        ("battle_line", skipping(lambda q: q["ask"] == "validate"), {"validate": ["validate"]}),
        ("seven_bridge", lambda q, a: without(a, "deals"), {"deal": ["deal"]}),
        (
            "yubokumin",
            lambda q, a: without(a, "status"),
            {
                "results": ["status.finished", "status.scores", "status.winners"],
                "codes": ["status.endReason"],
            },
        ),
    ],
)
@pytest.mark.long
def test_what_an_adapter_leaves_out_is_named_and_fails_only_on_request(game, change, gaps):
    outcome = outcome_of(Changed(change), game, refusals=True, only=["case"])
    assert (outcome.exit_code, {gap.id: gap.names for gap in outcome.gaps}) == (0, gaps)
    outcome.requires_all = True
    assert outcome.exit_code == bool(gaps)


@pytest.mark.long
def test_skipped_options_rulings_and_player_counts_are_named():
    def is_skipped(question):
        return question["rules"]["chain"] or len(question["position"]["hands"]) == 3

    outcome = outcome_of(Changed(skipping(is_skipped)), "yubokumin", turns=20)
    [rules] = [gap.names for gap in outcome.gaps if gap.kind == "rules"]
    assert {"chain", "pair-lapses", "3 players"} <= set(rules)
    assert not {"twin_letters", "nearest-anchor", "2 players"} & set(rules)


def test_our_own_codes_are_never_required():
    no_codes = Changed(lambda question, answer: without(answer, "rule"))
    outcome = outcome_of(no_codes, "yubokumin", refusals=True, only=["case"], require_all=True)
    assert (outcome.exit_code, [gap.names for gap in outcome.gaps]) == (0, [["rule"]])


@pytest.mark.parametrize(
    ("flags", "code", "verdict", "tag"),
    [((), 0, "Conforms.", "skipped"), (("--require-all",), 1, "Not fully checked.", "failure")],
)
@pytest.mark.long
def test_the_summary_and_both_reports_say_it(tmp_path, flags, code, verdict, tag):
    reports = ("--junit", tmp_path / "junit.xml", "--json", tmp_path / "report.json")
    command = adapter(tmp_path, 'a.pop("status", None)')
    result = conform("--exec", command, "--game=battle_line", "--only=case", *flags, *reports)
    assert (result.returncode, result.stdout.startswith(verdict)) == (code, True)
    gaps = json.loads((tmp_path / "report.json").read_text())["notChecked"]
    assert [gap["id"] for gap in gaps if gap["required"]] == ["validate", "results"]
    junit = ElementTree.parse(tmp_path / "junit.xml")
    for gap in gaps[:2]:
        told = junit.find(f".//testcase[@name='battle_line/not-checked/{gap['id']}']/{tag}")
        for text in (result.stdout, told.get("message")):
            assert gap["what"] in text
            assert gap["remedy"] in text
