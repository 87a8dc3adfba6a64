"""Finding the options of an engine that ignores the rules that it is sent."""

import shlex

import pytest

from cardrules_conformance.comparing import position_mismatches
from cardrules_conformance.detection import daifugo, search, seven_bridge
from cardrules_conformance.detection.search import detect
from cardrules_conformance.engine import games, set_up, whole_position
from cardrules_conformance.reports.detected import flags_of, report
from cardrules_conformance.reports.failures import Invocation
from cardrules_conformance.scope import scope_of
from tests.conformance.engine_adapter import OwnRules
from tests.conformance.running import adapter, conform

SEVEN_BRIDGE = """
    deals=7 reshuffles=5 sevens_double=true two_card_sevens=true claim_window=true
    card_charges=1,2,3,4,5,6,7,8,9,10,11,12,13 jokers=2 first_discard=true target_score=12345
    joker_charge=33
"""
NO_SETS = """
    largest_set=1 effects_in_sequences=true eight_cut=true sequence_revolution=5
    card_effects=Kx1:discard,K:bomb
"""


def detected(game, preset, rules, **adapter):
    own = scope_of(game, preset, rules).rules
    return own, detect(OwnRules(own, **adapter), scope_of(game), 0, lambda *_: None)


@pytest.mark.parametrize(("game", "guide"), [("daifugo", daifugo), ("seven_bridge", seven_bridge)])
def test_every_option_that_a_question_can_show_has_one_built_for_it(game, guide):
    covered = {name for topic in guide.TOPICS + guide.LAST_TOPICS for name in topic.options}
    # No adapter is asked to resign.
    assert {option.json_name for option in games()[game].options} - covered <= {"leaversDropOut"}


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "preset", "rules", "lists"),
    [
        ("daifugo", "basic", NO_SETS.split(), True),
        ("daifugo", "tycoon_2", ["card_effects=3x2:cut,Kx1:give,K:reverse"], True),
        ("seven_bridge", "basic", SEVEN_BRIDGE.split(), False),
        ("yubokumin", "basic", ["chain", "twin_letters"], True),
    ],
)
def test_the_very_rules_are_found(game, preset, rules, lists):
    own, found = detected(game, preset, rules, lists=lists)
    for rules in (own, found.scope.rules):
        rules.get("cardEffects", []).sort(key=str)
    assert (found.scope.rules, found.outcome.causes) == (own, [])
    assert "--players" not in flags_of(found)


@pytest.mark.long
def test_the_last_line_is_the_flags_even_for_a_first_edition_adapter_that_crashes(tmp_path):
    body = """
        assert q["ask"] in ("legal", "apply") and "kingSkip" not in q["rules"]
        a = answer(q | {"rules": {"revolution": True, "passLocksOut": True, "blindCards": 2}})
        assert q["position"]["deal"] < 400
        a = {key: value for key, value in a.items() if key not in ("edition", "deals")}
        if "legal" in a:
            a["legal"] = [move for move in a["legal"] if move != "play JK"]
    """
    result = conform("--exec", adapter(tmp_path, body), "--game", "daifugo", "--detect")
    *told, last = result.stdout.splitlines()
    assert result.returncode == 0, result.stderr
    assert last == "--preset basic --rule revolution=true --rule pass_locks_out=true"
    told = " ".join(told)
    assert "blind_cards" in told.partition("Could not tell: ")[2]
    assert "one card, with JK." in told.partition("No option explains")[2]
    assert shlex.split(last) == last.split()


@pytest.mark.parametrize(
    ("field", "differs"),
    [
        ({"omen": False}, False),
        ({"omen": True}, True),
        ({"tributes": {"piles": [{"cards": [], "hidden": 0}] * 3}}, False),
        ({"tributes": {"piles": [{"cards": ["9S"]}, {}, {}]}}, True),
    ],
)
def test_a_field_of_an_option_that_is_off_differs_only_if_it_says_something(field, differs):
    game = set_up("daifugo", {}, {"hands": [{"cards": [card]} for card in ("3S", "4S", "5S")]})
    ours = whole_position(game)
    assert bool(position_mismatches(ours | field, game, ours, ours)) == differs


def test_a_search_that_runs_out_of_work_says_what_it_left(monkeypatch):
    monkeypatch.setattr(search, "MOST_WORK_ON_PROBES", 0)
    monkeypatch.setattr(search, "MOST_WORK_ON_A_TRIAL", 0)
    monkeypatch.setattr(search, "TURNS_OF_A_TRIAL", 40)
    _, found = detected("yubokumin", "basic", ["chain", "twin_letters"])
    assert {"chain", "twin_letters"} <= set(found.untold)
    assert found.outcome.gave_up
    told = " ".join(report(found, Invocation(found.plan, [], [])))
    assert "No option was found to explain" in told
    assert "reached its limit of work" in told


def test_an_adapter_that_never_starts_is_an_error():
    result = conform("--exec", "exit 3", "--game", "daifugo", "--detect")
    assert (result.returncode, "exited with code 3" in result.stderr) == (2, True)
