"""The bytes of an open state. docs/architecture.md describes them, and how they may change.

    version | variant | named fields | secret | match id | revision | the game's own | CRC-32

Version 1 has no named fields and no plug-ins. A state that needs neither is written as version 1,
so that replicas of the first release can go on reading it during an upgrade.
"""

from binascii import crc32
from typing import Final

from cardrules.authoring.definition import AnyDefinition
from cardrules.core.binary import Reader, Writer
from cardrules.core.errors import BrokenPlugin, Inconsistent, InvalidArgument, NotInstalled
from cardrules.core.listing import UNNUMBERED
from cardrules.core.players import NO_PLAYERS, PlayerSet
from cardrules.core.protocol import State
from cardrules.core.shuffle import SECRET_BYTES
from cardrules.core.text import quoted
from cardrules.referee.absence import verify_resigned
from cardrules.referee.match import LONGEST_MATCH_ID, Match, Variant, keep_variant, kept_variant
from cardrules.referee.settings_format import read_settings
from cardrules.registry import all_games, built_in_games

FORMAT_VERSION: Final = 2
# A first byte from here up marks a state that the service has sealed.
FIRST_SEALED_VERSION: Final = 0x81
_LAST_SEALED_VERSION: Final = 0x8F
LONGEST_STATE: Final = 2048
LAST_REVISION: Final = 2_000_000_000
_RESIGNED: Final = "resigned"
_CHECKSUM_BYTES: Final = 4
# The CRC-32 of any bytes followed by their own CRC-32, low byte first.
_SOUND_CHECKSUM: Final = 0x2144DF1C


def write_state(match: Match, revision: int, state: State, resigned: PlayerSet) -> bytes:
    out = Writer()
    out.sequence(list(match.given_id.encode()) if match.given_id else [])
    out.number(revision)
    match.definition.write_state(state, out)
    if resigned:
        out.field(_RESIGNED).players(resigned)
    fields = out.finish_fields()
    if fields or match.definition.listing.is_plugin:
        parts = [b"\x02", match.variant.encoded, fields or b"\0", match.secret, out.finish()]
    else:
        parts = [b"\x01", match.variant.encoded, match.secret, out.finish()]
    data = b"".join(parts)
    if len(data) + _CHECKSUM_BYTES > LONGEST_STATE:
        raise BrokenPlugin(
            f"a state of {match.definition.listing.id} would take more than {LONGEST_STATE} bytes; "
            f"its largest field is {out.largest_field()}"
        )
    return data + crc32(data).to_bytes(_CHECKSUM_BYTES, "little")


def read_state(data: bytes) -> tuple[Match, int, State, PlayerSet]:
    """The reverse of `write_state`. Nothing in the bytes is trusted."""
    _check_envelope(data)
    reader = Reader(data, 1, len(data) - _CHECKSUM_BYTES)
    try:
        variant = _read_variant(data, reader)
        if data[0] > 1:
            reader.read_fields()
        secret = reader.raw(SECRET_BYTES)
        match = Match(variant, secret, _read_match_id(reader))
        revision = reader.number()
        if revision > LAST_REVISION:
            raise Inconsistent("the revision is out of range")
        state: State = variant.definition.read_state(variant.rules, reader)
        resigned = _read_resigned(reader, variant.settings.players)
        reader.finish()
        variant.definition.verify(state)
        if resigned:
            verify_resigned(state, resigned)
    except NotInstalled:
        raise
    except (Inconsistent, InvalidArgument) as error:
        raise InvalidArgument("state", f"is impossible: {error}") from None
    return match, revision, state, resigned


def _check_envelope(data: bytes) -> None:
    if not data:
        raise InvalidArgument("state", "is needed: send the state from the latest response")
    if len(data) > LONGEST_STATE:
        raise InvalidArgument("state", f"has {len(data)} bytes; the limit is {LONGEST_STATE}")
    if FIRST_SEALED_VERSION <= data[0] <= _LAST_SEALED_VERSION:
        raise InvalidArgument("state", "is sealed: only a service with its key can open it")
    if not 1 <= data[0] <= FORMAT_VERSION:
        raise InvalidArgument(
            "state",
            f"has format version {data[0]}, and this release reads versions 1 to "
            f"{FORMAT_VERSION}: it is damaged, or from a newer release",
        )
    if crc32(data) != _SOUND_CHECKSUM:
        raise InvalidArgument("state", "is damaged: its checksum is wrong; send it back unchanged")


def _read_match_id(reader: Reader) -> str:
    length = reader.below(LONGEST_MATCH_ID + 1, "the match id's length")
    try:
        return reader.raw(length).decode() if length else ""
    except UnicodeDecodeError:
        raise Inconsistent("the match id is not text") from None


def _read_resigned(reader: Reader, players: int) -> PlayerSet:
    field = reader.field(_RESIGNED)
    return NO_PLAYERS if field is None else field.players(players, "who has resigned")


def _read_variant(data: bytes, reader: Reader) -> Variant:
    number = reader.byte()
    name = reader.text("the game's id") if number == UNNUMBERED else ""
    encoded_settings = reader.block()
    encoded = data[1 : reader.offset]
    variant = kept_variant(encoded)
    if variant is not None:
        return variant
    definition = _game_named(name) if number == UNNUMBERED else _game_numbered(number)
    settings = read_settings(definition.listing, encoded_settings)
    return keep_variant(encoded, Variant(definition, settings))


def _game_numbered(number: int) -> AnyDefinition:
    for definition in built_in_games():
        if definition.listing.number == number:
            return definition
    raise Inconsistent(f"this release has no game number {number}")


def _game_named(name: str) -> AnyDefinition:
    for definition in all_games():
        if definition.listing.is_plugin and definition.listing.id == name:
            return definition
    raise NotInstalled("state", f"is of the game {quoted(name)}, whose plug-in is not installed")
