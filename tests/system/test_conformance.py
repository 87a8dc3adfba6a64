"""Whole default runs: the correct engine, the planted bugs, and the example adapter in Node."""

import re
import shutil
import subprocess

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
from tests.support.shared_data import ROOT

PAGE = (ROOT / "docs/conformance.md").read_text("utf-8")


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_default_run_passes_the_correct_engine(game):
    result = conform("--game", game, "--exec", CORRECT)
    assert (result.returncode, "skipped" in result.stdout) == (0, False), result.stdout


def test_the_example_adapter_passes():
    result = conform("--game", "battle_line", "--exec", "node adapter.mjs", cwd=EXAMPLE)
    assert (result.returncode, "skipped" in result.stdout) == (0, False), result.stdout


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


def test_the_steps_for_ci_are_well_formed():
    github, gitlab = blocks(PAGE, "yaml")
    subprocess.run(["actionlint", "-"], input=github, text=True, check=True)
    [job] = yaml.safe_load(gitlab).values()
    assert job["artifacts"]["reports"]["junit"] in job["script"][0]
    known = {flag for option in conform_command.params for flag in option.opts}
    for text in (github, gitlab):
        flags = set(re.findall(r"--[a-z-]+", text.partition("cardrules conform")[2]))
        assert {"--url", "--junit"} <= flags <= known
