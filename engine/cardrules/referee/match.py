"""What stays the same through a match."""

from collections.abc import Callable
from typing import Final

from cardrules.authoring.definition import AnyDefinition
from cardrules.core.binary import Writer
from cardrules.core.errors import InvalidArgument
from cardrules.core.listing import Listing
from cardrules.core.options import Settings
from cardrules.core.shuffle import match_id_from_secret
from cardrules.core.text import quoted
from cardrules.referee.scene.rows import Row
from cardrules.referee.settings_format import write_settings

LONGEST_MATCH_ID: Final = 128


def wrong_player_count(listing: Listing, players: object) -> InvalidArgument:
    return InvalidArgument(
        "players", f"{listing.id} is for {listing.player_range} players, not {quoted(players)}"
    )


class Variant:
    """A game under particular settings."""

    def __init__(self, definition: AnyDefinition, settings: Settings) -> None:
        listing = definition.listing
        if not listing.min_players <= settings.players <= listing.max_players:
            raise wrong_player_count(listing, settings.players)
        self.definition: Final = definition
        self.settings: Final = settings
        self.rules: Final[object] = definition.rules(settings)
        out = Writer()
        out.byte(listing.number)
        if listing.is_plugin:
            out.text(listing.id)
        out.block(write_settings(listing, settings))
        # How a state names the variant.
        self.encoded: Final = out.finish()
        # By language, filled in when a scene first needs them.
        self.faces: Final[dict[str, dict[str, Row]]] = {}


_MOST_VARIANTS_KEPT: Final = 512
# Resolving options costs more than the rest of a call, and a service sees few variants.
_variants: Final[dict[object, Variant]] = {}


def kept_variant(key: object) -> Variant | None:
    return _variants.get(key)


def keep_variant(key: object, variant: Variant) -> Variant:
    if len(_variants) >= _MOST_VARIANTS_KEPT:
        _variants.clear()
    _variants[key] = variant
    return variant


class Match:
    """A variant, the secret behind every shuffle, and the id that the caller gave, if any."""

    def __init__(self, variant: Variant, secret: bytes, given_id: str) -> None:
        self.variant: Final = variant
        self.definition: Final = variant.definition
        self.secret: Final = secret
        self.given_id: Final = given_id
        # Called before each passive move. A service meters that work by it, and may raise.
        self.on_passive_move: Callable[[], None] | None = None

    def id(self) -> str:
        return self.given_id or match_id_from_secret(self.secret)
