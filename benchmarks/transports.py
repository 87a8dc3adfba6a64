"""The service against empty handlers on the same transports, in calls per CPU-second."""

import random
from functools import partial
from statistics import quantiles

from google.protobuf.message import Message

import cardrules
from benchmarks import servers
from benchmarks.empty_server import GRPC_PATH
from benchmarks.load import Load
from benchmarks.ratios import HEADER, race
from cardrules.registry import GAMES
from cardrules_service.api.calls import CALLS_BY_NAME
from cardrules_service.sealing.keys import Keyring, parse_keys
from cardrules_service.sealing.tokens import issue_tokens
from cardrules_service.sealing.vault import Vault
from cardrules_service.v1 import service_pb2 as api
from cardrules_service.wire.protojson import to_plain
from cardrules_service.wire.writing import write_json

CALLS = 800
BATCH_SIZE = 100
LATENCY_SECONDS = 20


def mid_game(game_id: str, players: int, seed: int = 1) -> cardrules.Game:
    """The moment with the most legal moves in the middle tenth of a random game."""
    dice, moments = random.Random(seed), [cardrules.new_game(game_id, players, seed=seed)]
    while moves := moments[-1].legal_moves():
        moments.append(moments[-1].apply(dice.choice(moves)))
    middle = moments[len(moments) * 45 // 100 : len(moments) * 55 // 100 + 1]
    return max(middle, key=lambda game: len(game.legal_moves()))


def turn(game: cardrules.Game, sealed: bool = False) -> api.ApplyMoveRequest:
    """`ValidateMoveRequest` has the same bytes."""
    tokens, hashes = issue_tokens(game.players, [])
    vault = Vault(Keyring(parse_keys(servers.KEY)))
    return api.ApplyMoveRequest(
        state=vault.close(game, hashes if sealed else b""),
        player_token=tokens[game.players_to_act[0]] if sealed else "",
        move={"notation": str(game.legal_moves()[0])},
    )


def run(rounds: int) -> None:
    with servers.running(servers.SERVICE) as service, servers.running(servers.EMPTY) as empty:

        def rpc(name: str, request: Message) -> Load:
            return Load(service, CALLS_BY_NAME[name].rpc_path, request.SerializeToString(), True)

        def against_empty(work: str, load: Load, target: float) -> float:
            idle = Load(empty, GRPC_PATH, load.body, load.is_grpc, is_ours=False)
            calls = CALLS if load.is_grpc else 3 * CALLS
            load.calls_per_cpu_second(calls)
            ours, theirs = (partial(each.calls_per_cpu_second, calls) for each in (load, idle))
            peer = "empty grpcio" if load.is_grpc else "empty uvicorn"
            return race(work, ours, peer, theirs, target, rounds)

        print(HEADER)
        game = mid_game("daifugo", 4)
        loads = {
            f"gRPC `{name}`, {'sealed' if sealed else 'open'}": rpc(name, turn(game, sealed))
            for name in ("ApplyMove", "ValidateMove")
            for sealed in (False, True)
        }
        rates = {work: against_empty(work, load, 0.8) for work, load in loads.items()}
        for listing in (definition.listing for definition in GAMES):
            middle = mid_game(listing.id, min(4, listing.max_players))
            work = f"gRPC `LegalMoves`, `{listing.id}`, {len(middle.legal_moves())} moves"
            against_empty(work, rpc("LegalMoves", api.LegalMovesRequest(state=middle.dump())), 0.6)
        rest = "REST `ApplyMove`"
        loads[rest] = Load(
            service, "/v1/apply-move", write_json(to_plain(turn(game))), is_grpc=False
        )
        rates[rest] = against_empty(rest, loads[rest], 0.5)

        turns = [turn(mid_game("daifugo", 4, seed)) for seed in range(BATCH_SIZE)]
        batch = rpc("Batch", api.BatchRequest(calls=[{"apply_move": each} for each in turns]))
        race(
            f"gRPC `Batch` of {BATCH_SIZE} `ApplyMove`, in moves",
            lambda: BATCH_SIZE * batch.calls_per_cpu_second(CALLS // 16),
            "single calls",
            partial(rpc("ApplyMove", turn(game)).calls_per_cpu_second, CALLS),
            6,
            rounds,
        )

        print("\n| at half of full load | calls a second | p50, ms | p99, ms |\n|---|---|---|---|")
        for work in ("gRPC `ApplyMove`, sealed", rest):
            half = rates[work] / 2
            cuts = quantiles(loads[work].latencies_ms(half, LATENCY_SECONDS), n=100)
            print(f"| {work} | {half:,.0f} | {cuts[49]:.2f} | {cuts[98]:.2f} |", flush=True)
