"""A plug-in's game is checked with no code of its own for that."""

import os

import pytest

from tests.conformance.running import CORRECT, adapter, conform
from tests.support.shared_data import ROOT

PLUGINS = ROOT / "tests/engine/plugins"
ENTRY_POINTS = {
    "hearts": {"hearts": "cardrules_hearts:Hearts"},
    "house-rule": {"ace_guard_daifugo": "derived_game:GAME"},
}


def installed(example, folder):
    """The environment in which Python finds the example's entry point."""
    [(name, target)] = ENTRY_POINTS[example].items()
    record = folder / "example-1.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: example\nVersion: 1\n")
    (record / "entry_points.txt").write_text(f"[cardrules.games]\n{name} = {target}\n")
    return {
        "PYTHONPATH": os.pathsep.join([str(folder), str(ROOT / "examples" / example), str(PLUGINS)])
    }


@pytest.mark.parametrize(
    ("example", "game", "turns"),
    [("hearts", "hearts", 120), ("house-rule", "ace_guard_daifugo", 40)],
)
@pytest.mark.long
def test_a_correct_adapter_of_a_plug_in_passes(tmp_path, example, game, turns):
    flags = ("--game", game, "--turns", turns, "--refusals", "--require-all")
    result = conform("--exec", CORRECT, *flags, **installed(example, tmp_path))
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.long
def test_a_wrong_adapter_of_a_plug_in_fails_with_a_command_to_repeat_it(tmp_path):
    command = adapter(tmp_path, 'a = {"legal": True} if a.get("rule") == "CARD_NOT_HELD" else a')
    flags = ("--game", "hearts", "--turns", 15, "--refusals")
    result = conform("--exec", command, *flags, **installed("hearts", tmp_path))
    assert (result.returncode, result.stderr) == (1, "")
    assert "FAILED hearts/play/accepted-card-not-held" in result.stdout
    assert "--refusals --player" in result.stdout
