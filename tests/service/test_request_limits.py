import contextlib
import gzip
import subprocess
import sys
import zlib

import grpc
import pytest

from cardrules_service.api.limits import LARGEST_HEADERS
from cardrules_service.api.limits import USUAL_REQUEST_LIMIT as LIMIT
from tests.support.clients import grpc_refusal, rest_refusal
from tests.support.server import running_server
from tests.support.wire import (
    RULES,
    RawGrpc,
    connect,
    frame,
    peak_megabytes,
    read_refusal,
    read_response,
    read_until_closed,
)

NEW_GAME = b'{"game": "battle_line", "seed": 1}'
PACKERS = [
    ("gzip", gzip.compress),
    ("Deflate", zlib.compress),
    ("deflate", lambda data: zlib.compress(data, wbits=-15)),
    ("identity", bytes),
]


def bomb(megabytes):
    """gzip of that many zeros, unfinished, made by repeating one block."""
    packer = zlib.compressobj(wbits=31)
    first, block = (
        packer.compress(bytes(1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2)
    )
    return first + block * (megabytes - 1)


@pytest.mark.parametrize(("encoding", "pack"), PACKERS)
def test_the_size_limit_is_exact_and_counts_unpacked_bytes(rest, encoding, pack):
    def post(size):
        headers = {"content-encoding": encoding}
        return rest.http.post("/v1/new-game", content=pack(NEW_GAME.ljust(size)), headers=headers)

    assert post(LIMIT).json() == rest.call("NewGame", game="battle_line", seed=1)
    error = rest_refusal(post(LIMIT + 1))
    assert (error.http_status, error.reason) == (413, "REQUEST_TOO_LARGE")
    assert error.metadata == {"limit": str(LIMIT)}


@pytest.mark.parametrize("compression", list(grpc.Compression))
def test_grpc_has_the_same_size_limit(rpc, compression):
    call = rpc.channel.unary_unary(f"{RULES}/NewGame")
    assert call(b"\x0a\x0bbattle_line", compression=compression)
    with pytest.raises(grpc.RpcError) as caught:
        call(bytes(LIMIT + 1), compression=compression)
    error = grpc_refusal(caught.value)
    assert (error.status, error.reason) == ("RESOURCE_EXHAUSTED", "REQUEST_TOO_LARGE")


@pytest.mark.parametrize(
    ("encoding", "body", "refusal"),
    [
        ("gzip", NEW_GAME, (400, "UNREADABLE_REQUEST")),
        ("gzip", gzip.compress(NEW_GAME, mtime=0)[:-1], (400, "UNREADABLE_REQUEST")),
        ("gzip", gzip.compress(NEW_GAME, mtime=0) + b"!", (400, "UNREADABLE_REQUEST")),
        ("br", NEW_GAME, (415, "UNSUPPORTED_ENCODING")),
    ],
    ids=["not gzip", "cut short", "with a tail", "brotli"],
)
def test_bad_compression_is_refused(rest, encoding, body, refusal):
    headers = {"content-encoding": encoding}
    error = rest_refusal(rest.http.post("/v1/new-game", content=body, headers=headers))
    assert (error.http_status, error.reason) == refusal


@pytest.mark.skipif(sys.platform != "linux", reason="caps the server with prlimit")
def test_bombs_are_refused_within_a_cap_on_memory_and_time():
    import resource

    with running_server() as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (600 << 20, 600 << 20))
        resource.prlimit(server.process.pid, resource.RLIMIT_CPU, (10, 10))
        before, small = peak_megabytes(server), bomb(60)
        for path, headers, body in [
            ("/v1/new-game", "content-encoding: gzip", small),
            (f"{RULES}/NewGame", "content-encoding: gzip\r\ncontent-type: application/json", small),
            (
                f"{RULES}/NewGame",
                "grpc-encoding: gzip\r\ncontent-type: application/grpc-web",
                frame(small, compressed=True),
            ),
            ("/v1/replay", "content-encoding: gzip", bomb(900)),
        ]:
            head = f"POST {path} HTTP/1.1\r\n{headers}\r\ncontent-length: {len(body)}\r\n"
            with connect(server.url) as http:
                http.sendall(f"{head}connection: close\r\n\r\n".encode() + body)
                assert b"larger" in read_until_closed(http)
        with contextlib.closing(RawGrpc(server.grpc_address)) as rpc:
            stream = rpc.start(f"{RULES}/NewGame", frame(bomb(900), True), grpc_encoding="gzip")
            assert rpc.ending(stream) == "RESOURCE_EXHAUSTED"
        assert peak_megabytes(server) < before + 40


def test_a_huge_body_is_refused_before_it_is_sent(server):
    with connect(server.url) as http:
        http.sendall(b"POST /v1/new-game HTTP/1.1\r\ncontent-length: 99999999999\r\n\r\n")
        assert read_refusal(http) == (413, "REQUEST_TOO_LARGE")


def test_a_huge_body_in_chunks_is_refused_and_the_connection_lives_on(rest):
    response = rest.http.post("/v1/new-game", content=(bytes(50_000) for _ in range(100)))
    assert rest_refusal(response).reason == "REQUEST_TOO_LARGE"
    assert rest.call("ListGames")


@pytest.mark.parametrize(
    "start",
    [
        b"GET /" + b"a" * LARGEST_HEADERS + b" HTTP/1.1\r\n\r\n",
        b"GET / HTTP/1.1\r\n" + b"a: b\r\n" * 1000 + b"\r\n",
        b"GET / HTTP/1.1\r\na: " + b"b" * 3_000_000,
        b"POST /v1/view HTTP/1.1\r\ntransfer-encoding: chunked\r\n\r\n0\r\n" + b"a: b\r\n" * 99999,
    ],
    ids=["long URL", "many", "endless", "endless trailers"],
)
def test_too_many_bytes_of_headers_are_refused(server, start):
    with connect(server.url) as http:
        http.sendall(start)
        assert read_refusal(http) == (431, "HEADERS_TOO_LARGE")


def test_both_ports_take_large_headers_within_the_limit(client):
    assert client.call("ListGames", accept_language="a" * (LARGEST_HEADERS - 1000))
    error = client.refusal("ListGames", accept_language="a" * LARGEST_HEADERS)
    assert error.status == "RESOURCE_EXHAUSTED"


@pytest.mark.parametrize(
    "start",
    [
        b"\x16\x03\x01",
        b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n",
        b"GET /\xff HTTP/1.1\r\n\r\n",
        b"CONNECT localhost:1 HTTP/1.1\r\n\r\n",
        b"POST /v1/view HTTP/1.1\r\ntransfer-encoding: chunked\r\n\r\nzz\r\n",
    ],
)
def test_what_is_not_http_gets_the_usual_error(server, start):
    with connect(server.url) as http:
        http.sendall(start)
        assert read_refusal(http) == (400, "UNREADABLE_REQUEST")


def test_json_nested_to_any_depth_is_the_callers_fault(rest):
    for depth in (20, *range(900, 1000, 7), 10_000):
        body = '{"game": ' + "[" * depth + "]" * depth + "}"
        assert rest.http.post("/v1/new-game", content=body).status_code == 400


def test_a_request_that_offers_h2c_keeps_its_body(server, rest):
    expected = rest.call("NewGame", game="battle_line", seed=1)
    curl = ["curl", "-s", "--noproxy", "*", "--http2", f"{server.url}/v1/new-game", "-d", NEW_GAME]
    assert expected["state"].encode() in subprocess.check_output(curl)
    offer = b"POST /v1/new-game HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: h2c\r\n"
    with connect(server.url) as http:
        for rest_of_request in (
            b"Content-Length: %d\r\n\r\n%s" % (len(NEW_GAME), NEW_GAME),
            b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n" % (len(NEW_GAME), NEW_GAME),
        ):
            http.sendall(offer + rest_of_request)
            assert read_response(http) == (200, expected)


def test_pipelined_requests_are_answered_in_order_and_cannot_pile_up(server):
    request = b"GET /healthz HTTP/1.1\r\n\r\n"
    with connect(server.url) as http:
        http.sendall(request * 9 + b"GET /nothing HTTP/1.1\r\nconnection: close\r\n\r\n")
        answers = read_until_closed(http)
        assert answers.count(b"SERVING") == 9
        assert answers.index(b"NO_SUCH_ROUTE") > answers.rindex(b"SERVING")
    with connect(server.url) as http:
        http.sendall(request * 1000)
        assert read_until_closed(http).count(b"SERVING") < 1000
