"""Finding the games and house rules that other packages add. Never compiled, as it runs once."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from cardrules.authoring.built_in import BuiltInGame
from cardrules.authoring.definition import AnyDefinition, Definition
from cardrules.core.errors import BrokenPlugin
from cardrules.core.options import Option
from cardrules.core.text import loose_name

GAMES_GROUP = "cardrules.games"
HOUSE_RULES_GROUP = "cardrules.house_rules"
_GAME_ID = re.compile(r"[a-z][a-z0-9_]{0,39}")


@cache
def installed_games(built_in: tuple[AnyDefinition, ...]) -> tuple[AnyDefinition, ...]:
    """In the order of their entry points' names. Raises `BrokenPlugin`."""
    games: list[AnyDefinition] = []
    for entry in _entries(GAMES_GROUP):
        with _blamed_on(entry):
            game = _load_game(entry)
            _check_id(game, [*built_in, *games])
            _check_options(game)
        games.append(game)
    return tuple(games)


def with_installed_rules(built_in: tuple[AnyDefinition, ...]) -> tuple[AnyDefinition, ...]:
    """The games, each with the rules that are written for it. Raises `BrokenPlugin`."""
    games = list(built_in)
    added: list[tuple[EntryPoint, Option]] = []
    for entry in _entries(HOUSE_RULES_GROUP):
        with _blamed_on(entry):
            rule = entry.load()
            takers = [game for game in games if isinstance(game, BuiltInGame) and game.takes(rule)]
            if not takers:
                raise BrokenPlugin("it must name an object of a game's HouseRule class")
            for taker in takers:
                games[games.index(taker)] = taker.with_rule(rule)
            added.append((entry, rule.option))
    # Only now, since a rule may need one that comes after it.
    for entry, option in added:
        with _blamed_on(entry):
            for game in games:
                if option in game.listing.extra_options:
                    _check_company(game, option)
    return tuple(games)


def _entries(group: str) -> list[EntryPoint]:
    return sorted(entry_points(group=group), key=lambda entry: entry.name)


@contextmanager
def _blamed_on(entry: EntryPoint) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        package = f" of the package {entry.dist.name}" if entry.dist else ""
        cause = error if isinstance(error, BrokenPlugin) else f"{type(error).__name__}: {error}"
        raise BrokenPlugin(
            f"The plug-in {entry.name} ({entry.value}){package} is broken: {cause}"
        ) from error


def _load_game(entry: EntryPoint) -> AnyDefinition:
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
        _check_company(game, option)


def _check_company(game: AnyDefinition, option: Option) -> None:
    for other in (*option.needs, *option.excludes, *option.idle_without):
        if other not in [known.name for known in game.listing.options]:
            raise BrokenPlugin(f"its option {option.name} names {other}, which it lacks")
