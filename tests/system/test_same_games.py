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
