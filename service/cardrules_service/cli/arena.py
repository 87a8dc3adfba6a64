import json
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from cardrules.core.text import printable
from cardrules_service.cli.flags import PATH, Seconds, flag
from cardrules_service.cli.output import say

COULD_NOT_PLAY, INTERRUPTED = 2, 130

seed_flag = flag(
    "--seed", type=click.IntRange(0, 2**64 - 1), default=0, metavar="N", help="Of all randomness."
)
timeout_flag = flag(
    "--timeout",
    type=Seconds(0.01, 86400),
    default=10,
    help="The longest wait for a move of a function or a program.",
)
json_flag = flag("--json", "report", type=PATH, metavar="FILE", help="Write the figures as JSON.")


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
        finish(result.lines(), result.to_json(), report, result.is_complete)


@contextmanager
def playing(report: Path | None) -> Iterator[None]:
    """Turns what stops a command of bots into its message and exit code."""
    from cardrules import CardRulesError
    from cardrules_arena.bots import CannotPlay

    # A cancelled job ends its bots too, which are in sessions of their own.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        if report is not None:
            # So that a path that cannot be written is known before the games.
            report.open("a").close()
        yield
    except (CannotPlay, CardRulesError, OSError) as error:
        click.echo("\n".join(map(printable, f"Error: {error}".split("\n"))), err=True)
        sys.exit(COULD_NOT_PLAY)


def finish(lines: list[str], figures: object, report: Path | None, is_complete: bool) -> None:
    for line in lines:
        say(line)
    if report is not None:
        report.write_text(json.dumps(figures, indent=1) + "\n")
    if not is_complete:
        sys.exit(INTERRUPTED)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
