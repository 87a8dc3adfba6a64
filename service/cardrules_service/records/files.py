"""Users' files, and records among them, however an editor saved them."""

import json
import math
from collections.abc import Sequence

from cardrules import InvalidArgument
from cardrules.core.text import plain
from cardrules.referee.records import check_version
from cardrules_service.api.errors import CallError
from cardrules_service.v1.record_pb2 import GameRecord
from cardrules_service.wire.protojson import from_plain, parse_json, set_fields

# cp932 is Shift JIS, as Japanese Windows saves it.
ENCODINGS = (
    *("ascii", "utf_8", "cp932", "euc_jp"),
    *("utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"),
)
# Word processors and Japanese keyboards type these for `"`.
_STRAIGHT_QUOTES = dict.fromkeys(map(ord, "“”"), '"')


class UnreadableFile(Exception):
    """Its message says why, without the file's name."""


def decode(data: bytes, encodings: Sequence[str] = ENCODINGS) -> str:
    """The text of any file that a user gives."""
    # Imported here, to keep it out of a start-up that reads no file.
    from charset_normalizer import from_bytes

    # Our files are not prose, so no text is too messy to be one. Only their start is judged: it is
    # mostly ASCII, so that a symbol in a name further on cannot count against the true encoding.
    found = from_bytes(
        data,
        steps=1,
        chunk_size=64,
        threshold=math.inf,
        cp_isolation=list(encodings),
        preemptive_behaviour=False,
    ).best()
    if found is None:
        raise UnreadableFile("It is not text in UTF-8, UTF-16, UTF-32, Shift JIS or EUC-JP.")
    return str(found)


def is_json_like(text: str) -> bool:
    return plain(text).lstrip().startswith(("{", "["))


def read_record(text: str) -> GameRecord:
    if not text.strip():
        raise UnreadableFile("It is empty.")
    try:
        return _parse(text)
    except UnreadableFile:
        # Only as a second try, since folding would also change a match id.
        return _parse(text.translate(_foldings(text) | _STRAIGHT_QUOTES))


def _foldings(text: str) -> dict[int, str]:
    """Only those into ASCII can mend JSON. Others can make a text eighteen times as long."""
    return {ord(each): plain(each) if plain(each).isascii() else each for each in set(text)}


def write_record(record: GameRecord) -> str:
    return json.dumps(set_fields(record), ensure_ascii=False, indent=1) + "\n"


def _parse(text: str) -> GameRecord:
    try:
        data = parse_json(text.encode())
        # A newer record should be called that, not a record with unknown fields.
        if isinstance(data, dict) and type(data.get("version")) is int:
            check_version(data["version"])
        return from_plain(GameRecord, data)
    except CallError as error:
        raise UnreadableFile(error.message.replace("The body", "The file", 1)) from None
    except InvalidArgument as error:
        raise UnreadableFile(
            f"the record {error.cause}" if error.field == "body" else str(error)
        ) from None
