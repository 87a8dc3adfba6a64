"""Flags that are also environment variables."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])


def flag(name: str, *other_names: str, **settings: Any) -> Callable[[F], F]:
    """A click option. `--grpc-port` is also `CARDRULES_GRPC_PORT`, whatever the command."""
    variable = "CARDRULES_" + name.removeprefix("--").replace("-", "_").upper()
    return click.option(name, *other_names, envvar=variable, show_envvar=True, **settings)
