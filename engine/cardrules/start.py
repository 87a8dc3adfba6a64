"""Starting a game: from names and options to a deal or a given position."""

import os
from collections.abc import Mapping
from typing import Any

from cardrules.core.errors import Inconsistent, InvalidArgument
from cardrules.core.fields import Fields, whole_number
from cardrules.core.options import BASIC, Option, Preset, Settings
from cardrules.core.protocol import Listing, State
from cardrules.core.shuffle import LARGEST_SEED, SECRET_BYTES, secret_from_seed
from cardrules.core.text import loose_name, quoted
from cardrules.game import Game
from cardrules.match import LONGEST_MATCH_ID, Match, Variant, wrong_player_count
from cardrules.registry import find_game


def new_game(
    game: str,
    players: int | None = None,
    *,
    preset: str | None = None,
    rules: Mapping[str, Any] | None = None,
    position: dict[str, Any] | None = None,
    seed: int | None = None,
    match_id: str | None = None,
    **options: Any,
) -> Game:
    """Deals a game, or sets up `position`. Options, in `rules` or as keywords, override the preset.

    Raises `InvalidArgument`.
    """
    definition = find_game(game)
    listing = definition.listing
    chosen = find_preset(listing, preset)
    values = chosen.values | _option_values(listing, {**(rules or {}), **options})
    given = None if position is None else Fields(position, "position", definition.position_fields)
    settings = Settings(listing.options, _players(listing, chosen, players, given), values)
    match = Match(Variant(definition, settings), _secret(seed), _checked_match_id(match_id or ""))
    if given is None:
        dealt: State = definition.deal(match.variant.rules, match.secret, None)
        return Game(match, 0, dealt, freshly_dealt=True)
    try:
        state: State = definition.read_position(match.variant.rules, given, match.secret)
        definition.verify(state)
    except Inconsistent as error:
        raise InvalidArgument("position", str(error)) from None
    return Game(match, 0, state)


def find_preset(listing: Listing, name: str | None) -> Preset:
    if not name:
        return BASIC
    for preset in listing.presets:
        if loose_name(preset.name) == loose_name(name):
            return preset
    known = ", ".join([preset.name for preset in listing.presets])
    raise InvalidArgument("preset", f"{listing.id} has no preset {quoted(name)}; it has {known}")


def find_option(listing: Listing, name: str) -> Option:
    for option in listing.options:
        if name in (option.name, option.json_name):
            return option
    for option in listing.options:
        if loose_name(option.name) == loose_name(name):
            return option
    known = ", ".join([option.name for option in listing.options])
    raise InvalidArgument("rules", f"{listing.id} has no option {quoted(name)}; it has {known}")


def _option_values(listing: Listing, given: dict[str, Any]) -> dict[str, object]:
    values: dict[str, object] = {}
    for name, value in given.items():
        option = find_option(listing, name)
        if value is not None and option.checked(value) != []:
            values[option.name] = value
    return values


def _players(listing: Listing, preset: Preset, given: int | None, position: Fields | None) -> int:
    allowed = range(listing.min_players, listing.max_players + 1)
    if given is not None and (type(given) is not int or given not in allowed):
        raise wrong_player_count(listing, given)
    if position is not None:
        hands = position.length("hands")
        if hands not in allowed or given not in (None, hands):
            expected = given or listing.player_range
            raise position.error("hands", f"needs a hand for each player ({expected}), not {hands}")
        return hands
    if given is None and not preset.players and len(allowed) > 1:
        raise InvalidArgument("players", f"is needed: {listing.id} is for {listing.player_range}")
    return given or preset.players or listing.min_players


def _secret(seed: int | None) -> bytes:
    if seed is None:
        return os.urandom(SECRET_BYTES)
    return secret_from_seed(whole_number(seed, "seed", 0, LARGEST_SEED))


def _checked_match_id(match_id: str) -> str:
    try:
        length = len(match_id.encode())
    except UnicodeEncodeError:
        raise InvalidArgument("matchId", "is not valid Unicode text") from None
    if length > LONGEST_MATCH_ID:
        raise InvalidArgument("matchId", f"has {length} bytes; the limit is {LONGEST_MATCH_ID}")
    return match_id
