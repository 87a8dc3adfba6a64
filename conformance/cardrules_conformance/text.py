"""Small things done to text."""

import json
import re
import unicodedata

from cardrules.core.text import printable

LONGEST_EXCERPT = 200


def verb_of(move: object) -> str:
    return str(move).partition(" ")[0]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def slug(text: str) -> str:
    """`Proving a flag` as `proving-a-flag`."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", letters.replace("'", "")))


def excerpt(value: object) -> str:
    """What another program sent, short and printable."""
    if isinstance(value, (bytes, bytearray)):
        value = value[: 4 * LONGEST_EXCERPT + 4].decode(errors="replace").strip()
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return printable(text if len(text) <= LONGEST_EXCERPT else text[:LONGEST_EXCERPT] + "…")
