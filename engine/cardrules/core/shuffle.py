"""All of a game's randomness, derived from its secret. docs/randomness.md specifies every bit."""

from hashlib import sha256
from typing import Final, TypeVar

T = TypeVar("T")

SECRET_BYTES: Final = 32
LARGEST_SEED: Final = (1 << 64) - 1
_WORD_RANGE: Final = 1 << 32


def secret_from_seed(seed: int) -> bytes:
    return sha256(b"cardrules seed\0" + seed.to_bytes(8, "big")).digest()


def match_id_from_secret(secret: bytes) -> str:
    return sha256(b"cardrules match\0" + secret).hexdigest()[:32]


def commitment_to(secret: bytes) -> str:
    return sha256(b"cardrules commitment\0" + secret).hexdigest()


class Stream:
    """Random numbers for one purpose, such as `deal 3`. Purposes are independent of each other."""

    def __init__(self, secret: bytes, purpose: str) -> None:
        self._prefix: Final = b"cardrules stream\0" + secret + purpose.encode() + b"\0"
        self._blocks_used = 0
        self._block = b""
        self._offset = 0

    def below(self, bound: int) -> int:
        """A number from 0 to `bound - 1`, each as likely as the others."""
        limit = _WORD_RANGE - _WORD_RANGE % bound
        word = self._word()
        while word >= limit:
            word = self._word()
        return word % bound

    def shuffled(self, items: list[T]) -> list[T]:
        order = items.copy()
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order

    def _word(self) -> int:
        if self._offset == len(self._block):
            self._block = sha256(self._prefix + self._blocks_used.to_bytes(4, "big")).digest()
            self._blocks_used += 1
            self._offset = 0
        block, at = self._block, self._offset
        self._offset = at + 4
        return block[at] << 24 | block[at + 1] << 16 | block[at + 2] << 8 | block[at + 3]


def shuffled(items: list[T], secret: bytes, purpose: str) -> list[T]:
    return Stream(secret, purpose).shuffled(items)
