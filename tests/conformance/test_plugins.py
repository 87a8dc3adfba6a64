"""A plug-in's game is checked with no code of its own for that."""

import json
import os

import pytest

from tests.conformance.running import CORRECT, adapter, conform
from tests.support.server import running_server
from tests.support.shared_data import ROOT

PLUGINS = ROOT / "tests/engine/plugins"
ENTRY_POINTS = {
    "hearts": {"hearts": "cardrules_hearts:Hearts"},
    "house-rule": {"ace_guard_daifugo": "derived_game:GAME"},
}


def installed(example, folder, entry_points=None):
    """The environment in which Python finds the example's entry point, or else these."""
    [(name, target)] = ENTRY_POINTS[example].items()
    record = folder / "example-1.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: example\nVersion: 1\n")
    (record / "entry_points.txt").write_text(
        entry_points or f"[cardrules.games]\n{name} = {target}\n"
    )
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


@pytest.mark.long
def test_a_derived_game_sends_its_own_option_and_none_of_our_newer_ones(tmp_path):
    body = """
        assert {"aceGuard", "lastDealBonus"} <= q["rules"].keys() and "keepSeats" not in q["rules"]
        a.pop("edition", None)
    """
    flags = ("--exec", adapter(tmp_path, body), "--game=ace_guard_daifugo", "--turns=10")
    result = conform(*flags, **installed("house-rule", tmp_path))
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.long
def test_a_house_rule_from_a_package_is_asked_about_only_when_it_is_named(tmp_path):
    rule = "[cardrules.house_rules]\nace_guard = cardrules_ace_guard:RULE\n"
    environment = installed("house-rule", tmp_path, rule)
    play = ("--game=daifugo", "--only=play", "--turns=10")
    unaware = adapter(tmp_path, 'assert "aceGuard" not in q["rules"] and "extra" not in str(q)')
    result = conform("--exec", unaware, *play, **environment)
    assert result.returncode == 0, result.stdout + result.stderr

    hands = [{"cards": ["2H", "JK"]}, {"cards": ["5H"]}, {"cards": ["6H"]}]
    guarded = {"hands": hands, "trick": {"cards": ["AH"], "player": 2}, "extra": {"guarded": True}}
    asking = ("--game=daifugo", "--rule=ace_guard", "--position", json.dumps(guarded))
    asking += ("--move", "play 2H")
    forgetful = adapter(tmp_path, 'q["position"].pop("extra", None); a = answer(q)')
    result = conform("--exec", forgetful, *asking, **environment)
    assert (result.returncode, "extra  play JK  JOKER_BARRED" in result.stdout) == (1, True)
    with running_server(**environment) as server:
        result = conform("--target", server.url, *asking, **environment)
    assert (result.returncode, "extra" in result.stdout) == (0, False), (
        result.stdout + result.stderr
    )
