"""Connect and gRPC-Web, through the official client."""

import base64
import gzip
import random

import pytest
from connectrpc.client import ConnectClientSync
from connectrpc.compat import google_protobuf_binary_codec, google_protobuf_json_codec
from connectrpc.errors import ConnectError
from connectrpc.method import IdempotencyLevel, MethodInfo, StreamType
from connectrpc.protocol import ProtocolType
from google.protobuf import json_format
from google.rpc import error_details_pb2

from cardrules_service.api.calls import CALLS_BY_NAME
from tests.support.clients import Client, Refused, printed, rest_refusal
from tests.support.wire import RULES, frame, metric

CODECS = {"binary": google_protobuf_binary_codec(), "json": google_protobuf_json_codec()}


class BrowserClient(Client):
    def __init__(self, connection):
        self._connection = connection

    def call(self, name, accept_language=None, use_get=False, **request):
        call = CALLS_BY_NAME[name]
        method = MethodInfo(
            name=name,
            service_name=RULES[1:],
            input=call.request_type,
            output=call.response_type,
            idempotency_level=IdempotencyLevel.NO_SIDE_EFFECTS,
            stream_type=StreamType.UNARY,
        )
        try:
            response = self._connection.execute_unary(
                request=json_format.ParseDict(request, call.request_type()),
                method=method,
                headers={"accept-language": accept_language} if accept_language else {},
                use_get=use_get,
            )
        except ConnectError as error:
            [detail] = error.details
            assert detail.type_name == "google.rpc.ErrorInfo"
            info = error_details_pb2.ErrorInfo.FromString(detail.message_bytes)
            raise Refused(
                error.code.name, error.message, info.reason, dict(info.metadata)
            ) from None
        return printed(response)


@pytest.fixture(
    params=[(protocol, codec) for protocol in ("CONNECT", "GRPC_WEB") for codec in CODECS],
    ids=" ".join,
)
def browser(request, server):
    protocol, codec = request.param
    # The client compresses its requests unless told not to.
    plain = {"send_compression": None} if codec == "json" else {}
    with ConnectClientSync(
        server.url, protocol=ProtocolType[protocol], codec=CODECS[codec], timeout_ms=60_000, **plain
    ) as connection:
        yield BrowserClient(connection)


def test_a_sealed_game_is_played_to_its_end(browser):
    started = browser.call("NewGame", game="battle_line", sealed=True)
    assert browser.play_to_the_end(started, random.Random(1))["status"]["finished"]


def test_answers_are_those_of_grpc_and_are_counted(browser, rpc, server):
    state = rpc.call("NewGame", game="battle_line", seed=1)["state"]
    for name, request in [
        ("ListGames", {}),
        ("GetView", {"state": state, "player": 0}),
        ("SuggestMove", {"state": state, "budget": 50}),
    ]:
        before = metric(server, "cardrules_calls_total", call=name, code="OK")
        assert browser.call(name, **request) == rpc.call(name, **request)
        assert metric(server, "cardrules_calls_total", call=name, code="OK") == before + 2


def test_errors_are_those_of_grpc_in_either_language(browser, rpc):
    state = rpc.call("NewGame", game="battle_line", seed=1)["state"]
    sealed = rpc.call("NewGame", game="battle_line", sealed=True)["state"]
    for name, request in [
        ("ApplyMove", {"state": state, "move": {"notation": "claim 0"}}),
        ("ApplyMove", {"state": state, "move": {"notation": "claim 0"}, "accept_language": "ja"}),
        ("LegalMoves", {"state": sealed}),
        ("NewGame", {"game": "ポーカー\r\n"}),
        ("NewGame", {"game": "a" * 70_000}),
        ("SuggestMove", {"state": "AAAA"}),
    ]:
        assert vars(browser.refusal(name, **request)) == vars(rpc.refusal(name, **request))


def test_the_list_of_games_can_be_had_by_get(server, rpc):
    with ConnectClientSync(server.url, codec=CODECS["binary"]) as connection:
        assert BrowserClient(connection).call("ListGames", use_get=True) == rpc.call("ListGames")


@pytest.mark.parametrize(
    ("headers", "body"),
    [
        ({"content-type": "application/proto"}, b"\xff\xff"),
        ({"content-type": "Application/JSON; charset=utf-8"}, b"{"),
        ({"content-type": "application/json", "accept-language": b"\xff", "x": b"\xff"}, b"{"),
        ({"content-type": "application/json", "content-encoding": "gzip"}, b"{}"),
    ],
)
def test_a_malformed_connect_body_is_the_callers_fault(rest, headers, body):
    response = rest.http.post(f"{RULES}/NewGame", headers=headers, content=body)
    assert (response.status_code, response.json()["code"]) == (400, "invalid_argument")
    [detail] = response.json()["details"]
    assert b"UNREADABLE_REQUEST" in base64.b64decode(detail["value"] + "==")


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 3),
        (b"\0\0", 3),
        (frame(b"\xff"), 3),
        (frame(b"abc")[:-1], 3),
        (frame(b"") * 2, 3),
        (b"\x80\0\0\0\0", 3),
        (frame(gzip.compress(b"", mtime=0), compressed=True), 3),
        (b"\0\xff\xff\xff\xff", 8),
    ],
)
def test_a_malformed_grpc_web_body_is_the_callers_fault(rest, body, status):
    headers = {"content-type": "application/grpc-web+proto"}
    response = rest.http.post(f"{RULES}/NewGame", headers=headers, content=body)
    assert f"grpc-status: {status}\r\n".encode() in response.content
    assert b"grpc-status-details-bin" in response.content


@pytest.mark.parametrize("content_type", ["application/grpc", "application/grpc-web-text", ""])
def test_another_content_type_is_told_the_right_ones(rest, content_type):
    headers = {"content-type": content_type}
    error = rest_refusal(rest.http.post(f"{RULES}/ListGames", headers=headers))
    assert (error.http_status, "application/grpc-web+proto" in error.message) == (415, True)
    assert rest.http.get(f"{RULES}/NewGame", headers=headers).status_code == 405
