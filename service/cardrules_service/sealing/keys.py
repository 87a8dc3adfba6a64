"""The service's keys, and the cipher around a sealed state.

    version | key id | AES-SIV(contents), with the version and the key id as associated data

AES-SIV is deterministic, so a repeated call gets the same bytes, and it has no nonce to misuse.
"""

import base64
import os
import re
from collections.abc import Sequence

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from cardrules import InvalidArgument

KEY_BYTES = 32
_KEY_ID_BYTES = 4
_HEADER_BYTES = 1 + _KEY_ID_BYTES
_SIV_KEY_BYTES = 64


class BadKeys(ValueError):
    """Its message never holds any part of a key."""


def new_key() -> str:
    return base64.b64encode(os.urandom(KEY_BYTES)).decode()


def parse_keys(text: str) -> list[bytes]:
    """Keys in base64, with commas or white space between them. `#` starts a comment."""
    keys = []
    words = re.sub(r"#.*|[,\ufeff]", " ", "\n".join(text.splitlines())).split()
    for number, word in enumerate(words, start=1):
        unpadded = word.strip("\"'").rstrip("=").replace("-", "+").replace("_", "/")
        try:
            key = base64.b64decode(unpadded + "=" * (-len(unpadded) % 4), validate=True)
        except ValueError:
            raise BadKeys(f"key {number} is not base64; make one with `cardrules keygen`") from None
        if len(key) != KEY_BYTES:
            raise BadKeys(
                f"key {number} has {len(key)} bytes, not {KEY_BYTES}; "
                "make one with `cardrules keygen`"
            )
        keys.append(key)
    return keys


class Keyring:
    """The first key seals, and all of them open."""

    def __init__(self, keys: Sequence[bytes]) -> None:
        self._ciphers: dict[bytes, AESSIV] = {}
        for key in keys:
            length = _KEY_ID_BYTES + _SIV_KEY_BYTES
            derived = HKDF(SHA256(), length, salt=None, info=b"cardrules seal 1").derive(key)
            self._ciphers.setdefault(derived[:_KEY_ID_BYTES], AESSIV(derived[_KEY_ID_BYTES:]))
        self._sealing_id = next(iter(self._ciphers))

    def seal(self, version: int, contents: bytes) -> bytes:
        header = bytes([version]) + self._sealing_id
        return header + self._ciphers[self._sealing_id].encrypt(contents, [header])

    def unseal(self, sealed: bytes) -> bytes:
        header = sealed[:_HEADER_BYTES]
        cipher = self._ciphers.get(header[1:])
        if cipher is None:
            raise InvalidArgument(
                "state", "is damaged, or was sealed with a key that this service does not have"
            )
        try:
            return cipher.decrypt(sealed[_HEADER_BYTES:], [header])
        except (InvalidTag, ValueError):
            raise InvalidArgument(
                "state", "is damaged: its seal is broken; send it back unchanged"
            ) from None
