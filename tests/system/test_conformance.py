"""Long runs: the correct engine, the example adapter in Node, and the steps for CI."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from cardrules_service.cli.conform import conform as conform_command
from tests.conformance.running import (
    CORRECT,
    EXAMPLE,
    conform,
    example_over_http,
    in_a_shell,
    repeat_commands,
)
from tests.support.pages import blocks
from tests.support.random_games import GAME_IDS
from tests.support.server import clean_environment
from tests.support.shared_data import ROOT

PAGE = (ROOT / "docs/conformance.md").read_text("utf-8")
ACTION = yaml.safe_load((ROOT / "action.yml").read_text("utf-8"))
EVERYTHING = ("--refusals", "--require-all", "--turns", 1000)


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_correct_engine_passes_with_nothing_left_unchecked(game):
    result = conform("--game", game, "--exec", CORRECT, *EVERYTHING)
    assert (result.returncode, "Not checked" in result.stdout) == (0, False), result.stdout


def test_the_example_adapter_passes():
    result = conform(
        "--game", "battle_line", "--exec", "node adapter.mjs", *EVERYTHING, cwd=EXAMPLE
    )
    assert (result.returncode, "Not checked" in result.stdout) == (0, False), result.stdout


def test_the_example_fails_if_its_check_accepts_a_card_not_held(tmp_path):
    rules = shutil.copytree(EXAMPLE, tmp_path / "example") / "rules.mjs"
    rules.write_text(re.sub(r".*CARD_NOT_HELD.*", "", rules.read_text("utf-8")), "utf-8")
    flags = "--game", "battle_line", "--exec", "node adapter.mjs", "--only", "play", "--turns", 30
    assert conform(*flags, cwd=rules.parent).returncode == 0
    result = conform(*flags, "--refusals", cwd=rules.parent)
    assert result.returncode == 1
    assert "FAILED battle_line/play/accepted-card-not-held" in result.stdout


def test_mutants_are_made_tried_and_counted():
    flags = ["yubokumin", "--half=tuning", "--sample=12", "--turns=100", "--wide=3000"]
    # Mutants are made of the checkout's pure engine, though CI may have put a compiled one first.
    command, pure = [sys.executable, "-m", "benchmarks.mutants"], clean_environment(PYTHONPATH="")
    table = subprocess.check_output([*command, *flags], cwd=ROOT, env=pure, text=True)
    head, *_, total = table.splitlines()
    tried, aside, caught, breakdowns, missed = map(int, total.split("|")[3:8])
    assert tried == aside + caught + missed == 12
    assert caught - breakdowns >= 3
    assert head in PAGE


def test_the_example_adapter_passes_over_http():
    with example_over_http() as url:
        result = conform("--game", "battle_line", "--url", url, "--wait", 30, "--turns", 200)
    assert (result.returncode, "skipped" in result.stdout) == (0, False), result.stdout


def test_one_broken_line_gives_the_report_that_the_docs_show(tmp_path):
    rules = shutil.copytree(EXAMPLE, tmp_path / "example") / "rules.mjs"
    right = rules.read_text("utf-8")
    rules.write_text(right.replace(" && flag.firstComplete === turn", ""), "utf-8")
    flags = "--game", "battle_line", "--exec", "node adapter.mjs", "--only", "case"
    result = conform(*flags, cwd=rules.parent)
    assert result.returncode == 1
    shown = PAGE.partition("```text\n")[2].partition("```")[0]
    assert shown.startswith("FAILED")
    assert shown in result.stdout

    again = f"cd '{rules.parent}' && {repeat_commands(shown)[0]}"
    assert in_a_shell(again).returncode == 1
    rules.write_text(right, "utf-8")
    assert in_a_shell(again).returncode == 0


def lint(folder, workflow):
    """actionlint reads an action only through a workflow that uses it."""
    (folder / ".git").mkdir(exist_ok=True)
    (folder / ".github/workflows").mkdir(parents=True, exist_ok=True)
    (folder / ".github/workflows/rules.yml").write_text(workflow)
    shutil.copy(ROOT / "action.yml", folder)
    return subprocess.run(["actionlint"], cwd=folder, capture_output=True, text=True, check=False)


def test_the_action_and_its_example_pass_actionlint(tmp_path):
    example = re.sub(r"OWNER/cardrules@\S+", "./", blocks(PAGE, "yaml")[0])
    result = lint(tmp_path, example)
    assert (result.returncode, "uses: ./" in example) == (0, True), result.stdout
    assert "is not defined in action" in lint(tmp_path, example.replace("game:", "gam:")).stdout
    # Nor does it look into an action's steps, so they are linted as a workflow's.
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}
    steps = {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"steps": job}}
    result = lint(tmp_path, yaml.safe_dump(steps))
    assert result.returncode == 0, result.stdout


def test_the_actions_last_step_runs_the_kit_with_its_inputs(tmp_path):
    (tmp_path / "cardrules").symlink_to(Path(sys.executable).parents[1])
    inputs = {name: each.get("default", "") for name, each in ACTION["inputs"].items()}
    inputs |= {"exec": CORRECT, "game": "daifugo", "turns": "5", "refusals": "true"}
    inputs |= {"rules": "eight_cut=true\npoints=3, 1, 0\n", "json": "report.json"}
    step = ACTION["runs"]["steps"][-1]
    given = {
        name: inputs[re.search(r"inputs\.(\S+)", text)[1]] for name, text in step["env"].items()
    }
    assert given.keys() - {"RULES"} <= {option.envvar for option in conform_command.params}
    environment = clean_environment() | given | {"RUNNER_TEMP": os.fspath(tmp_path)}
    subprocess.run(
        ["bash", "-eo", "pipefail", "-c", step["run"]], cwd=tmp_path, env=environment, check=True
    )
    report = json.loads((tmp_path / "report.json").read_text())
    titles = " ".join(result["title"] for result in report["results"])
    assert ("rule: eight_cut" in titles, "rule: jack_back" in titles) == (True, False)
    assert "validate" not in [gap["id"] for gap in report["notChecked"]]


def test_the_job_for_gitlab_is_well_formed():
    [job] = yaml.safe_load(blocks(PAGE, "yaml")[1]).values()
    assert job["artifacts"]["reports"]["junit"] in job["script"][0]
    known = {flag for option in conform_command.params for flag in option.opts}
    assert {"--url", "--junit"} <= set(re.findall(r"--[a-z-]+", job["script"][0])) <= known
