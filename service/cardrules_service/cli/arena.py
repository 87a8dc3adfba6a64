import os
import sys
from pathlib import Path

import click

from cardrules_service.cli.flags import PATH, flag
from cardrules_service.cli.playing import json_flag, playing, publish, seed_flag, timeout_flag


@click.command()
@click.argument("game")
@click.argument("bots", nargs=-1, required=True, metavar="BOT...")
@flag("--players", type=int, help="Default: the preset's, or else one for each bot.")
@flag("--preset", metavar="NAME", help="The rules to play by.")
@flag("--rule", multiple=True, metavar="NAME=VALUE", help="Set an option. Repeatable.")
@flag(
    "--games",
    type=click.IntRange(1, 10**9),
    default=100,
    metavar="N",
    help="Rounded up, so that each deal is played from every seat.",
)
@seed_flag
@timeout_flag
@flag(
    "--jobs", type=click.IntRange(1, 1024), metavar="N", help="Games at once. Default: the cores."
)
@flag("--records", type=PATH, metavar="DIR", help="Save each game's record in this new folder.")
@json_flag
def arena(
    game: str,
    bots: tuple[str, ...],
    players: int | None,
    preset: str | None,
    rule: tuple[str, ...],
    games: int,
    seed: int,
    timeout: float,
    jobs: int | None,
    records: Path | None,
    report: Path | None,
) -> None:
    """Race bots in a game, with the seats turned over the same deals.

    A BOT is a budget of our search such as 2000, default, random, a Python function as
    FILE.py:FUNCTION or MODULE:FUNCTION, or a program that speaks JSON lines as exec:COMMAND.
    The last one fills the seats that are left. Exits 2 if the race could not be run.
    """
    from cardrules_arena.race import race
    from cardrules_arena.table import set_table

    with playing(report):
        table = set_table(game, bots, players, preset, rule, seed)
        result = race(table, games, timeout, jobs or _cores(), records)
        publish(result.lines(), result.to_json(), report)
        if not result.is_complete:
            raise KeyboardInterrupt


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
