"""Seeded games under random options go as they did in the last release."""

import subprocess
import sys
from pathlib import Path

COMPARE = Path(__file__).parent / "same_games/compare.py"


def compare(*command):
    return subprocess.run([sys.executable, *command], capture_output=True, text=True)


def test_every_game_and_released_plug_in_answers_as_the_release_did():
    run = compare(COMPARE, "--matches", "16")
    assert run.returncode == 0, run.stdout + run.stderr
    assert run.stdout.count("the same in 16 matches") >= 7


def test_a_changed_answer_is_found():
    changed = (
        "import sys, cardrules;"
        "cardrules.Game.passive_move = lambda game, player: game.legal_moves(player)[-1];"
        f"sys.path.insert(0, {str(COMPARE.parent)!r});"
        "import compare; sys.exit(compare.main())"
    )
    run = compare("-c", changed, "battle_line", "--seed", "0")
    assert run.returncode == 1
    assert "question: passive" in run.stdout


def test_the_released_plug_ins_get_a_sound_scene_with_no_code_of_their_own(tmp_path):
    checked = (
        "import sys, pathlib;"
        f"sys.path.insert(0, {str(COMPARE.parent)!r});"
        "import compare; from cardrules.testing.scenes import SceneChecks;"
        f"release = compare.Release(pathlib.Path({str(tmp_path)!r}));"
        "release.process.communicate(); sys.path += release.plug_in_path\n"
        "for game in compare.PLUG_INS:\n"
        "    settings = {'game': game, 'matches_each': 1, 'moments_each': 40}\n"
        "    checks = type('Checks', (SceneChecks,), settings)()\n"
        "    for name in vars(SceneChecks):\n"
        "        if name.startswith('test_'): getattr(checks, name)(4); print(game, name)"
    )
    run = compare("-c", checked)
    assert run.returncode == 0, run.stdout + run.stderr
    assert run.stdout.count("hearts test_") == 5
