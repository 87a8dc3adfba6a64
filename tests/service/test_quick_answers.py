"""A small REST call is answered without ASGI, and must get just what a large one gets."""

import http.client
import json
import time

import pytest

from cardrules_service.http.quick_connection import LARGEST_QUICK_BODY
from tests.support.server import running_server
from tests.support.wire import connect, read_response, read_until_closed

ORIGIN = "https://game.example"
DEAL = b'{"game": "battle_line", "seed": 1}'
PADDING = b" " * LARGEST_QUICK_BODY


def post(body, headers=""):
    head = f"POST /v1/new-game HTTP/1.1\r\ncontent-length: {len(body)}\r\n{headers}\r\n"
    return head.encode() + body


@pytest.fixture(scope="module")
def cors_server():
    with running_server("--cors-origins", ORIGIN) as running:
        yield running


@pytest.mark.parametrize("body", [DEAL, b'{"game": "chess"}', b"[]", b" "])
@pytest.mark.parametrize(
    "headers",
    [
        "",
        "connection: close\r\n",
        f"origin: {ORIGIN}\r\n",
        "origin: https://other.example\r\n",
        "content-encoding: br\r\n",
    ],
)
def test_the_status_headers_and_body_are_the_same(cors_server, body, headers):
    def answer(request):
        with connect(cors_server.url) as connection:
            connection.sendall(request)
            response = http.client.HTTPResponse(connection)
            response.begin()
            assert response.headers["date"]
            told = {name: text for name, text in response.getheaders() if name != "date"}
            return response.status, told, response.read()

    assert answer(post(body, headers)) == answer(post(PADDING + body, headers))


def test_a_body_may_come_in_pieces_and_the_connection_serves_on(server):
    with connect(server.url) as connection:
        for cut in (len(post(DEAL)) - len(DEAL), -3):
            connection.sendall(post(DEAL)[:cut])
            time.sleep(0.05)
            connection.sendall(post(DEAL)[cut:])
            assert read_response(connection)[0] == 200


def test_pipelined_calls_of_both_sizes_are_answered_in_order(server):
    bodies = [
        json.dumps({"game": "battle_line", "matchId": f"match {n}"}).encode()
        + PADDING * (n % 3 == 2)
        for n in range(9)
    ]
    with connect(server.url) as connection:
        connection.sendall(b"".join(map(post, bodies)) + post(DEAL, "connection: close\r\n"))
        answers = read_until_closed(connection)
    places = [answers.index(b"match %d" % n) for n in range(9)]
    assert (places, answers.count(b"200 OK")) == (sorted(places), 10)
