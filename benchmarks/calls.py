"""Each call on both ports, in calls per CPU-second, beside the last release."""

from argparse import Namespace
from collections.abc import Iterable, Iterator
from dataclasses import replace

from benchmarks import servers
from benchmarks.load import PORTS, Load, warmed_up
from benchmarks.ratios import HEADER, race
from benchmarks.releases import LAST_RELEASE
from benchmarks.requests import Json, first_move, mid_game, open_state, sealed_state

BATCH_SIZE = 100

# A title, the call's name, and its request.
Work = tuple[str, str, Json]


def each_call() -> Iterator[Work]:
    table = {"game": "daifugo", "players": 4, "seed": "1"}
    game = mid_game("daifugo", 4)
    state, move = open_state(game), first_move(game)
    games = [mid_game("daifugo", 4, seed) for seed in range(BATCH_SIZE)]
    batch = [{"applyMove": open_state(each) | first_move(each)} for each in games]
    yield "", "ApplyMove", state | move
    yield ", sealed", "ApplyMove", sealed_state(game) | move
    yield "", "ValidateMove", state | move
    yield f", {len(game.legal_moves())} moves", "LegalMoves", state
    yield "", "GetView", state | {"player": 0}
    yield "", "NewGame", table
    yield "", "Resign", state | {"player": 0}
    yield "", "TimeOut", state
    yield ", 20 moves", "Replay", {"record": table | {"version": 2, "moves": ["timeout"] * 20}}
    yield ", budget 200", "SuggestMove", state | {"budget": 200}
    yield "", "ListGames", {}
    yield f" of {BATCH_SIZE} moves", "Batch", {"calls": batch}


def race_the_release(works: Iterable[Work], rounds: int) -> None:
    with servers.running(servers.SERVICE) as service, servers.running_release() as release:
        print(HEADER)
        for title, name, request in works:
            for port in PORTS:
                load = Load.of(service, port, name, request)
                ours, theirs = warmed_up(load, replace(load, server=release))
                race(f"{port} `{name}`{title}", ours, LAST_RELEASE, theirs, rounds)


def run(options: Namespace) -> None:
    race_the_release(each_call(), options.rounds)
