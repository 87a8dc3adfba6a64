"""Fuzzes the REST surface with schemathesis, from the /openapi.json of a server that it starts."""

import base64
import contextlib
import json
import random
from collections import Counter
from itertools import combinations
from typing import Any

import click
import schemathesis
from google.protobuf.descriptor import Descriptor
from schemathesis.cli import schemathesis as schemathesis_command

from cardrules import Game
from cardrules.registry import find_game
from cardrules_service.api.calls import CALLS
from cardrules_service.sealing.keys import new_key
from fuzz.samples import moments
from tests.support.clients import RestClient
from tests.support.server import running_server

# Not the checks that the schema alone decides what is accepted: the rules refuse much that it
# allows, and ProtoJSON reads null, "7" and snake_case, which it does not list.
CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
    "unsupported_method",
)
SMALL_BUDGET = 20
REQUEST_BY_PATH = {call.path: call.method.input_type for call in CALLS}


def real_requests(url: str) -> list[dict[str, Any]]:
    """Fields that go together in a good request, whatever the call, open or sealed."""
    requests = [_real_fields(game) for game in moments()]
    with contextlib.closing(RestClient(url)) as client:
        sealed = client.call("NewGame", game="battle_line", sealed=True)
    requests += [{"state": sealed["state"], "playerToken": each} for each in sealed["playerTokens"]]
    return requests


def _real_fields(game: Game) -> dict[str, Any]:
    key, moves = find_game(game.game).listing.json_name, game.legal_moves()
    start = {
        "game": game.game,
        "players": game.players,
        "preset": "",
        "rules": {key: game.rules},
        "position": {key: game.view(0)},
    }
    return start | {
        "state": base64.b64encode(game.dump()).decode(),
        "player": next(iter(game.players_to_act), 0),
        "move": {key: moves[0].typed()} if moves else {},
        "record": start | {"version": 1, "seed": 0, "moves": [str(move) for move in moves][:2]},
        "budget": SMALL_BUDGET,
    }


def make_real(body: object, request: Descriptor, real: dict[str, Any], rng: random.Random) -> None:
    """No generated `state` or `game` is ever right, so the fields behind them would go untried."""
    if not isinstance(body, dict):
        return
    for field in request.fields:
        name = field.json_name
        if name in real:
            is_gate = name in ("state", "game", "budget")
            if rng.random() < (0.9 if is_gate or name not in body else 0.4):
                body[name] = real[name]
        elif field.message_type and name in body:
            # The calls of a batch.
            for inner in body[name] if isinstance(body[name], list) else [body[name]]:
                make_real(inner, field.message_type, real, rng)


def make_strict(schema: dict[str, Any]) -> None:
    """The published schemas are lax, for generators. From those, most bodies would be refused."""
    schema["additionalProperties"] = False
    choices = schema.get("x-at-most-one-of", [])
    if pairs := [pair for names in choices for pair in combinations(names, 2)]:
        schema["not"] = {"anyOf": [{"required": list(pair)} for pair in pairs]}


@click.command(help=__doc__)
@click.option("--examples", default=200, show_default=True, help="How many for each call.")
@click.option("--seed", type=int, help="By default, a random one.")
@click.option("--boundaries/--no-boundaries", default=True, help="Also try each field's edges.")
def main(examples: int, seed: int | None, boundaries: bool) -> None:
    answered: Counter[str] = Counter()
    with running_server(CARDRULES_KEYS=new_key()) as server:
        requests = real_requests(server.url)

        @schemathesis.hook
        def before_load_schema(context: Any, raw_schema: Any) -> None:
            for schema in raw_schema["components"]["schemas"].values():
                make_strict(schema)

        @schemathesis.hook
        def before_call(context: Any, case: Any, kwargs: Any) -> None:
            # By the body alone, so that a case is the same when schemathesis tries it again.
            rng = random.Random(repr(case.body))
            make_real(case.body, REQUEST_BY_PATH[case.path], rng.choice(requests), rng)

        @schemathesis.hook
        def after_call(context: Any, case: Any, response: Any) -> None:
            answered[case.path] += response.status_code == 200

        try:
            schemathesis_command(
                [
                    *("run", f"{server.url}/openapi.json", f"--checks={','.join(CHECKS)}"),
                    f"--phases={'coverage,fuzzing' if boundaries else 'fuzzing'}",
                    *(f"--max-examples={examples}", "--generation-database=none"),
                    *("--suppress-health-check=all", "--warnings=off"),
                    *([] if seed is None else [f"--seed={seed}"]),
                ]
            )
        finally:
            click.echo(f"The server's log:\n{server.log()}")
            click.echo(f"Requests that were answered: {json.dumps(answered)}")
            # A bug in one call of a batch is no 500, but it is logged.
            if " ERROR " in server.log():
                raise click.ClickException("The server logged an error.")


if __name__ == "__main__":
    main()
