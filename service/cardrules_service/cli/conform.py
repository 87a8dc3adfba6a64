import io
import sys
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from cardrules.core.text import printable
from cardrules_service.cli.flags import PATH, Seconds, flag

COULD_NOT_CHECK = 2
DEFAULT_TURNS = 5000


@click.command()
@flag("--exec", "command", metavar="COMMAND", help="Check the adapter that this command starts.")
@flag("--url", metavar="URL", help="Check the adapter that answers a POST to this URL.")
@flag("--target", metavar="ADDRESS", help="Check a copy of this API: http://… or grpc://HOST:PORT.")
@flag("--export", type=PATH, metavar="DIR", help="Write the suite to this folder instead.")
@flag(
    "--init",
    metavar="LANGUAGE",
    help="Write an adapter to fill in instead: javascript, python or go.",
)
@flag("--detect", is_flag=True, help="Find the options that your engine plays by, and print them.")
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
@flag("--baseline", type=PATH, metavar="FILE", help="Allow the differences that this file pins.")
@flag("--update-baseline", is_flag=True, help="Write the --baseline file from this run.")
@flag("--known-failures", type=PATH, metavar="FILE", help="The ids of checks that must still fail.")
@flag("--junit", type=PATH, metavar="FILE", help="Write a JUnit XML report.")
@flag("--json", type=PATH, metavar="FILE", help="Write a JSON report.")
@flag("--timeout", type=Seconds(0.01, 86400), default=20, help="The longest wait for one answer.")
@flag(
    "--wait", type=Seconds(0, 86400), default=0, help="How long a URL or target may take to start."
)
def conform(export: Path | None, init: str | None, **flags: Any) -> None:
    """Check another engine's rules against this one's.

    Exits 0 if it conforms, 1 if it does not, and 2 if the check could not be run.
    """
    _check_company([export, init], flags)
    from cardrules_conformance import command, starting, suite
    from cardrules_conformance.common import CannotCheck

    if isinstance(sys.stdout, io.TextIOWrapper):
        # Our reasons have suit symbols, which not every console can show.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if export is not None:
            click.echo(printable(f"Wrote {suite.export(export)} files to {export}."))
        elif init:
            click.echo(starting.write_adapter(init, flags["game"]))
        else:
            source = click.get_current_context().get_parameter_source
            given = frozenset(name for name in flags if source(name) is not ParameterSource.DEFAULT)
            sys.exit(command.conform(command.Flags(**flags, given=given)))
    except (CannotCheck, OSError) as error:
        click.echo(printable(f"Error: {error}"), err=True)
        sys.exit(COULD_NOT_CHECK)


def _check_company(tasks: list[object], flags: dict[str, Any]) -> None:
    if sum(map(bool, (*tasks, flags["command"], flags["url"], flags["target"]))) != 1:
        raise click.UsageError("Give one of --exec, --url, --target, --export and --init.")
    for name in ("preset", "rule", "players", "position"):
        if flags[name] not in (None, ()) and not flags["game"]:
            raise click.UsageError(f"--{name} needs --game.")
    if flags["detect"] and not flags["game"]:
        raise click.UsageError("--detect needs --game.")
    if flags["update_baseline"] and not flags["baseline"]:
        raise click.UsageError("--update-baseline needs --baseline FILE.")
    for one, other in (
        ("detect", "position"),
        ("detect", "baseline"),
        ("update_baseline", "position"),
    ):
        if flags[one] and flags[other]:
            raise click.UsageError(f"--{one.replace('_', '-')} does not go with --{other}.")
    for name in ("move", "player"):
        if flags[name] is not None and flags["position"] is None:
            raise click.UsageError(f"--{name} needs --position.")
