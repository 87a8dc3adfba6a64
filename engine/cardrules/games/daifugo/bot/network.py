"""A small neural network: one hidden layer over inputs that are either on or off.

Each input has a row of weights, packed into one long integer at 16 bits a unit. So one addition
moves every hidden unit, which is quick in pure Python too.
"""

from typing import Any, Final

from mypy_extensions import i64

UNITS: Final = 96
# A weight is a byte, which stands for `(byte - ONE) / ONE`.
ONE: Final = 128
_UNIT_BITS: Final = 16
_LOWEST_BITS: Final = sum([1 << _UNIT_BITS * unit for unit in range(UNITS)])
# Every unit starts half full, so that its top bit is set unless its sum is negative.
_TOP_BITS: Final = _LOWEST_BITS << _UNIT_BITS - 1
_MODULUS: Final = (1 << _UNIT_BITS) + 1


class Network:
    """`weights` has `UNITS` bytes for each input. A fit sets `seen`, to learn what was asked."""

    def __init__(self, weights: bytes) -> None:
        widened = bytearray(2 * len(weights))
        widened[::2] = weights
        # One more bit above the units keeps every row positive, and so quicker to add.
        zero = ONE * _LOWEST_BITS - (1 << _UNIT_BITS * UNITS)
        # Typed as `int`, compiled code would first try to fit each into a machine word.
        self.rows: Final[list[Any]] = [
            int.from_bytes(widened[at : at + 2 * UNITS], "little") - zero
            for at in range(0, len(widened), 2 * UNITS)
        ]
        self.seen: list[list[int]] | None = None


class Inputs:
    """Some inputs that are on, with the sum of their rows."""

    def __init__(self, network: Network) -> None:
        self._network: Final = network
        self._sum: Any = 0
        self._on: Final[list[int] | None] = None if network.seen is None else []

    def add(self, index: i64) -> None:
        self._sum += self._network.rows[index]
        if self._on is not None:
            self._on.append(index)

    def join(self, more: "Inputs") -> None:
        self._sum = self._sum + more._sum if self._sum else more._sum
        if self._on is not None and more._on is not None:
            self._on.extend(more._on)

    def output(self) -> float:
        """Of the units that are positive, the even ones less the odd ones."""
        seen = self._network.seen
        if seen is not None and self._on is not None:
            seen.append(self._on)
        units = self._sum + _TOP_BITS
        positive = units & _TOP_BITS
        # Like the test for 11 in decimal, this remainder adds and subtracts the digits in turn.
        total: int = (units & positive - (positive >> _UNIT_BITS - 1)) % _MODULUS
        return (total - _MODULUS if 2 * total > _MODULUS else total) / ONE
