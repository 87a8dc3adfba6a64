"""A short seeded run of each fuzzer, and proof that their checks can fail."""

import json
import re
import subprocess
import sys

import pytest

import cardrules
from cardrules import Game
from cardrules.game import moment_of
from cardrules.referee.moment import Moment
from cardrules_service.api.calls import CALLS
from fuzz.parsers import TARGETS
from tests.support.random_games import GAME_IDS
from tests.support.server import clean_environment
from tests.support.shared_data import ROOT

RUNS = {"state": 3000, "notation": 8000, "position": 1000}


def fuzz(folder, module, *arguments):
    """What the fuzzer printed, and the counts on its last line. A finding fails the test."""
    result = subprocess.run(
        [sys.executable, "-m", f"fuzz.{module}", "--seed=1", *arguments],
        env=clean_environment(PYTHONPATH=str(ROOT), PYTHONHASHSEED="0", no_proxy="*"),
        cwd=folder,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=600,
        check=False,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stderr, json.loads(result.stdout.splitlines()[-1].partition(": ")[2])


def test_schemathesis_gets_past_the_state_of_every_call_and_finds_nothing(tmp_path):
    _, answered = fuzz(tmp_path, "rest", "--examples=30", "--no-boundaries")
    assert {path for path, count in answered.items() if count} == {call.path for call in CALLS}


@pytest.mark.parametrize("parser", TARGETS)
def test_atheris_gets_into_every_game_and_finds_nothing(parser, tmp_path):
    log, accepted = fuzz(tmp_path, "engine", parser, f"--runs={RUNS[parser]}")
    assert set(accepted) == set(GAME_IDS)
    # A compiled engine would give atheris no coverage to steer by.
    assert re.search(r"NEW +cov: \d{4}", log)


@pytest.mark.parametrize("parser", TARGETS)
def test_a_move_that_leads_to_a_state_that_does_not_load_is_a_finding(parser, monkeypatch):
    target, apply = TARGETS[parser], Game.apply
    accepted = next(
        seed for seed in target.seeds() if (game := target.check(seed)) and not game.finished
    )

    def apply_badly(game, move):
        after = moment_of(apply(game, move))
        return Game(Moment(after.match, 2**31, after.state, after.resigned))

    monkeypatch.setattr(Game, "apply", apply_badly)
    with pytest.raises(cardrules.InvalidArgument, match="revision"):
        target.check(accepted)
