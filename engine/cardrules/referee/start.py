"""Starting a game: from names and options to a deal or a given position."""

import os
import re
from collections.abc import Mapping

from cardrules.authoring.definition import AnyDefinition
from cardrules.authoring.events import Events
from cardrules.core.carry_over import CarryOver, read_carry_over
from cardrules.core.errors import Inconsistent, InvalidArgument
from cardrules.core.json_reader import JsonReader, whole_number
from cardrules.core.listing import EXTRA, Listing
from cardrules.core.options import BASIC, Option, Preset, Settings
from cardrules.core.players import NO_PLAYERS
from cardrules.core.protocol import State
from cardrules.core.shuffle import LARGEST_SEED, SECRET_BYTES, secret_from_seed
from cardrules.core.text import loose_name, plain, quoted
from cardrules.referee.match import (
    LONGEST_MATCH_ID,
    Match,
    Variant,
    keep_variant,
    kept_variant,
    wrong_player_count,
)
from cardrules.referee.moment import Moment
from cardrules.registry import find_game


def start(
    game: object,
    players: object = None,
    *,
    preset: object = None,
    rules: object = None,
    position: object = None,
    seed: object = None,
    match_id: object = None,
    carry_over: object = None,
    secret: object = None,
) -> Moment:
    """`cardrules.new_game`, whose arguments are all checked here. Raises `InvalidArgument`."""
    definition = find_game(game)
    listing = definition.listing
    chosen = find_preset(listing, preset)
    values = chosen.values | _option_values(listing, rules)
    given = None if position is None else _position(position, definition.position_fields)
    variant = _variant(definition, _players(listing, chosen, players, given), values)
    match = Match(variant, _secret(seed, secret), _checked_match_id(match_id))
    carried = None if carry_over is None else _carried(listing, carry_over, variant.settings, given)
    if given is not None:
        return Moment(match, 0, set_up(match, given), NO_PLAYERS)
    dealt = Moment(match, 0, _deal(match, carried, None), NO_PLAYERS)
    dealt.retell = lambda events: _deal(match, carried, events)
    return dealt


def set_up(match: Match, position: JsonReader) -> State:
    """The state for a position or a view, with its hidden cards dealt from the match's secret."""
    try:
        state: State = match.definition.read_position(match.variant.rules, position, match.secret)
        match.definition.verify(state)
    except Inconsistent as error:
        raise InvalidArgument("position", str(error)) from None
    return state


def _variant(definition: AnyDefinition, players: int, values: dict[str, object]) -> Variant:
    key = (definition, players, repr(values))
    return kept_variant(key) or keep_variant(
        key, Variant(definition, Settings(definition.listing.options, players, values))
    )


def _deal(match: Match, carried: CarryOver | None, events: Events) -> State:
    definition, rules = match.definition, match.variant.rules
    dealt: State = (
        definition.deal(rules, match.secret, events)
        if carried is None
        else definition.carried_deal(rules, carried, match.secret, events)
    )
    return dealt


def _position(data: object, known: tuple[str, ...]) -> JsonReader:
    """A view's facts and scene follow from the rest of it, so they are passed over."""
    if isinstance(data, dict) and ("facts" in data or "scene" in data):
        data = {key: data[key] for key in data if key in known or key not in ("facts", "scene")}
    return JsonReader(data, "position", known)


def _carried(
    listing: Listing, data: object, settings: Settings, position: JsonReader | None
) -> CarryOver:
    if not listing.takes_carry_over:
        raise InvalidArgument("carryOver", f"is not for {listing.id}, which is a game of one deal")
    if position is not None:
        raise InvalidArgument("carryOver", "cannot be used with position, which has its own scores")
    return read_carry_over(data, settings.players)


def with_extra(part: str, own: object, extra: object) -> object:
    """The `rules` or the `position` of a message, as Python has it.

    A message holds what comes from installed house rules beside the game's own part. In Python
    such options lie among the others, and such fields under the position's key `extra`.
    """
    if extra is None or not isinstance(own, (dict, type(None))):
        return own
    if not isinstance(extra, dict):
        raise InvalidArgument(f"{part}.{EXTRA}", f"must be an object, not {quoted(extra)}")
    return {**(own or {}), **(extra if part == "rules" else {EXTRA: extra})}


def find_preset(listing: Listing, name: object) -> Preset:
    if name is None or name == "":
        return BASIC
    for preset in listing.presets:
        if isinstance(name, str) and loose_name(preset.name) == loose_name(name):
            return preset
    known = ", ".join([preset.name for preset in listing.presets])
    raise InvalidArgument("preset", f"{listing.id} has no preset {quoted(name)}; it has {known}")


def find_option(listing: Listing, name: object) -> Option:
    if isinstance(name, str) and name in listing.options_by_name:
        return listing.options_by_name[name]
    for option in listing.options:
        if isinstance(name, str) and loose_name(option.name) == loose_name(name):
            return option
    known = ", ".join([option.name for option in listing.options])
    raise InvalidArgument("rules", f"{listing.id} has no option {quoted(name)}; it has {known}")


def _option_values(listing: Listing, given: object) -> dict[str, object]:
    if given is None:
        return {}
    if not isinstance(given, Mapping):
        raise InvalidArgument("rules", f"must be an object, not {quoted(given)}")
    values: dict[str, object] = {}
    for name, value in given.items():
        option = find_option(listing, name)
        checked = None if value is None else option.checked(value)
        if checked is not None and checked != []:
            values[option.name] = checked
    return values


def _players(listing: Listing, preset: Preset, asked: object, position: JsonReader | None) -> int:
    allowed = range(listing.min_players, listing.max_players + 1)
    given = 0
    if asked is not None:
        if isinstance(asked, bool) or not isinstance(asked, int) or asked not in allowed:
            raise wrong_player_count(listing, asked)
        given = asked
    if position is not None:
        hands = position.length("hands")
        if hands not in allowed or given not in (0, hands):
            expected = given or listing.player_range
            raise position.error("hands", f"needs a hand for each player ({expected}), not {hands}")
        return hands
    if not given and not preset.players and len(allowed) > 1:
        raise InvalidArgument("players", f"is needed: {listing.id} is for {listing.player_range}")
    return given or preset.players or listing.min_players


def read_secret(text: object) -> bytes:
    """A secret in hex, as a finished game gives it."""
    digits = plain(text).strip() if isinstance(text, str) else ""
    if not re.fullmatch(f"[0-9a-fA-F]{{{2 * SECRET_BYTES}}}", digits):
        raise InvalidArgument("secret", f"must be {2 * SECRET_BYTES} hex digits")
    return bytes.fromhex(digits)


def _secret(seed: object, secret: object) -> bytes:
    if secret is not None:
        if seed is not None:
            raise InvalidArgument("secret", "takes the place of seed: give one of them")
        return read_secret(secret)
    if seed is None:
        return os.urandom(SECRET_BYTES)
    return secret_from_seed(whole_number(seed, "seed", 0, LARGEST_SEED))


def _checked_match_id(match_id: object) -> str:
    if match_id is None:
        return ""
    if not isinstance(match_id, str):
        raise InvalidArgument("matchId", f"must be text, not {quoted(match_id)}")
    try:
        length = len(match_id.encode())
    except UnicodeEncodeError:
        raise InvalidArgument("matchId", "is not valid Unicode text") from None
    if length > LONGEST_MATCH_ID:
        raise InvalidArgument("matchId", f"has {length} bytes; the limit is {LONGEST_MATCH_ID}")
    return match_id
