"""Player tokens. A state holds only their hashes, so a token does not depend on any key."""

import hmac
import secrets
from collections.abc import Sequence
from hashlib import sha256

from cardrules import InvalidArgument

HASH_BYTES = 32
_TOKEN_BYTES = 32


def hash_token(token: str) -> bytes:
    return sha256(token.encode()).digest()


def issue_tokens(players: int, given_hashes: Sequence[bytes]) -> tuple[list[str], bytes]:
    """The tokens to hand out, if players did not make their own, and all the hashes in a row."""
    if not given_hashes:
        tokens = [secrets.token_urlsafe(_TOKEN_BYTES) for _ in range(players)]
        return tokens, b"".join(map(hash_token, tokens))
    field = "playerTokenHashes"
    if len(given_hashes) != players:
        raise InvalidArgument(field, f"needs one for each of {players}, not {len(given_hashes)}")
    for player, given in enumerate(given_hashes):
        if len(given) != HASH_BYTES:
            raise InvalidArgument(
                f"{field}[{player}]",
                f"has {len(given)} bytes; a SHA-256 hash has {HASH_BYTES} (in JSON, as base64)",
            )
        if given == hash_token(""):
            raise InvalidArgument(f"{field}[{player}]", "is the hash of an empty token")
    if len(set(given_hashes)) < players:
        raise InvalidArgument(field, "has one hash twice; each player needs a token of their own")
    return [], b"".join(given_hashes)


def token_owner(token_hashes: bytes, token: str) -> int | None:
    presented = hash_token(token)
    for player, start in enumerate(range(0, len(token_hashes), HASH_BYTES)):
        if hmac.compare_digest(token_hashes[start : start + HASH_BYTES], presented):
            return player
    return None
