"""The calls with no server around them."""

import json
import subprocess
import sys

import pytest
from google.rpc import error_details_pb2, status_pb2

from cardrules_service.api.embedded import answer
from cardrules_service.v1.service_pb2 import NewGameRequest
from tests.support.clients import as_rest_prints
from tests.support.server import clean_environment

ALONE = """
import json, sys

for name in ("grpc", "uvicorn", "starlette", "connectrpc", "cryptography", "click", "redis",
             "sqlite3", "prometheus_client", "msgspec"):
    sys.modules[name] = None  # An import of it now fails.

from cardrules_service.api.calls import CALLS_BY_NAME
from cardrules_service.api.embedded import answer
from google.protobuf import json_format

for name, request in json.load(sys.stdin):
    call = CALLS_BY_NAME[name]
    print(answer(name, json.dumps(request).encode(), as_json=True).body.decode())
    message = json_format.ParseDict(request, call.request_type())
    code, body = answer(name, message.SerializeToString())
    assert code == 0, name
    response = call.response_type.FromString(body)
    print(json_format.MessageToJson(response, indent=None,
                                    always_print_fields_with_no_presence=True))
"""


@pytest.mark.parametrize("protobuf", ["upb", "python"])
@pytest.mark.long
def test_every_call_gets_the_servers_answer_without_the_servers_packages(rest, protobuf):
    deal = {"game": "daifugo", "players": 4, "seed": "1"}
    turn = {"state": rest.call("NewGame", **deal)["state"]}
    move = {"move": rest.call("LegalMoves", **turn)["moves"][0]}
    record = {"version": 1, **deal, "moves": [move["move"]["notation"]]}
    calls = {
        "ListGames": {},
        "NewGame": deal,
        "LegalMoves": turn,
        "ValidateMove": turn | move,
        "ApplyMove": turn | move | {"withViews": True, "explain": True},
        "GetView": turn,
        "Resign": turn | {"player": 2},
        "TimeOut": turn,
        "Replay": {"record": record, "withSteps": True},
        "SuggestMove": turn | {"budget": 50},
        "Batch": {"calls": [{"legalMoves": turn}, {"resign": turn}]},
    }
    printed = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", ALONE],
        input=json.dumps(list(calls.items())),
        env=clean_environment(PROTOCOL_BUFFERS_PYTHON_IMPLEMENTATION=protobuf),
        encoding="utf-8",
    )
    expected = [rest.call(name, **request) for name, request in calls.items() for _ in range(2)]
    assert [as_rest_prints(json.loads(line)) for line in printed.splitlines()] == expected


def test_an_error_comes_in_the_form_of_the_request(rest):
    request = {"game": "battle_line", "players": 3}
    code, body = answer("NewGame", json.dumps(request).encode(), as_json=True)
    assert (code, json.loads(body)) == (3, rest.http.post("/v1/new-game", json=request).json())

    code, body = answer("NewGame", NewGameRequest(**request).SerializeToString())
    status, info = status_pb2.Status.FromString(body), error_details_pb2.ErrorInfo()
    assert status.details[0].Unpack(info)
    assert (code, status.code, info.metadata["field"]) == (3, 3, "players")


@pytest.mark.parametrize(
    ("name", "body", "words"),
    [
        ("NewGame", b'{"game": "battle_line", "sealed": true}', "Sealed games need a server"),
        ("GetView", b'{"state": "gQAAAAAA"}', "Sealed games need a server"),
        ("NewGame", b"{", "not JSON"),
        ("Shuffle", b"{}", "The calls are ListGames, NewGame"),
    ],
)
def test_what_cannot_be_done_here_is_said(name, body, words):
    code, error = answer(name, body, as_json=True)
    assert code != 0
    assert words in json.loads(error)["error"]["message"]
