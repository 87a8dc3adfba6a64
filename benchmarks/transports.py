"""Calls per CPU-second: beside the first release, and beside handlers that do nothing."""

import base64
import random
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from statistics import quantiles

from google.protobuf import json_format
from google.protobuf.message import Message

import cardrules
from benchmarks import servers
from benchmarks.empty_server import GRPC_PATH
from benchmarks.first_release import released_python
from benchmarks.load import Load
from benchmarks.ratios import HEADER, race
from benchmarks.servers import Server
from cardrules.registry import GAMES
from cardrules_service.api.calls import CALLS_BY_NAME
from cardrules_service.v1 import service_pb2 as api

CALLS = 800
BATCH_SIZE = 100
LATENCY_SECONDS = 20
SEALED_MOVE, REST_MOVE = "gRPC `ApplyMove`, sealed", "REST `ApplyMove`"


def mid_game(game_id: str, players: int, seed: int = 1) -> cardrules.Game:
    """The moment with the most legal moves in the middle tenth of a random game."""
    dice, moments = random.Random(seed), [cardrules.new_game(game_id, players, seed=seed)]
    while moves := moments[-1].legal_moves():
        moments.append(moments[-1].apply(dice.choice(moves)))
    middle = moments[len(moments) * 45 // 100 : len(moments) * 55 // 100 + 1]
    return max(middle, key=lambda game: len(game.legal_moves()))


def open_turn(game: cardrules.Game) -> api.ApplyMoveRequest:
    """`ValidateMoveRequest` has the same bytes."""
    return api.ApplyMoveRequest(state=game.dump(), move={"notation": str(game.legal_moves()[0])})


def sealed_turn(server: Server) -> api.ApplyMoveRequest:
    """The tenth move of a game of Daifugō."""
    latest = server.post("/v1/new-game", game="daifugo", players=4, sealed=True)
    tokens = latest["playerTokens"]
    for _ in range(10):
        state, token = latest["state"], tokens[latest["status"]["playersToAct"][0]]
        moves = server.post("/v1/legal-moves", state=state, playerToken=token)["moves"]
        move = {"notation": moves[0]["notation"]}
        latest = server.post("/v1/apply-move", state=state, playerToken=token, move=move)
    return api.ApplyMoveRequest(state=base64.b64decode(state), player_token=token, move=move)


def loads(server: Server, sealed: Message) -> Iterator[tuple[str, Load, int]]:
    """Each with how many calls make a round."""

    def rpc(name: str, request: Message) -> Load:
        return Load(server, CALLS_BY_NAME[name].rpc_path, request.SerializeToString(), True)

    def rest(name: str, request: Message) -> Load:
        body = json_format.MessageToJson(request, indent=None).encode()
        return Load(server, CALLS_BY_NAME[name].path, body, False)

    turn = open_turn(mid_game("daifugo", 4))
    for name in ("ApplyMove", "ValidateMove"):
        yield f"gRPC `{name}`, open", rpc(name, turn), CALLS
        yield f"gRPC `{name}`, sealed", rpc(name, sealed), CALLS
    for listing in (definition.listing for definition in GAMES):
        middle = mid_game(listing.id, min(4, listing.max_players))
        work = f"gRPC `LegalMoves`, `{listing.id}`, {len(middle.legal_moves())} moves"
        yield work, rpc("LegalMoves", api.LegalMovesRequest(state=middle.dump())), CALLS
    yield REST_MOVE, rest("ApplyMove", turn), 2 * CALLS
    turns = [open_turn(mid_game("daifugo", 4, seed)) for seed in range(BATCH_SIZE)]
    batch = api.BatchRequest(calls=[{"apply_move": each} for each in turns])
    yield f"gRPC `Batch` of {BATCH_SIZE} `ApplyMove`", rpc("Batch", batch), CALLS // 16


def compare(work: str, ours: Load, peer: str, theirs: Load, calls: int, rounds: int) -> float:
    our_rate, their_rate = (partial(each.calls_per_cpu_second, calls) for each in (ours, theirs))
    our_rate(), their_rate()
    return race(work, our_rate, peer, their_rate, rounds)


def run(rounds: int) -> None:
    with (
        servers.running(servers.SERVICE) as service,
        servers.running(servers.SERVICE, released_python()) as released,
        servers.running(servers.EMPTY) as empty,
    ):
        print(HEADER)
        measured = {}
        for work, load, calls in loads(service, sealed_turn(released)):
            rate = compare(work, load, "570c862", replace(load, server=released), calls, rounds)
            measured[work] = load, calls, rate
        for work, peer in ((SEALED_MOVE, "empty grpcio"), (REST_MOVE, "empty uvicorn")):
            load, calls, _ = measured[work]
            idle = replace(load, server=empty, path=GRPC_PATH, is_ours=False)
            compare(work, load, peer, idle, calls, rounds)

        print("\n| at half of full load | calls a second | p50, ms | p99, ms |\n|---|---|---|---|")
        for work in (SEALED_MOVE, REST_MOVE):
            load, _, rate = measured[work]
            cuts = quantiles(load.latencies_ms(rate / 2, LATENCY_SECONDS), n=100)
            print(f"| {work} | {rate / 2:,.0f} | {cuts[49]:.2f} | {cuts[98]:.2f} |", flush=True)
