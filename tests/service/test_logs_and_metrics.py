import base64
import contextlib
import json

import pytest

from cardrules_service.sealing.keys import new_key
from tests.support.clients import GrpcClient, RestClient
from tests.support.rigged_server import RIGGED
from tests.support.server import running_server
from tests.support.wire import RULES, connect, get, metric, read_until_closed


@pytest.mark.parametrize("log_format", ["text", "json"])
@pytest.mark.long
def test_no_key_token_or_state_reaches_the_log_even_through_a_bug(log_format):
    key, flags = new_key(), ("--log-format", log_format, "--log-level", "debug")
    with (
        running_server(*flags, command=RIGGED, CARDRULES_KEYS=key) as server,
        contextlib.closing(RestClient(server.url)) as rest,
        contextlib.closing(GrpcClient(server.grpc_address)) as rpc,
    ):
        started = rest.call("NewGame", game="battle_line", sealed=True, matchId="the match")
        state, token = started["state"], started["playerTokens"][0]
        for client in (rest, rpc):
            assert client.call("LegalMoves", state=state, playerToken=token)
            assert client.refusal("NewGame", game=token).reason == "INVALID_FIELD"
            bug = client.refusal("ValidateMove", state=state, playerToken=token)
            assert (bug.status, bug.reason) == ("INTERNAL", "BUG")
            assert token not in bug.message
        rest.http.post(f"{RULES}/ValidateMove", json={"state": state, "playerToken": token})
        rest.http.get(f"/{token}?state={state}")
        for address in (server.url, server.grpc_address):
            with connect(address) as raw:
                raw.sendall(f"{token} {state}\r\n\r\n".encode())
                read_until_closed(raw)
        log = server.log()
    for secret in (key, token[:16], state[:16], base64.b64decode(state).hex()[:16], "the match"):
        assert secret not in log
    for clue in ("ValidateMove failed", "fail_indiscreetly", "KeyError", "ValueError", "a.library"):
        assert clue in log
    if log_format == "json":
        entries = [json.loads(line) for line in log.splitlines()]
        call = {"level": "debug", "call": "LegalMoves", "game": "battle_line", "code": "OK"}
        assert sum(call.items() <= entry.items() for entry in entries) == 2


def test_the_start_up_line_is_the_only_one_at_the_quietest_level():
    with running_server("--log-level", "ERROR", "--log-format", "json") as server:
        assert get(server, "/v1/games").status_code == 200
        server.process.terminate()
        assert server.process.wait(30) == 0
        assert json.loads(server.log())["message"].endswith(f"HTTP on {server.url}")


def test_the_series_to_alert_on_are_there_before_their_first_call(server):
    page = get(server, "/metrics").text
    for code in ("INTERNAL", "RESOURCE_EXHAUSTED", "UNAVAILABLE"):
        assert f'cardrules_calls_total{{call="Replay",code="{code}",game="yubokumin"}} 0.0' in page


def test_calls_are_counted_by_call_game_and_code_and_not_logged(server, client):
    def counts():
        calls = "cardrules_calls_total"
        return [
            metric(server, calls, call="NewGame", game="battle_line", code="OK"),
            metric(server, calls, call="ApplyMove", game="battle_line", code="FAILED_PRECONDITION"),
            metric(server, calls, call="NewGame", game="", code="INVALID_ARGUMENT"),
            metric(server, "cardrules_call_duration_seconds_count", call="NewGame"),
            metric(server, "cardrules_call_duration_seconds_bucket", call="NewGame", le="10.0"),
        ]

    before, log = counts(), server.log()
    state = client.call("NewGame", game="battle_line")["state"]
    client.refusal("ApplyMove", state=state, move={"notation": "claim 0"})
    client.refusal("NewGame", game="made-up")
    assert [now - then for now, then in zip(counts(), before, strict=True)] == [1, 1, 1, 2, 2]
    assert metric(server, "cardrules_call_duration_seconds_sum", call="NewGame") > 0
    assert "made-up" not in get(server, "/metrics").text
    assert server.log() == log
