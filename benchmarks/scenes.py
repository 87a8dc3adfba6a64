"""What `withScene` adds to a turn with `withViews` and `explain`, in whole games.

The calls are made with no server around them, which would cost the same either way. Every round
has new games and new names, so the service has written none of their scenes before.
"""

import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from itertools import count
from random import Random

import cardrules
from benchmarks.ratios import HEADER, race
from benchmarks.requests import PLAYERS
from cardrules_service.api.embedded import answer
from cardrules_service.v1.service_pb2 import ApplyMoveRequest
from cardrules_service.wire.protojson import to_plain
from cardrules_service.wire.writing import write_json

TURNS_A_ROUND = 300


def turns(game_id: str, players: int, with_scene: bool, as_json: bool) -> Iterator[bytes]:
    for seed in count():
        game, rng = cardrules.new_game(game_id, players, seed=seed), Random(seed)
        while not game.finished:
            move = rng.choice(game.legal_moves())
            request = ApplyMoveRequest(
                state=game.dump(),
                move={"notation": str(move)},
                with_views=True,
                explain=True,
                with_scene=with_scene,
                player_names=[f"Guest {seed}-{player}" for player in range(players)],
            )
            yield write_json(to_plain(request)) if as_json else request.SerializeToString()
            game = game.apply(move)


def rate_of(requests: Iterator[bytes], as_json: bool) -> Callable[[], float]:
    def turns_a_second() -> float:
        bodies = [next(requests) for _ in range(TURNS_A_ROUND)]
        began = time.process_time()
        for body in bodies:
            if answer("ApplyMove", body, as_json).code:
                raise RuntimeError("a turn was refused")
        return len(bodies) / (time.process_time() - began)

    return turns_a_second


def run(options: Namespace) -> None:
    installed = [info["id"] for info in cardrules.list_games()]
    print(HEADER)
    for game_id, players in (PLAYERS | {"hearts": 4}).items():
        if game_id in installed and game_id in (options.game or installed):
            for as_json in (True, False):
                with_it, without = (
                    rate_of(turns(game_id, players, with_scene, as_json), as_json)
                    for with_scene in (True, False)
                )
                work = f"{game_id} with the scene, {'JSON' if as_json else 'binary'}"
                race(work, with_it, "without", without, options.rounds)
