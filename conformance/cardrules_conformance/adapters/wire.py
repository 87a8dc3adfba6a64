"""JSON to and from a program that is not trusted."""

import json

from cardrules_conformance.common import CannotCheck, Json
from cardrules_conformance.text import excerpt

LARGEST_ANSWER = 4 << 20


def encode(message: Json) -> bytes:
    return json.dumps(message, separators=(",", ":")).encode()


def decode(data: bytes, advice: str = "") -> object:
    try:
        return json.loads(data.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise CannotCheck(f"The answer is not JSON in UTF-8: {excerpt(data)}{advice}") from None


def too_large() -> CannotCheck:
    return CannotCheck(f"The answer is longer than {LARGEST_ANSWER >> 20} MiB.")
