"""What stays the same through a match, and the state format around a game's own bytes.

    version | game | length, settings | secret | length, match id | revision | game's own | CRC-32

docs/architecture.md says how the format may change.
"""

from binascii import crc32
from typing import Final

from cardrules.core.binary import Reader, Writer
from cardrules.core.errors import Inconsistent, InvalidArgument
from cardrules.core.options import Settings, settings_from_bytes
from cardrules.core.protocol import Listing, State
from cardrules.core.shuffle import SECRET_BYTES, match_id_from_secret
from cardrules.core.text import quoted
from cardrules.registry import GAMES, AnyDefinition

FORMAT_VERSION: Final = 1
# A first byte from here up marks a state that the service has sealed.
FIRST_SEALED_VERSION: Final = 0x81
LONGEST_STATE: Final = 2048
LONGEST_MATCH_ID: Final = 128
LAST_REVISION: Final = 2_000_000_000
_CHECKSUM_BYTES: Final = 4
# The CRC-32 of any bytes followed by their own CRC-32, low byte first.
_SOUND_CHECKSUM: Final = 0x2144DF1C
_MOST_VARIANTS_KEPT: Final = 512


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
        encoded = settings.to_bytes()
        self.header: Final = bytes([FORMAT_VERSION, listing.number, len(encoded)]) + encoded


class Match:
    """A variant, the secret behind every shuffle, and the id that the caller gave, if any."""

    def __init__(self, variant: Variant, secret: bytes, given_id: str) -> None:
        self.variant: Final = variant
        self.definition: Final = variant.definition
        self.secret: Final = secret
        self.given_id: Final = given_id

    def id(self) -> str:
        return self.given_id or match_id_from_secret(self.secret)


def write_state(match: Match, revision: int, state: State) -> bytes:
    out = Writer()
    out.sequence(list(match.given_id.encode()) if match.given_id else [])
    out.number(revision)
    match.definition.write_state(state, out)
    data = match.variant.header + match.secret + out.finish()
    return data + crc32(data).to_bytes(_CHECKSUM_BYTES, "little")


def read_state(data: bytes) -> tuple[Match, int, State]:
    """The reverse of `write_state`. Nothing in the bytes is trusted."""
    _check_envelope(data)
    try:
        reader = Reader(data, 2, len(data) - _CHECKSUM_BYTES)
        reader.raw(reader.byte())
        variant = _variant(data[: reader.offset])
        secret = reader.raw(SECRET_BYTES)
        match = Match(variant, secret, _read_match_id(reader))
        revision = reader.number()
        if revision > LAST_REVISION:
            raise Inconsistent("the revision is out of range")
        state: State = variant.definition.read_state(variant.rules, reader)
        if not reader.at_end():
            raise Inconsistent("it has bytes left over")
        variant.definition.verify(state)
    except (Inconsistent, InvalidArgument) as error:
        raise InvalidArgument("state", f"is impossible: {error}") from None
    return match, revision, state


def _check_envelope(data: bytes) -> None:
    if not data:
        raise InvalidArgument("state", "is needed: send the state from the latest response")
    if len(data) > LONGEST_STATE:
        raise InvalidArgument("state", f"has {len(data)} bytes; the limit is {LONGEST_STATE}")
    if data[0] == FIRST_SEALED_VERSION:
        raise InvalidArgument("state", "is sealed: only a service with its key can open it")
    if data[0] != FORMAT_VERSION:
        raise InvalidArgument(
            "state",
            f"has format version {data[0]}, and this release reads version {FORMAT_VERSION}: "
            "it is damaged, or from a newer release",
        )
    if crc32(data) != _SOUND_CHECKSUM:
        raise InvalidArgument("state", "is damaged: its checksum is wrong; send it back unchanged")


def _read_match_id(reader: Reader) -> str:
    length = reader.below(LONGEST_MATCH_ID + 1, "the match id's length")
    try:
        return reader.raw(length).decode() if length else ""
    except UnicodeDecodeError:
        raise Inconsistent("the match id is not text") from None


_variants: Final[dict[bytes, Variant]] = {}


def _variant(header: bytes) -> Variant:
    """Resolving options costs more than the rest of a call, and a service sees few variants."""
    variant = _variants.get(header)
    if variant is None:
        definition = _game_numbered(header[1])
        variant = Variant(definition, settings_from_bytes(definition.listing.options, header[3:]))
        if len(_variants) >= _MOST_VARIANTS_KEPT:
            _variants.clear()
        _variants[header] = variant
    return variant


def _game_numbered(number: int) -> AnyDefinition:
    for definition in GAMES:
        if definition.listing.number == number:
            return definition
    raise Inconsistent(f"this release has no game number {number}")
