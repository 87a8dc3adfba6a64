"""What the ports themselves cost: a sealed move beside handlers that do nothing, and latency."""

from argparse import Namespace
from dataclasses import replace
from statistics import quantiles

from benchmarks import servers
from benchmarks.empty_server import GRPC_PATH
from benchmarks.load import PORTS, Load, warmed_up
from benchmarks.ratios import HEADER, race
from benchmarks.requests import first_move, mid_game, sealed_state

LATENCY_SECONDS = 20


def run(options: Namespace) -> None:
    game = mid_game("daifugo", 4)
    request = sealed_state(game) | first_move(game)
    with servers.running(servers.SERVICE) as service, servers.running(servers.EMPTY) as empty:
        print(HEADER)
        loads = {port: Load.of(service, port, "ApplyMove", request) for port in PORTS}
        rates = {}
        for port, load in loads.items():
            idle = replace(load, server=empty, path=GRPC_PATH, is_ours=False)
            ours, theirs = warmed_up(load, idle)
            rates[port] = race(port, ours, "an empty handler", theirs, options.rounds)

        print("\n| at half of full load | calls a second | p50, ms | p99, ms |\n|---|---|---|---|")
        for port, load in loads.items():
            pace = rates[port] / 2
            cuts = quantiles(load.latencies_ms(pace, LATENCY_SECONDS), n=100)
            print(f"| {port} | {pace:,.0f} | {cuts[49]:.2f} | {cuts[98]:.2f} |", flush=True)
