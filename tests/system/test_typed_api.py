"""What a user's mypy sees of the Python API."""

import subprocess
import sys

from tests.support.shared_data import ROOT

PROGRAM = """
import cardrules

game = cardrules.new_game("daifugo", 4, seed=1, revolution=True)
reveal_type(game.apply("pass").view(0)["hands"][0]["cards"])
reveal_type(game.events[0]["dealt"]["handSizes"])
reveal_type(game.rules["jackBack"])
reveal_type(game.legal_moves()[0].typed()["play"]["cards"])
reveal_type(game.view(explain=True)["facts"]["standings"][0]["place"])
reveal_type(cardrules.list_games()[0]["howToPlay"][0]["title"]["ja"])

def any_game(game: cardrules.Game, move: cardrules.Move) -> cardrules.Game:
    return game.apply(move)

any_game(game, game.legal_moves()[0])
game.view(0)["flags"]
cardrules.new_game("battle_line", seed="7")
"""


def test_views_events_rules_and_moves_are_typed(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    (tmp_path / "mypy.ini").write_text(f"[mypy]\nstrict = true\nmypy_path = {ROOT / 'engine'}\n")
    command = [sys.executable, "-m", "mypy", "program.py"]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    lines = said.replace("builtins.", "").splitlines()
    revealed = [line.split('"')[1] for line in lines if "Revealed type" in line]
    assert revealed == ["list[str]", "list[int]", "bool", "list[str]", "int", "str"]
    errors = [line for line in lines if ": error:" in line]
    assert [error.split(":")[1] for error in errors] == ["16", "17"], said
    assert 'has no key "flags"' in errors[0]
