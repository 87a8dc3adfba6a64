"""The plug-in API, on a small game that is installed as any package is."""

import inspect
import pickle
import subprocess
import sys
import tomllib

import pytest

import cardrules
import cardrules.plugin
from cardrules.testing import Simulation
from tests.engine.plugins.installing import PLUGINS, each_count_of_players, install, installed
from tests.support.pages import blocks
from tests.support.shared_data import ROOT


@pytest.fixture(scope="module", autouse=True)
def high_card(tmp_path_factory):
    with installed(tmp_path_factory.mktemp("site"), "high_card = high_card:HighCard"):
        yield


class TestHighCard(Simulation):
    game = "high_card"
    pytest_generate_tests = each_count_of_players(2, 3)
    moments_each = 60


def table():
    hands = [{"cards": ["2S", "CROWN"]}, {"cards": ["10S", "KNIGHT"]}]
    return cardrules.new_game("High Card", position={"hands": hands, "stock": {"hidden": 6}})


def test_it_is_listed_under_custom_after_the_built_in_games():
    listed = cardrules.list_games()[-1]
    assert (listed["id"], listed["jsonName"]) == ("high_card", "custom")
    assert [option["jsonName"] for option in listed["options"]] == ["handSize"]


def test_a_view_follows_from_the_boards_types():
    game = table().apply("choose ♠Ｔ", player=1)
    assert game.players_to_act == [0]
    assert game.view(0) == {
        "hands": [{"cards": ["2S", "CROWN"], "hidden": 0}, {"cards": [], "hidden": 1}],
        "chosen": [{"cards": [], "hidden": 0}, {"cards": [], "hidden": 1}],
        "stock": {"cards": [], "hidden": 6},
        "shown": {"cards": [], "hidden": 0},
        "scores": [0, 0],
        "deal": 0,
        "lastWinner": 0,
        "stage": "first",
        "hasScored": False,
    }
    assert game.apply({"choose": {"cards": ["2S"]}}).explained_events("en", ["Aki", "Ben"]) == [
        {"chose": {"player": 0}, "text": "Aki chooses a card."},
        {"scored": {"player": 1, "cards": ["2S", "10S"]}, "text": "Ben scores."},
    ]


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("choose CROWN", "TOO_EARLY"),
        ("choose KNIGHT", "CARD_NOT_HELD"),
        ("choose 2S CROWN", "NOT_A_MOVE_NOW"),
        ("choose 2S 1", "NOT_A_MOVE_NOW"),
        ("choose AS", "UNREADABLE_MOVE"),
        ("play 2S", "UNREADABLE_MOVE"),
    ],
)
def test_a_move_is_refused_by_the_game_or_for_it(move, rule):
    assert table().validate(move).rule == rule


def test_it_gets_records_carry_over_suggestions_and_pickling():
    game = cardrules.new_game("high_card", 2, seed=1, hand_size=2, carry_over={"scores": [5, 0]})
    move = cardrules.suggest_move(game, 1, budget=200)
    assert pickle.loads(pickle.dumps(move)) == move
    record = {
        "version": 2,
        "game": "high_card",
        "players": 2,
        "rules": {"custom": {"handSize": 2}},
        "secret": game.secret,
        "carryOver": {"scores": [5, 0]},
        "moves": [f"1: {move}", "0: timeout", "0: resign"],
    }
    end = cardrules.replay(record).game
    assert end == game.apply(move, 1).time_out(0).resign(0)
    assert (end.winners, sum(end.scores)) == ([1], 6)
    assert (game.carry_over, end.carry_over) == (None, {"scores": end.scores, "previousOrder": []})


def run_with(folder, code):
    script = (
        f"import sys; sys.path[:0] = [{str(folder)!r}, {str(PLUGINS)!r}]\nimport cardrules\n{code}"
    )
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)


def test_a_state_of_a_game_that_is_not_installed_is_refused_with_its_name(tmp_path):
    said = run_with(tmp_path, f"cardrules.load({table().dump()!r})").stderr
    assert "state: is of the game 'high_card', whose plug-in is not installed" in said


def test_a_derived_game_has_the_strategy_of_its_base(tmp_path):
    install(tmp_path, "ace_guard_daifugo = derived_game:GAME")
    code = f"""
sys.path.append({str(ROOT / "examples/house-rule")!r})
hands = [{{"cards": "4S 4H 9D QC KH AS AD".split()}}, {{"hidden": 9}}, {{"hidden": 9}}]
for name, options in [("daifugo", {{}}), ("ace_guard_daifugo", {{"ace_guard": True}})]:
    # The seed decides which other cards count as played, and the strategy sees those.
    game = cardrules.new_game(name, seed=1, position={{"hands": hands}}, **options)
    print(*{{cardrules.suggest_move(game, seed=seed, budget=1) for seed in range(9)}})
"""
    base, derived = run_with(tmp_path, code).stdout.splitlines()
    # With no strategy, each seed would draw its own move.
    assert derived == base
    assert derived.count("play") == 1


def test_a_saved_state_opens_after_its_game_gains_a_field_and_an_option(tmp_path):
    (tmp_path / "newer.py").write_text(
        "from dataclasses import dataclass\n"
        "from high_card import *\n"
        "@dataclass(kw_only=True)\n"
        "class Newer(Round): bonus: int = 7\n"
        "class Game(HighCard):\n"
        "    board_type = Newer\n"
        "    extra = Number('extra', HighCard.names, HighCard.names, default=0, low=0, high=1)\n"
        "    options = (extra, HAND_SIZE)\n"
    )
    install(tmp_path, "high_card = newer:Game")
    state = cardrules.new_game("high_card", 2, hand_size=1).dump()
    ran = run_with(tmp_path, f"g = cardrules.load({state!r}); print(g.rules, g.view()['bonus'])")
    assert ran.stdout == "{'extra': 0, 'handSize': 1} 7\n", ran.stderr


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import missing_module", "ModuleNotFoundError: No module named 'missing_module'"),
        ("Game = 3", "it does not name a game"),
        ("class Game(HighCard): id = 'Daifugo'", "its id 'Daifugo' is not"),
        ("class Game(HighCard): id = 'battleline'", "another game already has the id battleline"),
        ("class Game(HighCard): cards = ('2S',) * 129", "its cards must be"),
        ("class Game(HighCard): max_players = 9", "its players must be"),
        (
            "class Game(HighCard): options = (HAND_SIZE, HAND_SIZE)",
            "it has the option hand_size twice",
        ),
        ("class Game(CardGame): pass", "its game lacks the methods actions, deal, play, to_act"),
    ],
)
@pytest.mark.long
def test_a_broken_plugin_is_named_with_the_cause(tmp_path, source, cause):
    (tmp_path / "mine.py").write_text(f"from high_card import *\n{source}\n")
    install(tmp_path, "mine = mine:Game")
    said = run_with(tmp_path, "cardrules.list_games()").stderr
    assert f"The plug-in mine (mine:Game) of the package my-games is broken: {cause}" in said


@pytest.mark.long
def test_the_guides_game_passes_the_guides_test(tmp_path):
    page = (ROOT / "docs/plug-ins.md").read_text("utf-8")
    game, test = [block for block in blocks(page, "python") if "show_down" in block]
    (tmp_path / "show_down.py").write_text(game, "utf-8")
    (tmp_path / "test_show_down.py").write_text(test, "utf-8")
    points = tomllib.loads(blocks(page, "toml")[0])["project"]["entry-points"]["cardrules.games"]
    install(tmp_path, "\n".join(f"{name} = {target}" for name, target in points.items()))
    command = [sys.executable, "-m", "pytest", "--quiet"]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout


def test_all_that_plug_ins_import_says_what_it_is():
    exported = {name: getattr(cardrules.plugin, name) for name in cardrules.plugin.__all__}
    # Constants and the types of fields cannot have docstrings. Board's and the guide explain them.
    defined = {
        name: it for name, it in exported.items() if inspect.isclass(it) or inspect.isroutine(it)
    }
    assert [name for name, it in defined.items() if not it.__doc__] == []
    page = (ROOT / "docs/plug-ins.md").read_text("utf-8")
    assert [name for name in exported.keys() - defined.keys() if name not in page] == []
