"""A plug-in's game through every call, under the key `custom`."""

import contextlib
import json
import os

import grpc
import pytest

from cardrules_service.sealing.keys import new_key
from cardrules_service.v1.service_pb2 import NewGameRequest
from tests.engine.test_plugins import PLUGINS, install
from tests.support.clients import GrpcClient, RestClient, grpc_refusal
from tests.support.server import run_cardrules, running_server

TABLE = {"game": "high_card", "players": 2, "rules": {"custom": {"handSize": 2}}}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    install(site, "high_card = high_card:HighCard")
    return {"PYTHONPATH": os.pathsep.join([str(site), str(PLUGINS)])}


@pytest.fixture(scope="module")
def ports(installed):
    with (
        running_server(CARDRULES_KEYS=new_key(), **installed) as server,
        contextlib.closing(RestClient(server.url)) as rest,
        contextlib.closing(GrpcClient(server.grpc_address)) as rpc,
    ):
        yield rest, rpc


@pytest.fixture
def agreed(ports):
    def call(name, **request):
        as_json, as_binary = (port.call(name, **request) for port in ports)
        assert as_json == as_binary
        return as_json

    return call


def test_it_is_listed(agreed):
    listed = agreed("ListGames")["games"][-1]
    assert (listed["id"], listed["jsonName"]) == ("high_card", "custom")
    assert listed["presets"][0]["rules"] == {"custom": {}}


def test_a_sealed_game_is_played_by_typed_moves_and_its_record_verifies(ports, agreed, installed):
    game = latest = ports[1].call("NewGame", **TABLE, sealed=True, withViews=True)
    entries = []
    while not latest["status"]["finished"]:
        turn = {"state": latest["state"], "hostToken": game["hostToken"], "explain": True}
        listed = agreed("LegalMoves", **turn)["moves"]
        assert agreed("SuggestMove", **turn, budget=20)["move"] in listed
        typed = {"custom": listed[-1]["custom"]}
        assert agreed("ValidateMove", **turn, move=typed)["move"] == listed[-1]
        latest = agreed("ApplyMove", **turn, move=typed, withViews=True)
        assert all(event["text"] and event["custom"] for event in latest["events"])
        assert "custom" in latest["spectatorView"]["facts"]
        entries.append(latest["recordEntry"])

    view = agreed("GetView", state=latest["state"], revealAll=True)
    assert view["rules"] == TABLE["rules"]
    record = {"version": 2, **TABLE, "secret": view["secret"], "moves": entries}
    assert agreed("Replay", record=record, withSteps=True)["status"] == latest["status"]
    result = run_cardrules("verify", "-", stdin=json.dumps(record), **installed)
    assert result.stdout.startswith(f"-: high_card, {len(entries)} legal moves; finished")


def test_a_view_starts_a_game_though_its_numbers_travel_as_floats(agreed):
    game = agreed("NewGame", **TABLE, seed=1, withViews=True)
    mover = game["views"][game["status"]["playersToAct"][0]]
    guess = agreed("NewGame", **TABLE, seed=2, position=mover["position"], withViews=True)
    assert guess["views"][mover["player"]] == mover
    calls = [
        {"timeOut": {"state": guess["state"]}},
        {"resign": {"state": guess["state"], "player": 0}},
    ]
    late, gone = agreed("Batch", calls=calls)["results"]
    assert late["timeOut"]["events"][0] == {"custom": {"timedOut": {"player": mover["player"]}}}
    assert gone["resign"]["status"]["winners"] == [1]


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        (TABLE | {"rules": {"custom": {"handSize": 2.5}}}, "must be a whole number"),
        (TABLE | {"rules": {"custom": {"handSize": [{}]}}}, "must be a whole number"),
        (TABLE | {"rules": {"custom": {"trumps": True}}}, "has no option 'trumps'"),
        (TABLE | {"rules": {"daifugo": {}}}, "high_card takes rules.custom"),
        (TABLE | {"game": "battle_line"}, "battle_line takes rules.battleLine"),
        (TABLE | {"position": {"custom": {"hands": "many"}}}, "position.hands: must be a list"),
    ],
)
def test_bad_data_is_refused_by_its_field(ports, request_, words):
    for port in ports:
        error = port.refusal("NewGame", **request_)
        assert (error.reason, words in error.message) == ("INVALID_FIELD", True), error


@pytest.mark.parametrize("number", [float("nan"), float("inf")])
def test_a_number_that_json_lacks_is_refused(ports, number):
    request = NewGameRequest(game="high_card", players=2, rules={"custom": {"handSize": number}})
    with pytest.raises(grpc.RpcError) as caught:
        ports[1].stub.NewGame(request)
    assert grpc_refusal(caught.value).metadata == {"field": "rules.custom"}


def test_a_service_without_the_plug_in_names_the_game(agreed, rest):
    state = agreed("NewGame", **TABLE, seed=1)["state"]
    assert (
        "'high_card', whose plug-in is not installed"
        in rest.refusal("GetView", state=state).message
    )
