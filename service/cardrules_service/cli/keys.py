"""Reading the keys that a command is given."""

import codecs
import os
from pathlib import Path

import click

from cardrules_service.sealing.keys import BadKeys, Keyring, parse_keys

# Not a flag: any user of a machine can read a process's arguments.
KEYS_VARIABLE = "CARDRULES_KEYS"


def load_keyring(keys_file: Path | None) -> Keyring | None:
    source, text = KEYS_VARIABLE, os.environ.get(KEYS_VARIABLE, "")
    if keys_file is not None:
        if text.strip():
            raise click.UsageError(f"Give keys in {KEYS_VARIABLE} or in --keys-file, not both.")
        source, text = "--keys-file", _read(keys_file)
    try:
        keys = parse_keys(text)
    except BadKeys as error:
        raise click.UsageError(f"{source}: {error}.") from None
    if keys_file is not None and not keys:
        raise click.UsageError("--keys-file: it holds no key; make one with `cardrules keygen`.")
    return Keyring(keys) if keys else None


def _read(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        # The path is not repeated: it may be a key, given here by mistake.
        raise click.UsageError(f"--keys-file: cannot read it: {error.strerror}.") from None
    # Windows PowerShell's `>` writes UTF-16.
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if is_utf16 else "utf-8", errors="replace")
