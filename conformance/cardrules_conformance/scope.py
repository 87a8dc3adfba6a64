"""The rules that a run asks about."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import cardrules
from cardrules import InvalidArgument
from cardrules.core.options import Option
from cardrules.core.protocol import Listing
from cardrules.core.text import plain, quoted
from cardrules.referee.start import find_option, find_preset
from cardrules.registry import find_game
from cardrules_conformance.basics import Json

_SWITCH_VALUES = dict.fromkeys(("true", "yes", "on", "1", ""), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)
_NUMBER = re.compile(r"[+-]?[0-9]{1,18}")


@dataclass(frozen=True)
class Scope:
    """`rules` has every option, resolved. It is None when the engine is to know all options."""

    listing: Listing
    players: tuple[int, ...]
    preset: str = "basic"
    rules: Json | None = None

    @property
    def game(self) -> str:
        return self.listing.id


def scope_of(
    game: str, preset: str | None = None, rules: Sequence[str] = (), players: int | None = None
) -> Scope:
    """From the command's flags. Raises `InvalidArgument`."""
    listing = find_game(game).listing
    counts = list(range(listing.min_players, listing.max_players + 1))
    if not preset and not rules:
        if players is not None:
            counts = [cardrules.new_game(game, players, seed=0).players]
        return Scope(listing, tuple(counts))
    chosen = find_preset(listing, preset)
    options = dict(_read_rule(listing, text) for text in rules)
    if players is not None or chosen.players:
        counts = [chosen.players if players is None else players]
    deals = []
    for count in counts:
        with suppress(InvalidArgument):
            deals.append(cardrules.new_game(game, count, preset=preset, rules=options, seed=0))
    # With no count that will do, this raises the cause.
    first = deals[0] if deals else cardrules.new_game(game, counts[0], preset=preset, rules=options)
    return Scope(listing, tuple(deal.players for deal in deals), chosen.name, first.rules)


def changed_rules(listing: Listing, preset: str, rules: Json) -> list[str]:
    """The `NAME=VALUE` texts that turn the preset into these rules."""
    values = find_preset(listing, preset).values
    return [
        f"{option.name}={_written(rules[option.json_name])}"
        for option in listing.options
        if rules[option.json_name] != option.checked(values.get(option.name, option.default))
    ]


def _written(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(str, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _read_rule(listing: Listing, text: str) -> tuple[str, object]:
    name, _, value = plain(text).partition("=")
    option = find_option(listing, name.strip())
    return option.name, _read_value(option, value.strip())


def _read_value(option: Option, text: str) -> object:
    """Text that is no value of the option's kind stays text, for the engine to refuse."""
    if option.kind == "switch":
        return _SWITCH_VALUES.get(text.lower(), text)
    if option.kind == "number":
        return int(text) if _NUMBER.fullmatch(text) else text
    if option.kind == "numbers":
        words = re.findall(r"[^\s,、\[\]]+", text)
        if not all(_NUMBER.fullmatch(word) for word in words):
            raise InvalidArgument(option.path, f"must be numbers such as 3,2,1, not {quoted(text)}")
        return [int(word) for word in words]
    return text
