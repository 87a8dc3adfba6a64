import ast
import copy
import pickle
import sys

import pytest

import cardrules
from tests.support.shared_data import ROOT


@pytest.fixture
def game():
    return cardrules.new_game("daifugo", players=4, preset="local", seed=7)


def test_what_a_game_hands_out_cannot_change_it(game):
    before = game.dump()
    game.scores.append(9)
    game.rules.clear()
    for value in game.view(reveal_all=True).values():
        if isinstance(value, list):
            value.clear()
    game.apply(game.legal_moves()[0])
    assert game.dump() == before


def test_options_are_keywords_or_a_mapping_in_either_spelling():
    by_keyword = cardrules.new_game("battle_line", seed=1, manual_claims=True)
    assert by_keyword == cardrules.new_game("battleLine", seed=1, rules={"manualClaims": True})
    assert by_keyword != cardrules.new_game("battle_line", seed=1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (
            {"jokerz": True},
            "rules: battle_line has no option 'jokerz'; it has jokers, manual_claims",
        ),
        ({"jokers": 1}, "rules.jokers: must be true or false, not 1"),
        ({"seed": -1}, "seed: must be a whole number from 0 to 18446744073709551615, not -1"),
        ({"players": 3}, "players: battle_line is for 2 players, not 3"),
        ({"position": {"hand": []}}, "position: has no field 'hand'; its fields are hands, "),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    with pytest.raises(cardrules.InvalidArgument) as caught:
        cardrules.new_game("battle_line", **arguments)
    assert str(caught.value).startswith(message)


def test_an_illegal_move_raises_its_violation(game):
    with pytest.raises(cardrules.IllegalMove) as caught:
        game.apply("pass")
    assert caught.value.rule == "LEADER_MUST_PLAY"
    assert caught.value.violation == game.validate("pass")
    assert str(caught.value) == game.validate("pass").message


def test_a_move_of_another_game_is_unreadable(game):
    other = cardrules.new_game("battle_line", seed=1).legal_moves()[0]
    assert game.validate(other).rule == "UNREADABLE_MOVE"


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_games_moves_and_refusals_can_be_copied_and_sent_to_other_processes(game, duplicate):
    move, violation = game.legal_moves()[-1], game.validate("play {x}", language="ja")
    assert duplicate(game) == game
    assert duplicate(move) == move
    assert duplicate(game).apply(duplicate(move)) == game.apply(move)
    assert duplicate(cardrules.IllegalMove(violation)).violation == violation


def test_the_engine_imports_only_the_standard_library():
    imported = set()
    for path in (ROOT / "engine").rglob("*.py"):
        # The simulation suite plays at random. A game's chance must all come from its secret.
        allowed = {"random"} if path.parent.name == "testing" else set()
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported |= {node.module.split(".")[0]} - allowed
    assert imported - sys.stdlib_module_names == {
        "cardrules",
        "mypy_extensions",
        "typing_extensions",
    }
    assert "random" not in imported
