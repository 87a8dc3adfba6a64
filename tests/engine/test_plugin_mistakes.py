"""An author's mistake is found, and named: by the suite, at the start, or at the move."""

import contextlib
import shutil
from dataclasses import field, make_dataclass
from itertools import repeat
from typing import Annotated, Literal

import pytest

import cardrules
from cardrules import BrokenPlugin
from cardrules.core.options import Settings
from cardrules.core.players import NO_PLAYERS
from cardrules.plugin import Action, Between, FaceUp, Player, Private, Received, rank_of
from cardrules.referee.match import Match, Variant
from cardrules.referee.moment import Moment
from cardrules.testing import Simulation
from tests.engine.plugins.high_card import CHOOSES, HighCard, Round
from tests.engine.plugins.installing import PLUGINS, install, installed
from tests.support.clients import RestClient
from tests.support.server import run_cardrules, running_server
from tests.support.shared_data import shared_path

with pytest.MonkeyPatch.context() as patch:
    patch.syspath_prepend(PLUGINS)
    from leaky import LEAKS


def run_suite(game_id, players, *parts):
    suite = type("Suite", (Simulation,), {"game": game_id, "revealing_events": ("peeked",)})()
    for name in dir(suite):
        if name.startswith("test_") and any(part in name for part in parts):
            check = getattr(suite, name)
            check(players) if "players" in check.__code__.co_varnames else check()


@pytest.mark.parametrize("game", LEAKS, ids=lambda game: game.__name__)
@pytest.mark.long
def test_the_suite_finds_a_planted_leak(tmp_path, game):
    with (
        installed(tmp_path, f"leak = leaky:{game.__name__}"),
        pytest.raises(AssertionError, match=LEAKS[game]),
    ):
        run_suite(
            game.id, 3, "nothing_a_reader" if "events" not in LEAKS[game] else "the_events_of"
        )


@pytest.fixture
def shared_games(tmp_path):
    for name in ("old_maid.py", "doubt.py"):
        shutil.copy(shared_path(f"plug-ins/{name}"), tmp_path)
    with installed(tmp_path, "old_maid = old_maid:OldMaid", "doubt = doubt:Doubt") as path:
        yield path


@pytest.mark.long
def test_a_game_whose_moves_shuffle_a_few_cards_passes_the_suite_and_conforms(shared_games):
    for players in (2, 5):
        run_suite("old_maid", players, "test_")
    with running_server(PYTHONPATH=shared_games) as server:
        command = ["conform", "--game", "old_maid", "--target", server.url, "--turns", "400"]
        ran = run_cardrules(*command, PYTHONPATH=shared_games)
    assert ran.returncode == 0, ran.stdout + ran.stderr


@pytest.mark.long
def test_the_service_refuses_to_list_too_many_moves_and_the_game_goes_on(shared_games):
    hands = [{"cards": ["2S"], "hidden": 32}, {"hidden": 10}, {"hidden": 9}]
    with (
        running_server(PYTHONPATH=shared_games) as server,
        contextlib.closing(RestClient(server.url)) as client,
    ):
        state = client.call("NewGame", game="doubt", position={"custom": {"hands": hands}})["state"]
        error = client.http.post("/v1/legal-moves", json={"state": state}).json()["error"]
        assert error["details"][0]["reason"] == "TOO_MANY_MOVES"
        assert "40000" in error["message"]
        assert len(client.call("LegalMoves", state=state, cards=["2S"])["moves"]) == 5489
        assert client.call("ApplyMove", state=state, move={"notation": "play 2S"})["events"]


def game_with(*fields, **methods):
    """High card for two, with more fields on its board, and other methods."""
    board_type = make_dataclass("Wider", fields, bases=(Round,), kw_only=True)

    def deal(self, dealer):
        return board_type(**vars(HighCard.deal(self, dealer)))

    definition = type("Game", (HighCard,), {"board_type": board_type, "deal": deal, **methods})
    definition = definition.definition()
    match = Match(Variant(definition, Settings(definition.listing.options, 2, {})), bytes(32), "")
    state = definition.deal(match.variant.rules, match.secret, None)
    return cardrules.Game(Moment(match, 0, state, NO_PLAYERS))


def holding(value):
    return field(default_factory=lambda: value)


@pytest.mark.parametrize(
    ("declared", "cause"),
    [
        (("notes", dict[str, str]), r"field notes has a type .* it can hold Hands, .* str, Player"),
        (("notes", list[str]), "field notes has a type"),
        (("notes", Private[list[int]]), "field notes has a type"),
        (("notes", Private[FaceUp]), "field notes has a type"),
        (("notes", int | None), "field notes has a type"),
        (("taker", Player | None, 0), "field taker can have no default but None"),
        (("drawn", Received), "field drawn must be called received"),
    ],
)
def test_a_field_that_a_board_cannot_hold_is_refused_at_the_start(declared, cause):
    with pytest.raises(BrokenPlugin, match=cause):
        game_with(declared)


@pytest.mark.parametrize(
    ("kind", "fits", "too_much"),
    [
        (list[int], [1] * 128, [1] * 129),
        (list[int], [], [1] * 300),
        (int, 2_000_000_000, 2_000_000_001),
        (int, 0, 0.5),
        (Annotated[int, Between(1, 3)], 3, 0),
        (Player, 1, 2),
        (Player, 0, -1),
        (Player | None, None, 2),
        (Literal["a", "b"], "b", "c"),
        (str, "あ" * 40, "あ" * 41),
        (str, "", "two\nlines"),
        (Private[int], [1, 2], [1]),
        (Private[int], [1, 2], [1, 2, 3]),
        (Private[str], ["", "x" * 120], ["", "x" * 121]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_move_that_leaves_a_value_which_no_state_could_hold_names_the_field(kind, fits, too_much):
    game = game_with(
        ("history", kind, holding(fits)),
        play=lambda self, board, *_: setattr(board, "history", too_much),
    )
    assert game.dump()
    with pytest.raises(BrokenPlugin, match="high_card put a value in its field history"):
        game.apply(game.legal_moves()[0])


@pytest.mark.parametrize(
    ("play", "cause"),
    [
        (lambda board: board.stock.pop(), "is missing"),
        (lambda board: board.shown.append(board.stock[0]), "is in two places"),
        (lambda board: board.shown.append("S"), "in its field shown"),
        (lambda board: board.chosen.pop(), "in its field chosen"),
        (lambda board: board.scores.pop(), "scores needs a number for each player"),
    ],
)
def test_a_board_that_could_not_be_opened_again_is_not_saved(play, cause):
    game = game_with(play=lambda self, board, *_: play(board), to_act=lambda self, board: [0])
    with pytest.raises(BrokenPlugin, match=cause) as raised:
        game.apply(game.legal_moves()[0]).dump()
    assert not any(card in str(raised.value) for card in HighCard.cards)


def test_a_state_that_is_too_long_is_not_saved():
    lists = [(f"list_{n}", list[int], holding([10**9] * (100 + n))) for n in range(4)]
    with pytest.raises(BrokenPlugin, match="more than 2048 bytes; its largest field is list_3"):
        game_with(*lists).dump()


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (Action("choose", ("S",), 13), r"'S' is a suit, not a card: write Action\(suit='S'\)"),
        (Action("choose", ("AS",)), "'AS' is not a card; the cards look like 2S"),
        (Action("choose", "2S"), "are a tuple"),
        (Action("choose", ("2S", "2S")), "names a card more often"),
        (Action("choose", number=10**9), "up to nine digits"),
        (Action("choose", player=8), "player's number"),
        (Action("choose", suit="X"), r"one of `suits` \(S, H, D, C\)"),
        (Action("choose", suit="S"), "`move_examples` must show choose with a suit"),
    ],
)
def test_an_action_that_cannot_be_written_down_says_what_is_allowed(action, cause):
    with pytest.raises(BrokenPlugin, match=cause):
        game_with(actions=lambda *_: [action]).legal_moves()


@pytest.mark.long
def test_a_list_of_actions_without_end_is_stopped():
    with pytest.raises(BrokenPlugin, match="over 1,000,000 actions"):
        game_with(actions=lambda *_: repeat(Action("choose"))).legal_moves()


def test_an_absent_player_needs_a_legal_move():
    with pytest.raises(BrokenPlugin, match="a player to act who has no legal move"):
        game_with(actions=lambda *_: []).time_out()
    with pytest.raises(BrokenPlugin, match="passive_action of high_card is not a legal move"):
        game_with(passive_action=lambda *_: Action("choose")).time_out()


def test_a_listed_move_is_checked_again_for_another_player_or_board():
    game = game_with()
    move = game.legal_moves(0)[0]
    assert game.validate(move, 1).rule == "CARD_NOT_HELD"
    assert game.apply(move, 0).time_out(1).validate(move, 0).rule == "CARD_NOT_HELD"


def test_an_event_holds_plain_data():
    game = game_with(play=lambda *asked: asked[-1].tell("chose", CHOOSES, player=0, ranks={2}))
    with pytest.raises(BrokenPlugin, match="ranks in the event chose is a set"):
        game.apply(game.legal_moves()[0]).explained_events()


def test_a_card_without_a_rank_is_named():
    with pytest.raises(ValueError, match="PLAYING_CARDS or JOKER, not 'KNIGHT'"):
        rank_of("KNIGHT")


@pytest.mark.long
def test_the_service_names_the_mistake(tmp_path):
    (tmp_path / "mine.py").write_text(
        "from high_card import *\n"
        "class Game(HighCard):\n"
        "    def play(self, board, *_): board.last_winner = 7\n"
    )
    with (
        running_server(PYTHONPATH=install(tmp_path, "mine = mine:Game")) as server,
        contextlib.closing(RestClient(server.url)) as client,
    ):
        state = client.call("NewGame", game="high_card", players=2)["state"]
        error = client.http.post("/v1/time-out", json={"state": state}).json()["error"]
    assert error["details"][0]["reason"] == "BROKEN_PLUGIN"
    assert "its field last_winner" in error["message"]
