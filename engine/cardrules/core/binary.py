"""The bytes that a state is written in.

Whatever may be hidden is written at a fixed width (`cards`, `byte`), so that a state's length
depends on public facts only and tells nothing when the state is sealed.
"""

from typing import Final

from cardrules.core.errors import Inconsistent

CARD_SET_BYTES: Final = 7
NOBODY: Final = -1


class Writer:
    def __init__(self) -> None:
        self._bytes: Final[list[int]] = []

    def byte(self, value: int) -> None:
        self._bytes.append(value)

    def flag(self, value: bool) -> None:
        self._bytes.append(1 if value else 0)

    def optional(self, value: int) -> None:
        """A player or a card, or -1 for none."""
        self._bytes.append(value + 1)

    def number(self, value: int) -> None:
        """A public number that is not negative, seven bits a byte."""
        while value > 0x7F:
            self._bytes.append(value & 0x7F | 0x80)
            value >>= 7
        self._bytes.append(value)

    def signed(self, value: int) -> None:
        self.number(value * 2 if value >= 0 else -value * 2 - 1)

    def cards(self, cards: int, width: int = CARD_SET_BYTES) -> None:
        for _ in range(width):
            self._bytes.append(cards & 0xFF)
            cards >>= 8

    def sequence(self, values: list[int]) -> None:
        """Up to 255 cards or players, in order."""
        self._bytes.append(len(values))
        self._bytes.extend(values)

    def finish(self) -> bytes:
        return bytes(self._bytes)


class Reader:
    """The reverse of `Writer`. It raises `Inconsistent` where the bytes cannot be a state."""

    def __init__(self, data: bytes, start: int, end: int) -> None:
        self._data: Final = data
        self._end: Final = end
        self.offset = start

    def byte(self) -> int:
        return self._data[self._skip(1)]

    def below(self, bound: int, what: str) -> int:
        value = self.byte()
        if value >= bound:
            raise Inconsistent(f"{what} is out of range")
        return value

    def flag(self) -> bool:
        return self.below(2, "a yes-or-no field") == 1

    def optional(self, bound: int, what: str) -> int:
        return self.below(bound + 1, what) - 1

    def number(self) -> int:
        value = 0
        for shift in range(0, 35, 7):
            byte = self.byte()
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                return value
        raise Inconsistent("a number is too large")

    def signed(self) -> int:
        value = self.number()
        return -(value >> 1) - 1 if value & 1 else value >> 1

    def cards(self, width: int = CARD_SET_BYTES) -> int:
        start = self._skip(width)
        cards = 0
        for at in range(start + width - 1, start - 1, -1):
            cards = cards << 8 | self._data[at]
        return cards

    def sequence(self, bound: int, what: str) -> list[int]:
        return [self.below(bound, what) for _ in range(self.byte())]

    def raw(self, length: int) -> bytes:
        start = self._skip(length)
        return self._data[start : start + length]

    def at_end(self) -> bool:
        return self.offset == self._end

    def _skip(self, length: int) -> int:
        start = self.offset
        if start + length > self._end:
            raise Inconsistent("it ends too soon")
        self.offset = start + length
        return start
