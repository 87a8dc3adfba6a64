import contextlib
import select
import signal
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardrules_service.api.calls import CALLS_BY_NAME
from cardrules_service.api.limits import (
    MOST_SIDE_STREAMS,
    MOST_UNFINISHED_BODY_BYTES,
)
from tests.support.clients import GrpcClient
from tests.support.server import running_server
from tests.support.wire import (
    RULES,
    RawGrpc,
    connect,
    eventually,
    frame,
    get,
    grpc_health,
    metric,
    outcome,
    read_refusal,
    read_response,
    read_until_closed,
)

MAX_CALLS = 4
MAX_CONNECTIONS = 40


@pytest.fixture(scope="module")
def small():
    limits = "--max-calls", MAX_CALLS, "--max-connections", MAX_CONNECTIONS
    with running_server(*limits, "--request-seconds", 600) as server:
        yield server


def test_a_burst_over_http_is_cut_to_the_limit_while_health_answers(small):
    with contextlib.ExitStack() as stack:
        health, *callers = (stack.enter_context(connect(small.url)) for _ in range(20))
        for connection in (health, *callers):
            connection.sendall(b"GET /healthz HTTP/1.1\r\n\r\n")
            read_response(connection)
        # Paused, so that the requests reach it together.
        small.process.send_signal(signal.SIGSTOP)
        for connection in callers:
            connection.sendall(b"GET /v1/games HTTP/1.1\r\n\r\n")
        health.sendall(b"GET /healthz HTTP/1.1\r\n\r\n")
        small.process.send_signal(signal.SIGCONT)
        statuses = Counter(read_response(connection)[0] for connection in callers)
        assert read_response(health)[0] == 200
    assert set(statuses) == {200, 429}
    assert statuses[200] >= MAX_CALLS
    assert metric(small, "cardrules_calls_total", code="RESOURCE_EXHAUSTED") >= statuses[429]


def test_a_burst_over_grpc_is_cut_while_health_answers(small):
    with contextlib.closing(RawGrpc(small.grpc_address)) as rpc:
        streams = [rpc.start(f"{RULES}/NewGame", frame(b"\x0a\x0bbattle_line")) for _ in range(400)]
        rpc.flush()
        assert grpc_health(small) == "SERVING"
        assert {rpc.ending(stream) for stream in streams} == {"OK", "RESOURCE_EXHAUSTED"}


def test_stalled_streams_lose_their_places_to_real_calls(small):
    with (
        contextlib.closing(RawGrpc(small.grpc_address)) as stalled,
        contextlib.closing(GrpcClient(small.grpc_address)) as rpc,
    ):
        calls, checks = [], []
        for _ in range(2 * MOST_SIDE_STREAMS):
            calls.append(stalled.start(f"{RULES}/NewGame"))
            checks.append(stalled.start("/grpc.health.v1.Health/Check"))
        # Not the last of each: on a busy machine, that may take an earlier one's place.
        stalled.wait_for_any(calls, "RESOURCE_EXHAUSTED")
        stalled.wait_for_any(checks, "RESOURCE_EXHAUSTED")
        assert eventually(lambda: outcome(rpc, "ListGames") == "OK")
        assert eventually(
            lambda: (
                stalled.ending(stalled.start("/grpc.health.v1.Health/Check", frame(b""))) == "OK"
            )
        )


def test_the_stalest_connection_makes_room_for_a_new_one(small):
    with contextlib.ExitStack() as stack:
        idle = []
        for _ in range(MAX_CONNECTIONS):
            idle.append(stack.enter_context(connect(small.url)))
            idle[-1].sendall(b"GET /healthz HTTP/1.1\r\n\r\n")
            read_response(idle[-1])
        assert get(small, "/healthz").status_code == 200
        assert read_until_closed(idle[0]) == b""


def test_unfinished_bodies_cannot_fill_the_memory(small):
    call = CALLS_BY_NAME["Replay"]
    head = f"POST {call.path} HTTP/1.1\r\ncontent-length: {call.request_limit}\r\n\r\n".encode()
    with contextlib.ExitStack() as stack:
        senders = []
        for _ in range(MOST_UNFINISHED_BODY_BYTES // call.request_limit + 1):
            senders.append(stack.enter_context(connect(small.url)))
            senders[-1].sendall(head + bytes(call.request_limit - 1))
        answered, _, _ = select.select(senders, [], [], 30)
        assert read_refusal(answered[0]) == (429, "OVERLOADED")
        assert get(small, "/v1/games").status_code == 200


def test_eight_clients_that_ask_for_suggestions_in_turn_are_all_served(rest, rpc):
    state = rest.call("NewGame", game="battle_line", seed=1)["state"]
    with ThreadPoolExecutor(8) as threads:
        outcomes = threads.map(
            lambda client: outcome(client, "SuggestMove", state=state, budget=200), [rest, rpc] * 12
        )
        assert set(outcomes) == {"OK"}
