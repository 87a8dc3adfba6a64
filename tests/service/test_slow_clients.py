"""One impatient server. Its slow clients all start together, so that they wait only once."""

import contextlib
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from tests.support.server import running_server
from tests.support.wire import (
    RULES,
    RawGrpc,
    connect,
    eventually,
    frame,
    read_refusal,
    read_response,
    read_until_closed,
)

HEALTH = "/grpc.health.v1.Health"
STALLED_PATHS = [
    f"{RULES}/NewGame",
    f"{HEALTH}/Check",
    f"{HEALTH}/Watch",
    "/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo",
]
POST = b"POST /v1/new-game HTTP/1.1\r\n"
GET = b"GET /healthz HTTP/1.1\r\n\r\n"


def dribble(connection, text):
    with contextlib.suppress(OSError):
        for _ in range(600):
            connection.sendall(text)
            time.sleep(0.1)


@pytest.fixture(scope="module")
def slow():
    with contextlib.ExitStack() as stack:
        flags = "--request-seconds", 1, "--idle-seconds", 1.5
        server = stack.enter_context(running_server(*flags))

        def start(address, first=b"", then=b""):
            connection = stack.enter_context(connect(address))
            connection.sendall(first)
            if then:
                threading.Thread(target=dribble, args=(connection, then), daemon=True).start()
            return connection

        def start_grpc(**settings):
            return stack.enter_context(contextlib.closing(RawGrpc(server.grpc_address, **settings)))

        clients = SimpleNamespace(
            server=server,
            silent=[start(server.url), start(server.grpc_address)],
            headers=start(server.url, POST + b"a: ", then=b"b"),
            body=start(server.url, POST + b"content-length: 9999\r\n\r\n", then=b" "),
            idle=start(server.url, GET),
            blank_lines=start(server.url, GET, then=b"\r\n"),
            idle_grpc=start_grpc(),
        )
        clients.idle_grpc.greet()
        # These answer pings meanwhile, so that it is their calls that time out, not they.
        threads = stack.enter_context(ThreadPoolExecutor())
        stalled, deaf = start_grpc(), start_grpc(window=0)
        streams = [stalled.start(path) for path in STALLED_PATHS]
        clients.stalled = threads.submit(list, map(stalled.ending, streams))
        clients.deaf = threads.submit(deaf.ending, deaf.start(f"{RULES}/ListGames", frame(b"")))
        yield clients


def test_a_grpc_stream_that_sends_no_message_is_cancelled(slow):
    assert slow.stalled.result() == ["CANCELLED"] * len(STALLED_PATHS)


def test_a_grpc_response_that_is_never_read_is_dropped(slow):
    assert slow.deaf.result() == "CANCELLED"


def test_a_connection_that_says_nothing_is_closed(slow):
    on_http, on_grpc = map(read_until_closed, slow.silent)
    assert on_http == b""
    assert b"timeout" in on_grpc


def test_slow_headers_and_a_slow_body_time_out_however_steadily_they_come(slow):
    assert read_refusal(slow.headers) == read_refusal(slow.body) == (408, "REQUEST_TOO_SLOW")


def test_an_idle_connection_is_closed(slow):
    for connection in (slow.idle, slow.blank_lines):
        assert read_until_closed(connection).endswith(b'"SERVING"}\n')
    assert b"idle" in read_until_closed(slow.idle_grpc.socket)


def test_an_http_client_that_never_reads_is_dropped(slow):
    with connect(slow.server.url) as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)

        def is_dropped():
            try:
                deaf.sendall(b"GET /openapi.json HTTP/1.1\r\n\r\n" * 4)
            except ConnectionError:
                return True
            return False

        assert eventually(is_dropped)
    with connect(slow.server.url) as next_client:
        next_client.sendall(GET)
        assert read_response(next_client)[0] == 200
    assert len(slow.server.log().splitlines()) == 1
