"""The keys by which callers are admitted. They have nothing to do with the keys that seal games."""

from collections.abc import Iterable
from hashlib import sha256
from hmac import compare_digest

from cardrules_service.api.errors import CallError, Code

REASON = "API_KEY_REQUIRED"


class ApiKeys:
    """It keeps only digests. Being of one length, they also hide how long a key is."""

    def __init__(self, keys: Iterable[str]) -> None:
        self._digests = [_digest(key) for key in keys]

    def refusal(self, authorization: str) -> CallError | None:
        """The error for a caller who sent that `Authorization` header, unless it admits them."""
        scheme, _, key = authorization.strip().partition(" ")
        if scheme.lower() != "bearer" or not key:
            cause = "This service needs an API key"
        else:
            presented = _digest(key.lstrip())
            # Every key is compared, so that the time does not show which one matched.
            if sum(compare_digest(presented, digest) for digest in self._digests):
                return None
            cause = "The API key is not one of this service's"
        message = f"{cause}: send the header `Authorization: Bearer KEY`."
        return CallError(Code.UNAUTHENTICATED, REASON, message)


def _digest(key: str) -> bytes:
    return sha256(key.encode(errors="replace")).digest()
