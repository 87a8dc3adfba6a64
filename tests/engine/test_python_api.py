import ast
import copy
import inspect
import pickle
import sys
import weakref

import pytest

import cardrules
from cardrules import plugin
from cardrules.game import moment_of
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


ODD_VALUES = [
    None,
    True,
    -1,
    2**70,
    1.5,
    "4",
    b"x",
    [3],
    [None],
    {1: 2},
    {"play": {3: 4}},
    object(),
]


def calls(game):
    """Each public function, with good arguments for it."""
    move, words = game.legal_moves()[0], {"language": "ja", "player_names": ["Aki"]}
    mover, explain = {"player": game.players_to_act[0]}, {**words, "explain": True}
    yield (
        cardrules.new_game,
        dict.fromkeys(
            ["preset", "rules", "position", "seed", "match_id", "carry_over", "secret", "deals"]
        )
        | {"game": "daifugo", "players": 4},
    )
    yield cardrules.load, {"state": game.dump()}
    yield cardrules.suggest_move, {"game": game, **mover, "seed": 1, "budget": 1}
    weighing = {"candidates": 2, "compare": game.legal_moves()[0], "seed": 1, "budget": 1}
    yield cardrules.weigh_moves, {"game": game, **mover, **weighing}
    yield cardrules.replay, {"record": RECORD, "move_count": 0}
    yield game.legal_moves, {**mover, "cards": ["3S"]}
    yield game.explained_events, words
    yield game.view, {**mover, "reveal_all": False, **explain}
    yield game.views, explain
    yield game.validate("pass").in_language, {"language": "ja"}
    for method in (game.validate, game.warning):
        yield method, {"move": move, **mover, **explain}
    for method in (game.apply, game.resolve):
        yield method, {"move": move, **mover}
    for method in (game.resign, game.time_out, game.passive_move):
        yield method, mover
    for name in [*RECORD, "rules", "position", "secret", "commitment", "carryOver", "matchId"]:
        yield lambda value, name=name: cardrules.replay({**RECORD, name: value}), {"value": None}


RECORD = {"version": 2, "game": "daifugo", "players": 4, "seed": "7", "moves": ["timeout"]}


def test_any_value_in_any_argument_works_or_is_a_cardrules_error(game):
    refused = 0
    for function, good in calls(game):
        for name in good:
            for value in ODD_VALUES:
                try:
                    function(**good | {name: value})
                except cardrules.CardRulesError:
                    refused += 1
    assert refused > 500


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda _: cardrules.new_game("daifugo", "4"), "players: daifugo is for 2 to 6 players"),
        (lambda _: cardrules.new_game("battle_line", seed="7"), "seed: must be a whole number"),
        (lambda _: cardrules.new_game("battle_line", rules=True), "rules: must be an object"),
        (lambda game: game.apply(None), "That is not a move of daifugo."),
        (lambda game: game.view("0"), "player: must be a whole number from 0 to 3, not '0'"),
        (lambda game: game.view(True), "player: must be a whole number from 0 to 3, not True"),
        (lambda game: game.view(0, "no"), "revealAll: must be true or false, not 'no'"),
        (lambda game: game.legal_moves(cards=[3]), "cards: must have cards as text, not 3"),
    ],
)
def test_a_value_of_the_wrong_type_is_named(game, call, message):
    with pytest.raises(cardrules.CardRulesError) as caught:
        call(game)
    assert str(caught.value).startswith(message)


@pytest.mark.parametrize("tag", ["ja", "ja-JP", "JA_jp", " ｊａ "])
def test_a_language_is_any_tag_of_it(game, tag):
    japanese = "場にカードがないときはパスできません。好きなカードを出してください。"
    assert game.validate("pass", language=tag).message == japanese
    assert game.validate("pass").in_language(tag).message == japanese
    assert game.validate("pass", language="fr-CA") == game.validate("pass")


def test_everything_public_has_a_docstring():
    public = [getattr(face, name) for face in (cardrules, plugin) for name in face.__all__]
    public = [thing for thing in public if inspect.isclass(thing) or inspect.isroutine(thing)]
    for kind in (cardrules.Game, cardrules.Violation):
        public += [member for name, member in vars(kind).items() if not name.startswith("_")]
    assert [thing for thing in public if not (thing.__doc__ or "").strip()] == []
    assert [thing for thing in public if "mypyc filler" in thing.__doc__] == []
    assert "group" in inspect.signature(plugin.Switch).parameters


def test_help_shows_the_arguments_of_a_games_methods(game):
    parameters = inspect.signature(game.validate).parameters.values()
    assert [(each.name, each.default) for each in parameters][1:] == [
        ("player", None),
        ("language", "en"),
        ("explain", False),
        ("player_names", None),
    ]


def test_a_game_can_be_weakly_referred_to(game):
    after = game.apply(game.legal_moves()[0])
    reference = weakref.ref(after)
    assert reference() is after
    del after
    assert reference() is None


@pytest.mark.parametrize("base", [cardrules.Game, cardrules.DaifugoGame])
def test_a_game_can_be_subclassed(game, base):
    class Blind(base):
        def __init__(self, game, note):
            super().__init__(moment_of(game))
            self.note = note

        def view(self, player=None, reveal_all=False, **options):
            return self.note

    blind, move = Blind(game, "nothing"), game.legal_moves()[0]
    assert [each["position"] for each in blind.views()] == ["nothing"] * game.players
    assert blind == game == weakref.ref(blind)()
    assert blind.apply(move) == game.apply(move)
    assert pickle.loads(pickle.dumps(blind)) == game


def test_the_public_members_of_a_game_are_those_in_the_manual(game):
    page = (ROOT / "docs/python.md").read_text("utf-8")
    public = [name for name in dir(game) if not name.startswith("_")]
    assert [name for name in public if f"`{name}`" not in page and f"`{name}(" not in page] == []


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
