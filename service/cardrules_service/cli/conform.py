import io
import sys
from pathlib import Path
from typing import Any

import click

from cardrules.core.text import printable
from cardrules_service.cli.flags import PATH, Seconds, flag

COULD_NOT_CHECK = 2
DEFAULT_TURNS = 5000


@click.command()
@flag("--exec", "command", metavar="COMMAND", help="Check the adapter that this command starts.")
@flag("--url", metavar="URL", help="Check the adapter that answers a POST to this URL.")
@flag("--target", metavar="ADDRESS", help="Check a copy of this API: http://… or grpc://HOST:PORT.")
@flag("--export", type=PATH, metavar="DIR", help="Write the suite to this folder instead.")
@flag("--game", metavar="ID", help="The game to check. Default: all.")
@flag("--preset", metavar="NAME", help="Ask under this preset only. Default: under all options.")
@flag("--rule", multiple=True, metavar="NAME=VALUE", help="Ask with this option only. Repeatable.")
@flag("--players", type=int, help="Ask with this many players only.")
@flag("--refusals", is_flag=True, help="Also ask the adapter to validate moves, legal and illegal.")
@flag("--require-all", is_flag=True, help="Fail if any rule, field or question was not checked.")
@flag("--seed", type=click.IntRange(0, 2**64 - 1), default=0, metavar="N", help="For seeded play.")
@flag(
    "--turns",
    type=click.IntRange(0, 10**9),
    default=DEFAULT_TURNS,
    metavar="N",
    help="The length of seeded play, in each game.",
)
@flag("--only", multiple=True, metavar="ID", help="Run one check, or: case, deal, perft, play.")
@flag("--position", metavar="JSON", help="Ask about this one position only.")
@flag("--move", metavar="MOVE", help="With --position: ask about this move too.")
@flag("--player", type=int, help="With --position: who moves. Default: the first to act.")
@flag("--known-failures", type=PATH, metavar="FILE", help="The ids of checks that must still fail.")
@flag("--junit", type=PATH, metavar="FILE", help="Write a JUnit XML report.")
@flag("--json", type=PATH, metavar="FILE", help="Write a JSON report.")
@flag("--timeout", type=Seconds(0.01, 86400), default=20, help="The longest wait for one answer.")
@flag(
    "--wait", type=Seconds(0, 86400), default=0, help="How long a URL or target may take to start."
)
def conform(export: Path | None, **flags: Any) -> None:
    """Check another engine's rules against this one's.

    Exits 0 if it conforms, 1 if it does not, and 2 if the check could not be run.
    """
    _check_company(export, flags)
    from cardrules_conformance import command, suite
    from cardrules_conformance.common import CannotCheck

    if isinstance(sys.stdout, io.TextIOWrapper):
        # Our reasons have suit symbols, which not every console can show.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if export is None:
            sys.exit(command.conform(command.Flags(**flags)))
        click.echo(printable(f"Wrote {suite.export(export)} files to {export}."))
    except (CannotCheck, OSError) as error:
        click.echo(printable(f"Error: {error}"), err=True)
        sys.exit(COULD_NOT_CHECK)


def _check_company(export: Path | None, flags: dict[str, Any]) -> None:
    if sum(map(bool, (export, flags["command"], flags["url"], flags["target"]))) != 1:
        raise click.UsageError("Give one of --exec, --url, --target and --export.")
    for name in ("preset", "rule", "players", "position"):
        if flags[name] not in (None, ()) and not flags["game"]:
            raise click.UsageError(f"--{name} needs --game.")
    for name in ("move", "player"):
        if flags[name] is not None and flags["position"] is None:
            raise click.UsageError(f"--{name} needs --position.")
