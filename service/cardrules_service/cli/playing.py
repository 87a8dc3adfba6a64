"""What the commands that run bots share."""

import json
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
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def publish(lines: list[str], figures: object, report: Path | None) -> None:
    for line in lines:
        say(line)
    if report is not None:
        report.write_text(json.dumps(figures, indent=1) + "\n")
