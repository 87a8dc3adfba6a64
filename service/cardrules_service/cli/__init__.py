"""The `cardrules` command. Every flag is also a `CARDRULES_*` variable."""

import io
import sys
from typing import Any

import click

from cardrules.core.errors import BrokenPlugin
from cardrules_service.cli.arena import arena
from cardrules_service.cli.conform import conform
from cardrules_service.cli.health import health
from cardrules_service.cli.keygen import keygen
from cardrules_service.cli.serve import serve
from cardrules_service.cli.uecda import uecda
from cardrules_service.cli.verify import verify
from cardrules_service.cli.version import show_version


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        # A console or pipe that lacks a character, such as ♠ in cp932, must still get the rest.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except BrokenPlugin as error:
            raise click.ClickException(str(error)) from None


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True}
)
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=show_version,
    help="Show the version and exit.",
)
def main() -> None:
    """The referee for card games, as a service."""


main.add_command(serve)
main.add_command(health)
main.add_command(keygen)
main.add_command(verify)
main.add_command(conform)
main.add_command(arena)
main.add_command(uecda)
