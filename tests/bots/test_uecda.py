import json
import re
import socket
import struct
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from random import Random

import pytest

import cardrules
from cardrules_arena.bots import Bot, CannotPlay
from cardrules_arena.uecda import following
from cardrules_arena.uecda.client import Client, connect
from cardrules_arena.uecda.session import play_session
from cardrules_arena.uecda.wire import Grid, cells_of
from tests.bots.uecda_capture import captured, grids_sent
from tests.support.server import run_cardrules
from tests.support.shared_data import shared_path


@contextmanager
def serving(talk):
    """Gives the address, and the future of what `talk` returns for the one client."""
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor() as pool:
        listener.settimeout(60)

        def serve():
            with listener.accept()[0] as client:
                client.settimeout(60)
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                return talk(client)

        yield f"127.0.0.1:{listener.getsockname()[1]}", pool.submit(serve)


def referee(games, me=2, stops_after=None, **options):
    """A server for one client, with random rivals. Its result is the name and the last game."""

    def talk(client):
        def send(*numbers):
            client.sendall(struct.pack(f">{len(numbers)}i", *numbers))

        def receive():
            return struct.unpack(">120i", client.recv(480, socket.MSG_WAITALL))

        def send_grid(view, notation, sizes, to_give=0):
            order = view["previousOrder"]
            flags = [0, to_give, 0, view["turn"], "trick" not in view, 0, view["revolution"]]
            places = [order.index(player) if order else 0 for player in range(5)]
            send(*cells_of(notation)[:75], *flags, *[0] * 8, *sizes, *places, *view["seating"])
            send(*[0] * 15)

        def sizes_in(view):
            return [len(hand["cards"]) + hand["hidden"] for hand in view["hands"]]

        def hand_in(view):
            return " ".join(["give", *view["hands"][me]["cards"]])

        rng, hello = Random(1), receive()
        send(me)
        game = cardrules.new_game("daifugo", preset="uecda", deals=games, seed=4, **options)
        for deal in range(stops_after or games):
            view = game.view(me)
            sizes, order = sizes_in(view), view["previousOrder"]
            for place, change in zip(order, (-2, -1, 0, 1, 2), strict=False):
                sizes[place] += change
            send_grid(view, hand_in(view), sizes, max(0, 2 - order.index(me)) if order else 0)
            while game.view()["phase"] == "PHASE_TAX":
                is_mine = game.players_to_act == [me]
                gift = {"give": {"cards": Grid(receive()).hand}} if is_mine else None
                game = game.apply(gift or rng.choice(game.legal_moves()))
            while not game.finished and (view := game.view(me))["deal"] == deal:
                sizes = sizes_in(view)
                send_grid(view, hand_in(view), sizes)
                move = str(rng.choice(game.legal_moves()))
                if view["turn"] == me:
                    cards = Grid(receive()).play
                    move = " ".join(["play", *cards]) if cards else "pass"
                    send(9 if cards else 8)
                game = game.apply(move)
                sizes[view["turn"]] -= len(move.split()) - 1
                send_grid(view, move, sizes)
                send(2 if game.finished else int(game.view()["deal"] != deal))
        assert hello[0] == 20070
        return bytes(hello[15:30]).rstrip(b"\0").decode(), game

    return talk


@pytest.mark.parametrize(
    ("move", "cells"),
    [
        ("pass", {}),
        ("play 3S 3C", {(0, 1): 1, (3, 1): 1}),
        ("play JK", {(0, 14): 2}),
        ("give 2H JK", {(1, 13): 1, (4, 1): 2}),
        ("play 5S JK=5D", {(0, 3): 1, (2, 3): 2}),
        ("play 10S 10H 10D 10C JK", {(0, 8): 1, (1, 8): 1, (2, 8): 1, (3, 8): 1, (4, 8): 2}),
        ("play AS 2S JK=+S", {(0, 12): 1, (0, 13): 1, (0, 14): 2}),
        ("play JK=-H 3H 4H", {(1, 0): 2, (1, 1): 1, (1, 2): 1}),
    ],
)
def test_a_move_has_its_cells(move, cells):
    assert {divmod(at, 15): cell for at, cell in enumerate(cells_of(move)) if cell} == cells
    assert Grid(cells_of(move)).play == move.split()[1:]


def test_a_rival_may_pass_on_a_lead_that_all_have_passed():
    position = {"hands": [{"cards": ["3S"]}] + [{"hidden": 2}] * 4, "turn": 1, "mustLead": True}
    game = cardrules.new_game("daifugo", preset="uecda", position=position, seed=0)
    assert following.after_turn(game, 0, []).players_to_act == [2]


def test_the_points_of_a_session_are_the_servers():
    with serving(referee(3)) as (address, served):
        session = play_session("1", address, "ｂｏｔ", 0, 10)
    name, game = served.result()
    figures = session.to_json()
    assert (name, session.stopped_by, figures["refused"]) == ("bot", None, 0)
    assert [3 * points["mean"] for points in figures["points"]] == pytest.approx(game.scores)


def test_a_server_with_other_rules_is_told_from_the_conventions():
    def talk(client):
        with suppress(OSError, struct.error):
            referee(1, eight_cut=False)(client)

    with serving(talk) as (address, _):
        session = play_session("random", address, "bot", 0, 10)
    assert "does not play by the convention's rules" in str(session.stopped_by)


def test_what_gets_no_seat_says_why():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        for arguments, cause in [
            (("1", address, "bot"), "No server answers"),
            (("1", "127.0.0.1:port", "bot"), "is not HOST or HOST:PORT"),
            (("1", address, "大富豪"), "ASCII"),
            (("best", address, "bot"), "is no bot"),
        ]:
            with pytest.raises(CannotPlay, match=cause):
                play_session(*arguments, 0, 10)
    with (
        serving(lambda client: client.recv(480) and client.sendall(b"HTTP/1.1 400")) as (
            address,
            _,
        ),
        pytest.raises(CannotPlay, match="does not speak"),
    ):
        play_session("1", address, "bot", 0, 10)


@pytest.mark.long
def test_the_command_plays_on_for_a_broken_bot_and_reports_when_the_server_stops(tmp_path):
    with serving(referee(5, stops_after=2)) as (address, served):
        done = run_cardrules("uecda", "exec:false", "--server", address, "--json", tmp_path / "j")
    assert done.returncode == 2
    assert "closed the connection before the last game" in done.stderr
    assert f"player 2  {served.result()[1].scores[2] / 2:.2f}  exec:false" in done.stdout
    figures = json.loads((tmp_path / "j").read_text())
    assert (figures["games"], figures["crashed"]) == (2, 6)


@pytest.mark.long
@pytest.mark.parametrize("player", range(5))
def test_a_captured_client_can_be_played_again_cell_for_cell(player):
    theirs, ours, stream = grids_sent(player), [], captured(player, "server")

    class Copying(Bot):
        def choose(self, question):
            grid = Grid(theirs[len(ours)])
            if str(question.moves[0]).startswith("give"):
                return {"give": {"cards": grid.hand}}, 0.0
            return {"play": {"cards": grid.play}} if grid.play else "pass", 0.0

    replaying = serving(lambda client: client.sendall(stream))
    with replaying as (address, _), closing(connect(address)) as server:
        server.send = ours.append
        games = list(Client(server, "copy", Copying(), 0).games())
    assert not any(game.refused or game.conduct.timed_out for game in games)
    for sent, wanted in zip(ours[1:], theirs[1:], strict=True):
        # A joker alone, or in a gift, may lie in any cell.
        assert sent[:75] == list(wanted[:75]) or (
            "JK" in Grid(sent).play
            and Grid(sent).hand == sorted(Grid(wanted).hand, key="JK".__eq__)
        )
    results = re.findall(r"%result% (\d+)", shared_path("data/daifugo/uecda-wire.log").read_text())
    assert [game.points for game in games] == [
        [5 - order.index(str(each)) for each in range(5)] for order in results
    ]
