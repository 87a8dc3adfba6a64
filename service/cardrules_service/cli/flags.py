"""Flags that are also environment variables, and the types that commands share."""

import math
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])

PORT = click.IntRange(0, 65535)
PATH = click.Path(path_type=Path, readable=False)


class Guard(click.Option):
    """For a flag that keeps callers out. click would take an empty variable to mean no guard."""

    def resolve_envvar_value(self, ctx: click.Context) -> str | None:
        if os.environ.get(str(self.envvar)) == "":
            raise click.UsageError(f"{self.envvar} is set but empty: name a file, or unset it.")
        return super().resolve_envvar_value(ctx)


class _Duration(click.FloatRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        duration = super().convert(value, param, ctx)
        # A range lets "nan" through, and no deadline of that length would ever come.
        if math.isnan(duration):
            self.fail(f"{value!r} is not a number.", param, ctx)
        return duration


class Seconds(_Duration):
    name = "seconds"


class Days(_Duration):
    name = "days"


def flag(name: str, *other_names: str, **settings: Any) -> Callable[[F], F]:
    """A click option. `--grpc-port` is also `CARDRULES_GRPC_PORT`, whatever the command."""
    variable = "CARDRULES_" + name.removeprefix("--").replace("-", "_").upper()
    return click.option(name, *other_names, envvar=variable, show_envvar=True, **settings)
