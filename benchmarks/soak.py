"""Many calls to a real server, over both ports, open and sealed: any error, and its memory.

It plays whole games of every kind at random. It exits 1 if a call fails, or if the worker's memory
passes 100 MB or still grows after the first quarter. It reads /proc, so it needs Linux.
"""

import argparse
import contextlib
import itertools
import random
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPConnection
from typing import Any

import grpc
from google.protobuf.message import Message

from benchmarks import servers
from cardrules.registry import GAMES
from cardrules_service.api.calls import CALLS_BY_NAME, Call
from cardrules_service.wire.protojson import from_json, to_plain
from cardrules_service.wire.writing import write_json

LARGEST_MB = 100
MOST_GROWTH_MB = 5
SAMPLES = 20
CLIENTS = 10

Transport = Callable[[Call, Message], Any]
# Each step makes one call.
Steps = Iterator[None]


def over_grpc(channel: grpc.Channel, call: Call, request: Message) -> Message:
    method: Any = channel.unary_unary(call.rpc_path)
    return call.response_type.FromString(method(request.SerializeToString(), timeout=60))


def over_rest(connection: HTTPConnection, call: Call, request: Message) -> Message:
    body = write_json(to_plain(request))
    return from_json(call.response_type, _post(connection, call.path, body, "json"))


def over_connect(connection: HTTPConnection, call: Call, request: Message) -> Message:
    path, body = call.rpc_path, request.SerializeToString()
    return call.response_type.FromString(_post(connection, path, body, "proto"))


def _post(connection: HTTPConnection, path: str, body: bytes, kind: str) -> bytes:
    connection.request("POST", path, body, {"content-type": f"application/{kind}"})
    response = connection.getresponse()
    answer = response.read()
    if response.status != 200:
        raise RuntimeError(f"{path} answered {response.status}: {answer!r}")
    return answer


def play(ask: Callable[..., Any], dice: random.Random, **settings: object) -> Steps:
    latest = ask("NewGame", **settings)
    tokens = latest.player_tokens
    yield
    while not latest.status.finished:
        player = latest.status.players_to_act[0]
        token = tokens[player] if tokens else ""
        turn = {"state": latest.state, "player": player, "player_token": token}
        move = {"notation": dice.choice(ask("LegalMoves", **turn).moves).notation}
        yield
        if not ask("ValidateMove", **turn, move=move).legal:
            raise RuntimeError(f"{move} was listed, but is not legal")
        yield
        ask("GetView", **turn)
        yield
        latest = ask("ApplyMove", **turn, move=move)
        yield


def calls(transports: dict[str, Transport], counts: Counter[str], dice: random.Random) -> Steps:
    """Endless games of every kind at once, each call on the next transport."""
    next_transport = itertools.cycle(transports)

    def ask(name: str, **fields: object) -> Any:
        transport, call = next(next_transport), CALLS_BY_NAME[name]
        counts[transport] += 1
        return transports[transport](call, call.request_type(**fields))

    def table(game: str, players: int, sealed: bool) -> Steps:
        while True:
            yield from play(ask, dice, game=game, players=players, sealed=sealed)
            counts["sealed games" if sealed else "open games"] += 1

    tables = [
        table(game.listing.id, game.listing.max_players, sealed)
        for game in GAMES
        for sealed in (False, True)
    ]
    while True:
        yield next(dice.choice(tables))


def client(number: int, server: servers.Server, counts: Counter[str]) -> Steps:
    http = HTTPConnection(server.http_address, timeout=60)
    with grpc.insecure_channel(server.grpc_address) as channel, contextlib.closing(http):
        transports: dict[str, Transport] = {
            "gRPC": partial(over_grpc, channel),
            "REST": partial(over_rest, http),
            "Connect": partial(over_connect, http),
        }
        yield from calls(transports, counts, random.Random(number))


def advance(steps: Steps, count: int) -> None:
    for _ in range(count):
        next(steps)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=200_000)
    share = max(1, parser.parse_args().calls // (SAMPLES * CLIENTS))
    tallies = [Counter[str]() for _ in range(CLIENTS)]
    memory, started = [], time.monotonic()
    with servers.running(servers.SERVICE) as server, ThreadPoolExecutor(CLIENTS) as threads:
        clients = [client(n, server, tallies[n]) for n in range(CLIENTS)]
        for sample in range(1, SAMPLES + 1):
            list(threads.map(partial(advance, count=share), clients))
            memory.append(server.megabytes("VmRSS"))
            print(f"{sample * share * CLIENTS:>9,} calls {memory[-1]:6.1f} MB", flush=True)
        peak = server.megabytes("VmHWM")
    counts = sum(tallies, Counter[str]())
    growth = memory[-1] - memory[SAMPLES // 4 - 1]
    print(f"No error in {time.monotonic() - started:.0f} s:", dict(counts))
    print(f"Peak {peak:.1f} MB; {growth:+.1f} MB after the first quarter.")
    if peak >= LARGEST_MB or growth > MOST_GROWTH_MB:
        sys.exit(f"Memory must stay under {LARGEST_MB} MB, and grow by {MOST_GROWTH_MB} at most.")


if __name__ == "__main__":
    main()
