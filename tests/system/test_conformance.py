"""Long runs: the correct engine, the example adapter in Node, and the steps for CI."""

import json
import os
import re
import shlex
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
    assert "is not defined in action" in lint(tmp_path, example.replace("junit:", "unit:")).stdout
    # Nor does it look into an action's steps, so they are linted as a workflow's.
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}
    steps = {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"steps": job}}
    result = lint(tmp_path, yaml.safe_dump(steps))
    assert result.returncode == 0, result.stdout


def run_step(step, folder, values, more):
    """`values` has what each expression in the step's `env` stands for."""
    given = {
        name: re.sub(r"\$\{\{ (\S+) }}", lambda found: values[found[1]], text)
        for name, text in step["env"].items()
    }
    runner = {"RUNNER_TEMP": folder, "GITHUB_OUTPUT": folder / "out"}
    environment = clean_environment() | given | {k: os.fspath(v) for k, v in runner.items()} | more
    environment["PATH"] += os.pathsep + os.fspath(Path(sys.executable).parent)
    script = ["bash", "-eo", "pipefail", "-c", step["run"]]
    subprocess.run(script, cwd=folder, env=environment, check=True)


def test_the_action_installs_the_kit_and_runs_it_with_its_inputs(tmp_path, monkeypatch):
    # CI may put a compiled engine there, which would hide the one that the action installs.
    monkeypatch.delenv("PYTHONPATH", raising=False)
    _, install, check = ACTION["runs"]["steps"]
    source = tmp_path / "source"
    for name in ("engine", "service", "conformance", "compiling", "requirements"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    # This machine's own Python stands in for the one that uv would download.
    own = {"GITHUB_ACTION_PATH": os.fspath(source), "PYTHON": sys.executable}
    run_step(install, tmp_path, {}, own | {"UV_SYSTEM_CERTS": "true"})
    scripts = (tmp_path / "out").read_text().strip().removeprefix("scripts=")
    assert "pure Python" in subprocess.check_output(
        [f"{scripts}/cardrules", "--version"], text=True
    )
    subprocess.run([f"{scripts}/cardrules", "conform", "--init", "go"], cwd=tmp_path, check=True)

    assert check["env"].keys() - {"RULES", "SCRIPTS"} <= {p.envvar for p in conform_command.params}
    defaults = {name: each.get("default", "") for name, each in ACTION["inputs"].items()}
    defaults |= {"exec": CORRECT, "baseline": "baseline.json", "json": "report.json"}
    flags = {"game": "daifugo", "turns": "5", "refusals": "true", "update-baseline": "true"}
    # The second run has its flags from the baseline alone.
    for inputs in (flags | {"rules": "eight_cut=true\npoints=3, 1, 0\n"}, {}):
        values = {f"inputs.{name}": value for name, value in (defaults | inputs).items()}
        run_step(check, tmp_path, values | {"steps.install.outputs.scripts": scripts}, {})
        report = json.loads((tmp_path / "report.json").read_text())
        titles = " ".join(result["title"] for result in report["results"])
        assert ("rule: eight_cut" in titles, "rule: jack_back" in titles) == (True, False)
        assert "validate" not in [gap["id"] for gap in report["notChecked"]]


def test_the_job_for_gitlab_is_well_formed():
    [job] = yaml.safe_load(blocks(PAGE, "yaml")[1]).values()
    assert job["artifacts"]["reports"]["junit"] in job["script"][0]
    known = {flag for option in conform_command.params for flag in option.opts}
    assert {"--url", "--junit"} <= set(re.findall(r"--[a-z-]+", job["script"][0])) <= known


FILLED_IN = {
    "javascript": (
        "return undefined;",
        'return ["pass"];',
        "return undefined;",
        'throw new Error("no check yet");',
    ),
    "python": (
        "    return None\n",
        '    return ["pass"]\n',
        "    return None\n",
        '    raise ValueError("no check yet")\n',
    ),
    "go": (
        "return nil, errUnsupported",
        'return []string{"pass"}, nil',
        "return false, errUnsupported",
        'panic("no check yet")',
    ),
}


@pytest.mark.parametrize("language", FILLED_IN)
def test_each_template_runs_as_it_is_and_filled_in(tmp_path, language):
    result = conform("--init", language.upper(), cwd=tmp_path)
    [path] = tmp_path.iterdir()
    _, _, *flags = shlex.split(result.stdout.splitlines()[-1])
    result = conform(*flags, cwd=tmp_path)
    assert (result.returncode, "Nothing was checked" in result.stderr) == (2, True), result.stderr

    empty_list, lists, empty_check, checks = FILLED_IN[language]
    filled = path.read_text("utf-8").replace(empty_list, lists, 1).replace(empty_check, checks, 1)
    path.write_text(filled, "utf-8")
    position = '{"hands": [{"cards": ["4H"]}, {"cards": ["5H"]}, {"cards": ["6H"]}], '
    position += '"trick": {"cards": ["9H"], "player": 2}}'
    asking = [*flags[:-1], "--position", position]
    assert conform(*asking, cwd=tmp_path).returncode == 0
    result = conform(*asking, "--refusals", "--move", "pass", cwd=tmp_path)
    assert (result.returncode, "no check yet" in result.stdout) == (1, True), result.stdout
    assert conform("--init", language, cwd=tmp_path).returncode == 2
    assert path.read_text("utf-8") == filled
