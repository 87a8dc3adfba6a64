"""What a sealed four-player turn costs the server: with `withViews`, and with a ledger."""

import base64
import tempfile
from collections.abc import Callable
from typing import Any

from google.protobuf import json_format

from benchmarks import servers
from benchmarks.first_release import released_python
from benchmarks.load import Load
from benchmarks.ratios import HEADER, race
from benchmarks.servers import Server
from benchmarks.transports import mid_game
from cardrules.game import moment_of
from cardrules_service.api.calls import CALLS_BY_NAME
from cardrules_service.sealing.access import Access
from cardrules_service.sealing.keys import Keyring, parse_keys
from cardrules_service.sealing.tokens import hash_token
from cardrules_service.sealing.vault import Vault
from cardrules_service.wire.writing import write_json

CALLS = 400
GAMES = ("daifugo", "seven_bridge", "yubokumin")
PLAYERS = 4
TOKENS = [f"{player}" * 43 for player in range(PLAYERS)]
HOST_TOKEN = "h" * 43
PORTS = {"gRPC": True, "REST": False}

Request = tuple[str, dict[str, Any]]


def turn(game_id: str) -> tuple[Request, list[Request]]:
    """One turn in the middle of a game: as one call, and as the six of a game with no host."""
    before = moment_of(mid_game(game_id, PLAYERS))
    move = before.legal_moves()[0]
    after = before.apply(move)
    vault, hashes = Vault(Keyring(parse_keys(servers.KEY))), b"".join(map(hash_token, TOKENS))
    hosted, state, next_state = (
        base64.b64encode(vault.close(moment, access)).decode()
        for moment, access in [
            (before, Access(hashes, hash_token(HOST_TOKEN))),
            (before, Access(hashes)),
            (after, Access(hashes)),
        ]
    )
    moving = {"move": {"notation": str(move)}}
    one = "ApplyMove", {"state": hosted, "hostToken": HOST_TOKEN, "withViews": True, **moving}
    six: list[Request] = [
        ("ApplyMove", {"state": state, "playerToken": TOKENS[before.players_to_act[0]], **moving}),
        *[
            ("GetView", {"state": next_state, "player": player, "playerToken": token})
            for player, token in enumerate(TOKENS)
        ],
        ("LegalMoves", {"state": next_state, "playerToken": TOKENS[after.players_to_act[0]]}),
    ]
    return one, six


def first_move(server: Server) -> Request:
    """Sent again and again, it is accepted and written to the ledger each time."""
    game = server.post("/v1/new-game", game="daifugo", players=PLAYERS, sealed=True)
    host = {"state": game["state"], "hostToken": game["hostToken"]}
    notation = server.post("/v1/legal-moves", **host)["moves"][0]["notation"]
    return "ApplyMove", host | {"move": {"notation": notation}}


def rate(server: Server, requests: list[Request], is_grpc: bool) -> Callable[[], float]:
    """Measures how many times a CPU-second the server answers all the requests."""
    loads = []
    for name, fields in requests:
        call = CALLS_BY_NAME[name]
        if is_grpc:
            body = json_format.ParseDict(fields, call.request_type()).SerializeToString()
            loads.append(Load(server, call.rpc_path, body, is_grpc=True))
        else:
            loads.append(Load(server, call.path, write_json(fields), is_grpc=False))

    def measure() -> float:
        return 1 / sum(1 / load.calls_per_cpu_second(CALLS) for load in loads)

    measure()
    return measure


def run(rounds: int) -> None:
    print(HEADER)
    with servers.running(servers.SERVICE) as service:
        with servers.running(servers.SERVICE, released_python()) as released:
            for game_id in GAMES:
                one, six = turn(game_id)
                for port, is_grpc in PORTS.items():
                    work = f"{port}, turns of `{game_id}` with `withViews`"
                    ours, theirs = rate(service, [one], is_grpc), rate(released, six, is_grpc)
                    race(work, ours, "six calls to 570c862", theirs, rounds)
        with (
            tempfile.TemporaryDirectory() as scratch,
            servers.running((*servers.SERVICE, f"--ledger=sqlite:{scratch}/ledger.db")) as keeping,
        ):
            for port, is_grpc in PORTS.items():
                ours, theirs = (rate(s, [first_move(s)], is_grpc) for s in (keeping, service))
                race(f"{port}, sealed moves with the SQLite ledger", ours, "none", theirs, rounds)
