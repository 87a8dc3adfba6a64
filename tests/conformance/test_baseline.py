"""Pinning known differences, so that any other fails."""

import json

import pytest
from click.testing import CliRunner

from cardrules_conformance import command
from cardrules_conformance.results import Plan, Verdict
from cardrules_conformance.run import run
from cardrules_conformance.scope import scope_of
from cardrules_service.cli import main
from tests.conformance.house_engines import forbidding, no_jokers_in_sequences, without_moves
from tests.conformance.running import Changed, adapter, conform, outcome_of

FLAGS = ["--game=daifugo", "--preset=popular", "--only=play", "--turns=40"]
NO_LONE_JOKER = without_moves("play JK")


def both(one, other):
    return lambda question, answer: one(question, other(question, answer))


HOUSE = both(no_jokers_in_sequences, NO_LONE_JOKER)


@pytest.fixture
def check(tmp_path, monkeypatch):
    """Runs the command on an engine in this process, with a baseline in `check.path`."""

    def check(change, *flags):
        monkeypatch.setattr(command, "_adapter", lambda flags: Changed(change))
        return CliRunner().invoke(main, ["conform", "--exec=x", "--baseline", check.path, *flags])

    monkeypatch.setattr(command.signal, "signal", lambda *_: None)
    check.path = tmp_path / "baseline.json"
    return check


@pytest.fixture
def pinned(check):
    result = check(HOUSE, *FLAGS, "--update-baseline")
    assert result.exit_code == 0, result.output
    return check


@pytest.mark.long
def test_pinned_differences_pass_and_a_new_one_of_their_kind_fails(pinned):
    result = pinned(HOUSE)
    assert (result.exit_code, "The baseline pins " in result.output) == (0, True), result.output
    no_pairs = forbidding(lambda move: move.startswith("play 9") and len(move.split()) == 3)
    result = pinned(both(HOUSE, no_pairs))
    assert (result.exit_code, result.output.count("FAILED")) == (1, 1)
    assert "FAILED daifugo/play/missing-play" in result.output
    assert "missing  play 9" in result.output


@pytest.mark.long
def test_a_mended_entry_is_named_and_an_update_keeps_the_notes_of_the_rest(pinned):
    baseline = json.loads(pinned.path.read_text("utf-8"))
    assert sorted("one card" in entry["what"] for entry in baseline["entries"]) == [False, True]
    assert len(pinned.path.read_text("utf-8").splitlines()) < 60
    for entry in baseline["entries"]:
        entry["note"] = "仕様: " + entry["what"]
    pinned.path.write_text(json.dumps(baseline, indent=1), "utf-16", newline="\r\n")
    result = pinned(NO_LONE_JOKER)
    assert (result.exit_code, "FAILED" in result.output) == (1, False)
    assert "several ranks, with JK.\n\n  This is mended" in result.output
    assert pinned(NO_LONE_JOKER, "--update-baseline").exit_code == 0
    updated = json.loads(pinned.path.read_text("utf-8"))
    [entry] = updated["entries"]
    assert (entry["note"], updated["flags"]) == ("仕様: " + entry["what"], baseline["flags"])
    assert pinned(NO_LONE_JOKER).exit_code == 0


@pytest.mark.long
def test_an_entry_that_is_partly_mended_passes_and_is_named(pinned):
    def mostly_mended(question, answer):
        return (HOUSE if len(answer.get("legal", ())) % 2 else no_jokers_in_sequences)(
            question, answer
        )

    result = pinned(lambda q, a: mostly_mended(q, a) if "position" in q else a)
    assert (result.exit_code, "is partly mended" in result.output) == (0, True), result.output


@pytest.mark.long
def test_the_file_holds_its_seed_and_scope(pinned):
    result = pinned(HOUSE, *FLAGS, "--seed=1")
    assert (result.exit_code, "holds for --seed 0 only" in result.output) == (0, True)
    result = pinned(HOUSE, "--game=daifugo", "--preset=local")
    assert (result.exit_code, "--preset popular" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "cannot be read"),
        ("daifugo/play/missing-play\n", "is not a baseline"),
        ('{"version": 2}', "$.version"),
        ('{"version": 1, "flags": {"seed": "x", "turns": 1}, "entries": []}', "$.flags.seed"),
    ],
)
def test_a_file_that_is_no_baseline_is_refused_and_never_overwritten(check, text, cause):
    if text is not None:
        check.path.write_text(text)
        assert check(HOUSE, *FLAGS, "--update-baseline").exit_code == 2
        assert check.path.read_text() == text
    result = check(HOUSE)
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr


@pytest.mark.long
def test_pins_hold_from_one_process_to_the_next_and_a_crash_writes_none(tmp_path):
    lax = adapter(tmp_path, 'a = {"legal": True} if a.get("rule") == "CARD_NOT_HELD" else a')
    flags = ("--exec", lax, "--baseline", tmp_path / "b.json")
    scope = ("--game=seven_bridge", "--only=play", "--turns=20", "--refusals", "--update-baseline")
    assert conform(*flags, *scope, PYTHONHASHSEED="1").returncode == 0
    result = conform(*flags, PYTHONHASHSEED="2")
    assert (result.returncode, "1 known failure" in result.stdout) == (0, True), result.stdout
    written = (tmp_path / "b.json").read_bytes()
    adapter(tmp_path, 'assert q["ask"] == "legal"')
    assert conform(*flags, *scope).returncode == 2
    assert (tmp_path / "b.json").read_bytes() == written


@pytest.mark.long
def test_known_failures_count_what_they_hide():
    engine, kind = Changed(without_moves("pass")), "daifugo/play/missing-pass"
    plan = {"turns": 10, "only": ["play"]}
    [cause] = outcome_of(engine, "daifugo", "basic", **plan).causes
    outcome = outcome_of(engine, "daifugo", "basic", known=frozenset([kind]), **plan)
    assert (outcome.exit_code, outcome.hidden) == (0, len(cause.all_findings))
    assert outcome.hidden > 1


@pytest.mark.long
def test_a_known_kind_that_only_another_seed_misses_is_no_unexpected_pass():
    def verdicts(engine, seed):
        plan = Plan([scope_of("daifugo", "basic")], seed, 3, ["play"], known)
        return {result.verdict for result in run(engine, plan, lambda *_: None).results}

    known, watcher = frozenset(["daifugo/play/extra-unreadable-move"]), Changed()
    verdicts(watcher, 0)
    rare = [question for question in watcher.asked if question["ask"] == "legal"][-1]
    engine = Changed(lambda q, a: a | {"legal": [*a["legal"], "fold"]} if q == rare else a)
    assert Verdict.KNOWN_FAILURE in verdicts(engine, 0)
    assert verdicts(engine, 1) == {Verdict.PASSED}
    assert Verdict.UNEXPECTED_PASS in verdicts(Changed(), 1)
