"""Changing options: the values that each could have, and what else must change with it."""

from collections.abc import Iterator
from functools import cache

from cardrules_conformance.common import Json
from cardrules_conformance.engine import Option, games
from cardrules_conformance.games.faces import faces_of

MOST_NUMBERS = 16


def turned(game: str, rules: Json, changes: Json) -> Json:
    """The rules after each change, with what it needs turned on, and what it rules out off."""
    options, rules = options_of(game), rules.copy()

    def turn(name: str, value: object) -> None:
        option, rules[name] = options[name], value
        for needed in option.needs if value else ():
            if not rules.get(needed):
                turn(needed, True if options[needed].kind == "switch" else 1)
        for other in options.values():
            clashes = value and (other.json_name in option.excludes or name in other.excludes)
            lacks = not value and name in other.needs
            if (clashes or lacks) and rules.get(other.json_name):
                turn(other.json_name, type(other.default)())

    for name, value in changes.items():
        turn(name, value)
    return rules


def changes_of(game: str, option: Option) -> Iterator[Json]:
    """Each value that is worth trying. Of a wide range of numbers, those are the first few."""
    values: list[object] = [option.default]
    if option.kind == "switch":
        values = [True, False]
    elif option.kind == "card":
        values = [*faces_of(game).rank]
    elif option.kind == "number":
        count = option.high - option.low + 1
        values = [*range(option.low, option.low + (count if count <= MOST_NUMBERS else 5))]
    return ({option.json_name: value} for value in values)


@cache
def options_of(game: str) -> dict[str, Option]:
    """By their names in JSON."""
    return {option.json_name: option for option in games()[game].all_options}
