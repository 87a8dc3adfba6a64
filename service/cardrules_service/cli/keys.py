"""Reading the keys that a command is given. No message holds any part of one."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

import click

from cardrules.core.text import plain
from cardrules_service.dispatch.api_keys import ApiKeys
from cardrules_service.sealing.keys import BadKeys, parse_keys

# Not flags: any user of a machine can read a process's arguments.
KEYS_VARIABLE = "CARDRULES_KEYS"
API_KEYS_VARIABLE = "CARDRULES_API_KEYS"
# What 128 random bits take in base64.
SHORTEST_API_KEY = 22
FEWEST_DIFFERENT_CHARACTERS = 8

# Keys are ASCII, so a comment may be in any code page: cp437 has a character for every byte.
_ENCODINGS = ("ascii", "utf_8", "utf_16", "cp932", "cp437")
_MAKE_ONE = "make one with `cardrules keygen`"


def load_sealing_keys(keys_file: Path | None) -> list[bytes]:
    source, text = _text_of(KEYS_VARIABLE, "--keys-file", keys_file)
    try:
        keys = parse_keys(text)
    except BadKeys as error:
        raise click.UsageError(f"{source}: {error}.") from None
    if keys_file is not None and not keys:
        raise click.UsageError(f"--keys-file: it holds no key; {_MAKE_ONE}.")
    return keys


def load_api_keys(keys_file: Path | None, sealing_keys: Sequence[bytes]) -> ApiKeys | None:
    """A variable that is set but empty is refused: its author believes that callers are checked."""
    if keys_file is None and API_KEYS_VARIABLE not in os.environ:
        return None
    source, text = _text_of(API_KEYS_VARIABLE, "--api-keys-file", keys_file)
    text = re.sub(r"(?<!\S)#.*", "", "\n".join(plain(text).splitlines()))
    keys = [word.strip("\"'") for word in text.replace(",", " ").split()]
    if not keys or (keys_file is None and not all(map(str.strip, text.split(",")))):
        raise click.UsageError(f"{source}: a key is empty or missing; {_MAKE_ONE}.")
    for number, key in enumerate(keys, start=1):
        if fault := _fault_of(key, sealing_keys):
            raise click.UsageError(f"{source}: key {number} {fault}; {_MAKE_ONE}.")
    return ApiKeys(keys)


def _fault_of(api_key: str, sealing_keys: Sequence[bytes]) -> str:
    if not (api_key.isascii() and api_key.isprintable()):
        return "has a character that a header cannot carry"
    if len(api_key) < SHORTEST_API_KEY:
        return f"is weak: it has fewer than {SHORTEST_API_KEY} characters"
    if len(set(api_key)) < FEWEST_DIFFERENT_CHARACTERS:
        return f"is weak: it has fewer than {FEWEST_DIFFERENT_CHARACTERS} different characters"
    try:
        is_sealing_key = any(key in sealing_keys for key in parse_keys(api_key))
    except BadKeys:
        return ""
    return "also seals games, so every caller could open them" if is_sealing_key else ""


def _text_of(variable: str, flag: str, file: Path | None) -> tuple[str, str]:
    """Where the keys come from, and their text."""
    text = os.environ.get(variable, "")
    if file is None:
        return variable, text
    if text.strip():
        raise click.UsageError(f"Give keys in {variable} or in {flag}, not both.")
    # Imported here, so that other commands start without protobuf.
    from cardrules_service.records.files import UnreadableFile, decode

    try:
        return flag, decode(file.read_bytes(), _ENCODINGS)
    except (OSError, UnreadableFile) as error:
        cause = f"{error.strerror}." if isinstance(error, OSError) else error
        # The path is not repeated: it may be a key, given here by mistake.
        raise click.UsageError(f"{flag}: cannot read it: {cause}") from None
