"""What a run asks about in one game."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import cardrules
from cardrules import InvalidArgument
from cardrules.core.listing import EXTRA
from cardrules.core.text import loose_name, plain, quoted
from cardrules_conformance.common import Json
from cardrules_conformance.engine import Option, Preset, find_id, games
from cardrules_conformance.games import knowledge_of
from cardrules_conformance.games.knowledge import Knowledge

# An adapter is of the first edition until it says otherwise, so that new options never break it.
FIRST_EDITION, LATEST_EDITION = 1, 3
EDITIONS = range(FIRST_EDITION, LATEST_EDITION + 1)

_SWITCH_VALUES = dict.fromkeys(("true", "yes", "on", "1", ""), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)
_EFFECT = re.compile(r"(?P<rank>\w+?) *(?:[xX×] *(?P<count>[0-9]))? *: *(?P<effect>\w+)")
_NUMBER = re.compile(r"[+-]?[0-9]{1,18}")


@dataclass(frozen=True)
class Scope:
    """`rules` has every option, resolved. It is None when the engine is to know all `options`.

    With `refusals` the adapter is asked to validate moves, and with `deals` to begin deals. One
    that `lists` no moves is asked to validate the legal ones instead.
    """

    game: str
    table_sizes: tuple[int, ...]
    preset: str = "basic"
    rules: Json | None = None
    refusals: bool = False
    edition: int = FIRST_EDITION
    deals: bool = False
    lists: bool = True

    @property
    def knowledge(self) -> Knowledge:
        return knowledge_of(self.game)

    @cached_property
    def options(self) -> list[Option]:
        """Those that the adapter's edition has."""
        counts = dict(zip(EDITIONS, self.knowledge.options_by_edition, strict=False))
        options, inherited = games()[self.game].options, self.knowledge.inherited_options
        ours, added = options[:inherited], options[len(options[:inherited]) :]
        return ours[: counts.get(self.edition)] + added

    @cached_property
    def players(self) -> tuple[int, ...]:
        """The `table_sizes` that the adapter's edition has."""
        since = self.knowledge.edition_of_players
        return tuple(n for n in self.table_sizes if since.get(n, FIRST_EDITION) <= self.edition)

    @cached_property
    def later_options(self) -> list[Option]:
        return [option for option in games()[self.game].options if option not in self.options]

    @property
    def has_deals(self) -> bool:
        """Whether the game has anything to decide when a deal begins."""
        return self.knowledge.dealt is not None

    def admits(self, rules: Json) -> bool:
        """Whether the adapter is to know these resolved rules."""
        if self.rules is not None:
            return rules == self.rules
        return all(rules[option.json_name] == option.default for option in self.later_options)

    def rules_to_send(self, rules: Json) -> Json:
        """A package's house rule is sent only while it is on."""
        extras = games()[self.game].extra_options
        if not self.later_options and not extras:
            return rules
        used = [option for option in extras if rules[option.json_name] != option.default]
        return {option.json_name: rules[option.json_name] for option in self.options + used}

    def position_to_send(self, position: Json) -> Json:
        known = self.knowledge.first_edition_fields
        if self.edition > FIRST_EDITION or known is None:
            return position
        return {name: value for name, value in position.items() if name in known or name == EXTRA}


def scope_of(
    game: str,
    preset: str | None = None,
    rules: Sequence[str] = (),
    players: int | None = None,
    refusals: bool = False,
) -> Scope:
    """From the command's flags. Raises `InvalidArgument`."""
    game = find_id(game)
    counts = list(games()[game].players)
    if not preset and not rules:
        if players is not None:
            counts = [cardrules.new_game(game, players, seed=0).players]
        return Scope(game, tuple(counts), refusals=refusals, edition=_edition_for(game, counts))
    chosen = _find_preset(game, preset or "basic")
    options = dict(read_rule(game, text) for text in rules)
    if players is not None or chosen.players:
        counts = [(chosen.players or 0) if players is None else players]
    deals = []
    for count in counts:
        with suppress(InvalidArgument):
            deals.append(cardrules.new_game(game, count, preset=preset, rules=options, seed=0))
    # With no count that will do, this raises the cause.
    first = deals[0] if deals else cardrules.new_game(game, counts[0], preset=preset, rules=options)
    counts = [deal.players for deal in deals]
    edition = _edition_for(game, counts, first.rules)
    return Scope(game, tuple(counts), chosen.name, first.rules, refusals, edition)


def _edition_for(game: str, counts: list[int], rules: Json | None = None) -> int:
    """The earliest that has what the flags name: whoever names it has an adapter that knows it."""
    scopes = (Scope(game, tuple(counts), edition=edition) for edition in EDITIONS)
    return next(s.edition for s in scopes if s.players and (rules is None or s.admits(rules)))


def changed_rules(game: str, preset: str, rules: Json) -> list[str]:
    """The `NAME=VALUE` texts that turn the preset into these rules."""
    values = _find_preset(game, preset).rules
    usual = {o.json_name: values.get(o.json_name, o.default) for o in games()[game].all_options}
    return written_rules(game, {name: rules[name] for name in usual if rules[name] != usual[name]})


def written_rules(game: str, rules: Json) -> list[str]:
    """As `--rule` takes them."""
    options = [option for option in games()[game].all_options if option.json_name in rules]
    return [f"{option.name}={_written(rules[option.json_name])}" for option in options]


def _find_preset(game: str, name: str) -> Preset:
    presets = games()[game].presets
    for preset in presets:
        if loose_name(preset.name) == loose_name(name):
            return preset
    known = ", ".join(preset.name for preset in presets)
    raise InvalidArgument("preset", f"{game} has no preset {quoted(name)}; it has {known}")


def _written(value: object) -> str:
    if isinstance(value, list):
        if any(isinstance(entry, dict) and entry.get("name") for entry in value):
            return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        return ",".join(map(_written, value))
    if isinstance(value, dict):
        count = f"x{value['count']}" if value.get("count") else ""
        return f"{value['rank']}{count}:{value['effect']}"
    return str(value).lower() if isinstance(value, bool) else str(value)


def read_rule(game: str, text: str) -> tuple[str, object]:
    """An unknown name is kept, for the engine to refuse."""
    name, _, value = (part.strip() for part in plain(text).partition("="))
    for option in games()[game].all_options:
        if loose_name(option.name) == loose_name(name):
            return option.name, _read_value(option, value)
    return name, value


def _read_value(option: Option, text: str) -> object:
    """Text that is no value of the option's kind stays text, for the engine to refuse."""
    if option.kind == "switch":
        return _SWITCH_VALUES.get(text.lower(), text)
    if option.kind == "number":
        return int(text) if _NUMBER.fullmatch(text) else text
    if option.kind == "numbers":
        words = re.findall(r"[^\s,、\[\]]+", text)
        if not all(_NUMBER.fullmatch(word) for word in words):
            cause = f"must be numbers such as 3,2,1, not {quoted(text)}"
            raise InvalidArgument(f"rules.{option.name}", cause)
        return [int(word) for word in words]
    return _read_effects(option, text) if option.kind == "effects" else text


def _read_effects(option: Option, text: str) -> object:
    """JSON, or entries such as `3x2:cut,K:reverse`."""
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    entries = [_EFFECT.fullmatch(word.strip()) for word in re.split("[,、]", text) if word.strip()]
    if not all(entries):
        cause = f"must be JSON, or entries such as 3x2:cut,K:reverse, not {quoted(text)}"
        raise InvalidArgument(f"rules.{option.name}", cause)
    return [each.groupdict() | {"count": int(each["count"] or 0)} for each in entries if each]
