"""Tokens. A state holds only their hashes, so a token does not depend on any key."""

import secrets
from collections.abc import Sequence
from hashlib import sha256

from cardrules import InvalidArgument

HASH_BYTES = 32
_TOKEN_BYTES = 32


def new_token() -> str:
    return secrets.token_urlsafe(_TOKEN_BYTES)


def hash_token(token: str) -> bytes:
    return sha256(token.encode()).digest()


def check_player_hashes(given: Sequence[bytes], players: int) -> None:
    field = "playerTokenHashes"
    if len(given) != players:
        raise InvalidArgument(field, f"needs one for each of {players}, not {len(given)}")
    for player, one in enumerate(given):
        _check_hash(one, f"{field}[{player}]")
    if len(set(given)) < players:
        raise InvalidArgument(field, "has one hash twice; each player needs a token of their own")


def check_host_hash(given: bytes, player_hashes: Sequence[bytes]) -> None:
    _check_hash(given, "hostTokenHash")
    if given in player_hashes:
        raise InvalidArgument("hostTokenHash", "is also a player's, who could then see every hand")


def _check_hash(given: bytes, field: str) -> None:
    if len(given) != HASH_BYTES:
        raise InvalidArgument(
            field, f"has {len(given)} bytes; a SHA-256 hash has {HASH_BYTES} (in JSON, as base64)"
        )
    if given == hash_token(""):
        raise InvalidArgument(field, "is the hash of an empty token")
