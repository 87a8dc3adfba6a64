"""Finding the games that other packages add through the entry point `cardrules.games`.

It is never compiled, since it runs once.
"""

import re
from functools import cache
from typing import TYPE_CHECKING

from cardrules.authoring.definition import AnyDefinition, Definition
from cardrules.core.errors import BrokenPlugin
from cardrules.core.text import loose_name

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

ENTRY_POINT_GROUP = "cardrules.games"
_GAME_ID = re.compile(r"[a-z][a-z0-9_]{0,39}")


@cache
def installed_games(built_in: tuple[AnyDefinition, ...]) -> tuple[AnyDefinition, ...]:
    """In the order of their entry points' names. Raises `BrokenPlugin`."""
    # Slow to import, and a program that plays only built-in games never comes here.
    from importlib.metadata import entry_points

    games: list[AnyDefinition] = []
    for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name):
        try:
            game = _load(entry)
            _check_id(game, [*built_in, *games])
            _check_options(game)
        except Exception as error:
            raise BrokenPlugin(f"{_describe(entry)} is broken: {_cause(error)}") from error
        games.append(game)
    return tuple(games)


def _load(entry: "EntryPoint") -> AnyDefinition:
    game = entry.load()
    if isinstance(game, type) and hasattr(game, "definition"):
        game = game.definition()
    if not isinstance(game, Definition) or not game.listing.is_plugin:
        raise BrokenPlugin("it does not name a game that was made with cardrules.plugin")
    return game


def _check_id(game: AnyDefinition, others: list[AnyDefinition]) -> None:
    name = game.listing.id
    if not _GAME_ID.fullmatch(name):
        raise BrokenPlugin(f"its id {name!r} is not up to 40 lower-case letters, digits and _")
    if any(loose_name(other.listing.id) == loose_name(name) for other in others):
        raise BrokenPlugin(f"another game already has the id {name}")


def _check_options(game: AnyDefinition) -> None:
    names = [option.name for option in game.listing.options]
    for option in game.listing.options:
        if names.count(option.name) > 1:
            raise BrokenPlugin(f"it has the option {option.name} twice")
        for other in (*option.needs, *option.excludes):
            if other not in names:
                raise BrokenPlugin(f"its option {option.name} names {other}, which it lacks")


def _describe(entry: "EntryPoint") -> str:
    package = f" of the package {entry.dist.name}" if entry.dist else ""
    return f"The plug-in {entry.name} ({entry.value}){package}"


def _cause(error: Exception) -> str:
    return str(error) if isinstance(error, BrokenPlugin) else f"{type(error).__name__}: {error}"
