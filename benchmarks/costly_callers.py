"""What each costly caller does to a worker's memory, and to the cheap calls beside it."""

import base64
import contextlib
import json
import multiprocessing
import socket
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPConnection
from statistics import median
from typing import Any

import grpc
from google.protobuf import json_format

from benchmarks import servers
from benchmarks.costly_positions import gift_of_six
from benchmarks.requests import mid_game, open_turn
from benchmarks.servers import Server
from cardrules_service.api.calls import CALLS_BY_NAME
from cardrules_service.api.handlers.suggest_move import LARGEST_BUDGET

SECONDS = 8
PAUSE_SECONDS = 0.02
# With these a channel takes only the start of an answer that nobody asks it for.
_SMALL_WINDOW = [("grpc.http2.bdp_probe", 0), ("grpc.http2.lookahead_bytes", 1024)]
_OWN_CONNECTION = [("grpc.use_local_subchannel_pool", 1)]

Request = dict[str, Any]
CostlyCaller = Callable[[Server], None]


def binary(name: str, request: Request) -> bytes:
    return json_format.ParseDict(request, CALLS_BY_NAME[name].request_type()).SerializeToString()


def for_a_while() -> Iterator[None]:
    end = time.monotonic() + SECONDS
    while time.monotonic() < end:
        yield


def never_reading_grpc(name: str, request: Request, server: Server) -> None:
    body, calls = binary(name, request), []
    with grpc.insecure_channel(server.grpc_address, _SMALL_WINDOW) as channel:
        send: Any = channel.unary_stream(CALLS_BY_NAME[name].rpc_path)
        for _ in for_a_while():
            calls.append(send(body))
            time.sleep(PAUSE_SECONDS)


def never_reading_rest(name: str, request: Request, server: Server) -> None:
    body = json.dumps(request).encode()
    head = f"POST {CALLS_BY_NAME[name].path} HTTP/1.1\r\ncontent-length: {len(body)}\r\n\r\n"
    host, _, port = server.http_address.rpartition(":")
    with contextlib.ExitStack() as connections:
        for _ in for_a_while():
            connection = connections.enter_context(socket.create_connection((host, int(port))))
            connection.sendall(2 * (head.encode() + body))
            time.sleep(2 * PAUSE_SECONDS)


def again_and_again(callers: int, name: str, request: Request, server: Server) -> None:
    """Every other caller uses gRPC, and the rest REST. Only overload is a tolerated error."""
    call, as_binary, as_json = CALLS_BY_NAME[name], binary(name, request), json.dumps(request)

    def by_grpc() -> None:
        options = [*_OWN_CONNECTION, ("grpc.max_receive_message_length", -1)]
        with grpc.insecure_channel(server.grpc_address, options) as channel:
            send: Any = channel.unary_unary(call.rpc_path)
            for _ in for_a_while():
                try:
                    send(as_binary)
                except grpc.RpcError as error:
                    if error.code() != grpc.StatusCode.RESOURCE_EXHAUSTED:
                        raise

    def by_rest() -> None:
        with contextlib.closing(HTTPConnection(server.http_address)) as connection:
            for _ in for_a_while():
                connection.request("POST", call.path, as_json)
                response = connection.getresponse()
                if (said := response.read()) and response.status not in (200, 429):
                    raise RuntimeError(said)

    with ThreadPoolExecutor(callers) as threads:
        for each in [threads.submit((by_grpc, by_rest)[n % 2]) for n in range(callers)]:
            each.result()


def costly_callers() -> dict[str, CostlyCaller]:
    listings: Request = {"calls": [{"listGames": {}}] * 256}
    gift = {"state": gift_of_six()}
    narrowed = {"calls": [{"legalMoves": gift | {"cards": ["3S", "4S", "5S", "6S"]}}] * 256}
    dealt = {"state": base64.b64encode(mid_game("daifugo", 4).dump()).decode()}
    return {
        "Nobody": doing_nothing,
        "A gRPC channel reads no answer to `Batch` of 256 `listGames`": partial(
            never_reading_grpc, "Batch", listings
        ),
        "REST connections do the same": partial(never_reading_rest, "Batch", listings),
        "8 callers of `LegalMoves` with 38,760 moves": partial(
            again_and_again, 8, "LegalMoves", gift
        ),
        "20 callers of `SuggestMove`": partial(again_and_again, 20, "SuggestMove", dealt),
        "2 callers of `Batch` of 256 such `LegalMoves`, with `cards`": partial(
            again_and_again, 2, "Batch", narrowed
        ),
        "2 callers of `SuggestMove` on that hand, at the largest budget": partial(
            again_and_again, 2, "SuggestMove", gift | {"budget": LARGEST_BUDGET}
        ),
    }


def doing_nothing(_server: Server) -> None:
    time.sleep(SECONDS)


def cheap_calls(server: Server, channel: grpc.Channel) -> dict[str, Callable[[], object]]:
    """Each raises unless it is answered."""
    turn = open_turn(mid_game("daifugo", 4))
    plain, connection = json_format.MessageToDict(turn), HTTPConnection(server.http_address)

    def health() -> None:
        connection.request("GET", "/healthz")
        if json.load(connection.getresponse()) != {"status": "SERVING"}:
            raise RuntimeError("the health check failed")

    apply_move: Any = channel.unary_unary(CALLS_BY_NAME["ApplyMove"].rpc_path)
    return {
        "`/healthz`": health,
        "REST `ApplyMove`": partial(server.post, "/v1/apply-move", **plain),
        "gRPC `ApplyMove`": partial(apply_move, turn.SerializeToString()),
        "`Batch` of one": partial(server.post, "/v1/batch", calls=[{"applyMove": plain}]),
    }


def waits_beside(caller: CostlyCaller) -> tuple[dict[str, list[float]], float]:
    """The server's CPU milliseconds during each cheap call, and its peak megabytes."""
    with (
        servers.running(servers.SERVICE) as server,
        grpc.insecure_channel(server.grpc_address) as channel,
    ):
        # In a process of its own, so that it cannot delay the reading of the clock.
        other = multiprocessing.get_context("spawn").Process(target=caller, args=(server,))
        other.start()
        calls = cheap_calls(server, channel)
        waits: dict[str, list[float]] = {name: [] for name in calls}
        while other.is_alive():
            for name, call in calls.items():
                before = server.cpu_seconds()
                call()
                waits[name].append(1000 * (server.cpu_seconds() - before))
                time.sleep(PAUSE_SECONDS / len(calls))
        if other.exitcode:
            raise RuntimeError("the costly caller failed")
        return waits, server.megabytes("VmHWM")


def run(_options: Namespace) -> None:
    for number, (name, caller) in enumerate(costly_callers().items()):
        waits, megabytes = waits_beside(caller)
        if number == 0:
            print(f"| beside | peak MB | {' | '.join(waits)} |\n|{'---|' * (2 + len(waits))}")
        cells = [f"{median(each):.1f} / {max(each):.0f}" for each in waits.values()]
        print(f"| {name} | {megabytes:.0f} | {' | '.join(cells)} |", flush=True)
