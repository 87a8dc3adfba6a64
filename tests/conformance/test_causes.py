"""One cause, one report."""

import pytest

from cardrules_conformance.reports import terminal
from cardrules_conformance.reports.failures import Invocation
from cardrules_conformance.results import Plan
from tests.conformance.engine_adapter import OwnRules
from tests.conformance.house_engines import no_jokers_in_sequences, without_moves
from tests.conformance.running import Changed, failed, outcome_of


def printed(outcome):
    return "\n".join(terminal.report(outcome, Invocation(Plan([], 0, 0), [], [])))


@pytest.mark.long
def test_an_engine_with_no_jokers_in_sequences_has_one_cause():
    engine = Changed(no_jokers_in_sequences)
    outcome = outcome_of(engine, "daifugo", "popular", turns=150, refusals=True)
    [cause] = outcome.causes
    assert cause.what.endswith("legal moves: `play`, cards of several ranks, with JK.")
    assert cause.change == {}, "wild_jokers=false would spoil the sets"
    assert len(failed(outcome)) > 3
    assert set(cause.checks) == set(failed(outcome))
    assert max(len(hand.get("cards", [])) for hand in cause.example.position["hands"]) == 3
    assert printed(outcome).count("FAILED") == 1
    assert all(f"  {check}\n" in printed(outcome) for check in failed(outcome))


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "preset", "own", "flag"),
    [
        ("daifugo", "basic", {"passLocksOut": True}, "pass_locks_out=true"),
        ("daifugo", "local", {"jokersExemptFromTax": True, "miyakoOchi": True}, "revolution=false"),
        ("seven_bridge", "basic", {"twoCardSevens": True}, "two_card_sevens=true"),
    ],
)
def test_the_option_that_would_explain_a_cause_is_named(game, preset, own, flag):
    outcome = outcome_of(OwnRules(own, edition=1), game, preset, turns=100)
    assert [cause.what for cause in outcome.causes] == [f"Your engine plays as if {flag}."]
    assert f"add: --rule {flag}\n" in printed(outcome)


@pytest.mark.long
def test_two_faults_in_the_same_answers_are_two_causes():
    def change(question, answer):
        return no_jokers_in_sequences(question, without_moves("pass")(question, answer))

    outcome = outcome_of(Changed(change), "daifugo", "popular", turns=100, only=["play"])
    assert [cause.what.partition(": ")[2] for cause in outcome.causes] == [
        "`pass`.",
        "`play`, cards of several ranks, with JK.",
    ]


@pytest.mark.long
def test_shrinking_brings_in_no_other_difference():
    def lacks_end(question, answer):
        answer = without_moves("end")(question, answer)
        # A second fault, which only a shrunk position would have.
        if question["ask"] == "legal" and len(question["position"]["hands"][0]["cards"]) < 2:
            answer["legal"].append("draw troop")
        return answer

    outcome = outcome_of(Changed(lacks_end), "battle_line_tactics", only=["case"])
    [small] = [cause.example.difference for cause in outcome.causes if "`end`" in cause.what]
    assert ([*map(str, small.missing)], small.extra) == (["end"], [])
