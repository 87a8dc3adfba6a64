"""Sealed moves with the SQLite ledger, beside the same with none."""

import tempfile
from argparse import Namespace

from benchmarks import servers
from benchmarks.load import PORTS, Load, warmed_up
from benchmarks.ratios import HEADER, race
from benchmarks.servers import Server


def opening_move(server: Server, port: str) -> Load:
    """Sent again and again, it is accepted and written to the ledger each time."""
    game = server.post("/v1/new-game", game="daifugo", players=4, sealed=True)
    host = {"state": game["state"], "hostToken": game["hostToken"]}
    notation = server.post("/v1/legal-moves", **host)["moves"][0]["notation"]
    return Load.of(server, port, "ApplyMove", host | {"move": {"notation": notation}})


def run(options: Namespace) -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        servers.running((*servers.SERVICE, f"--ledger=sqlite:{scratch}/ledger.db")) as keeping,
        servers.running(servers.SERVICE) as plain,
    ):
        print(HEADER)
        for port in PORTS:
            ours, theirs = warmed_up(opening_move(keeping, port), opening_move(plain, port))
            race(f"{port}, with the SQLite ledger", ours, "no ledger", theirs, options.rounds)
