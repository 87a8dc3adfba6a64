"""The bytes that a state is written in.

Whatever may be hidden is written at a fixed width (`cards`, `byte`), so that a state's length
depends on public facts only and tells nothing when the state is sealed.

A game's bytes have a fixed part, and any number of named fields. A game or a rule that gains
something to store gives it a named field, which needs no new version of the format.
"""

from typing import Final, cast

from cardrules.core.cards import Card, CardSet
from cardrules.core.errors import Inconsistent
from cardrules.core.players import NOBODY, PlayerSet
from cardrules.core.text import quoted

CARD_SET_BYTES: Final = 7
# As many bytes as compiled code keeps in a machine word.
_BYTES_GATHERED: Final = 7


class Writer:
    def __init__(self) -> None:
        self._parts: Final[list[bytes]] = []
        # Single bytes are gathered in a number, since joining many small parts is slow.
        self._gathered = 0
        self._count = 0
        self._fields: dict[str, Writer] | None = None

    def field(self, name: str) -> "Writer":
        """Where to write a named field. Whether it is written must depend on public facts only."""
        if self._fields is None:
            self._fields = {}
        field = self._fields[name] = Writer()
        return field

    def byte(self, value: int) -> None:
        if not 0 <= value <= 0xFF:
            raise ValueError(f"{value} does not fit in a byte")
        self._gathered |= value << 8 * self._count
        self._count += 1
        if self._count == _BYTES_GATHERED:
            self._flush()

    def flag(self, value: bool) -> None:
        self.byte(1 if value else 0)

    def optional(self, value: int) -> None:
        """A player or a card, or `NOBODY` or `NO_CARD`."""
        self.byte(value - NOBODY)

    def players(self, players: PlayerSet) -> None:
        """A set of up to eight players."""
        self.byte(players)

    def number(self, value: int) -> None:
        """A public number that is not negative, seven bits a byte."""
        while value > 0x7F:
            self.byte(value & 0x7F | 0x80)
            value >>= 7
        self.byte(value)

    def signed(self, value: int) -> None:
        self.number(value * 2 if value >= 0 else -value * 2 - 1)

    def cards(self, cards: CardSet, width: int = CARD_SET_BYTES) -> None:
        self.bits(cards, width)

    def bits(self, bits: int, width: int) -> None:
        """Any set, in `width` bytes."""
        self._flush()
        self._parts.append(bits.to_bytes(width, "little"))

    def sequence(self, values: list[int]) -> None:
        """Up to 255 small numbers, such as players, in order."""
        self.byte(len(values))
        for value in values:
            self.byte(value)

    def card_list(self, cards: list[Card]) -> None:
        self.byte(len(cards))
        self._flush()
        self._parts.append(bytes(cards))

    def block(self, data: bytes) -> None:
        self.number(len(data))
        self._flush()
        self._parts.append(data)

    def text(self, text: str) -> None:
        self.block(text.encode())

    def finish(self) -> bytes:
        """The fixed part."""
        self._flush()
        return b"".join(self._parts)

    def largest_field(self) -> str:
        sizes = [(len(field.finish()), name) for name, field in (self._fields or {}).items()]
        return max(sizes, default=(0, ""))[1]

    def finish_fields(self) -> bytes:
        """The named fields, after their count. Empty if there are none."""
        if self._fields is None:
            return b""
        out = Writer()
        out.number(len(self._fields))
        for name in sorted(self._fields):
            out.text(name)
            out.block(self._fields[name].finish())
        return out.finish()

    def _flush(self) -> None:
        if self._count:
            self._parts.append(self._gathered.to_bytes(self._count, "little"))
            self._gathered = self._count = 0


class Reader:
    """The reverse of `Writer`. It raises `Inconsistent` where the bytes cannot be a state."""

    def __init__(self, data: bytes, start: int, end: int) -> None:
        self._data: Final = data
        self._end: Final = end
        self.offset = start
        self._fields: dict[str, Reader] | None = None
        self._was_asked_for = False

    def read_fields(self) -> None:
        """Reads what `Writer.finish_fields` wrote, for `field` to find."""
        fields: dict[str, Reader] = {}
        for _ in range(self.number()):
            name = self.text("a field's name")
            if name in fields:
                raise Inconsistent(f"it has the field {quoted(name)} twice")
            data = self.block()
            fields[name] = Reader(data, 0, len(data))
        self._fields = fields

    def field(self, name: str) -> "Reader | None":
        """The named field, if the state has it."""
        field = None if self._fields is None else self._fields.get(name)
        if field is not None:
            field._was_asked_for = True
        return field

    def finish(self) -> None:
        """Raises unless everything has been read, since a game must not lose part of itself."""
        if not self.at_end():
            raise Inconsistent("it has bytes left over")
        if self._fields is not None:
            for name, field in self._fields.items():
                if not field._was_asked_for:
                    raise Inconsistent(
                        f"these rules have no field {quoted(name)} (is it from a newer release?)"
                    )
                field.finish()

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
        return self.below(bound + 1, what) + NOBODY

    def optional_card(self, bound: int, what: str) -> Card:
        return Card(self.optional(bound, what))

    def players(self, players: int, what: str) -> PlayerSet:
        return PlayerSet(self.below(1 << players, what))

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

    def cards(self, width: int = CARD_SET_BYTES) -> CardSet:
        return CardSet(self.bits(width))

    def bits(self, width: int) -> int:
        start = self._skip(width)
        bits = 0
        for at in range(start + width - 1, start - 1, -1):
            bits = bits << 8 | self._data[at]
        return bits

    def sequence(self, bound: int, what: str) -> list[int]:
        return [self.below(bound, what) for _ in range(self.byte())]

    def card_list(self, bound: int, what: str) -> list[Card]:
        cards = list(self.raw(self.byte()))
        for card in cards:
            if card >= bound:
                raise Inconsistent(f"{what} is out of range")
        return cast("list[Card]", cards)

    def block(self) -> bytes:
        return self.raw(self.number())

    def text(self, what: str) -> str:
        try:
            return self.block().decode()
        except UnicodeDecodeError:
            raise Inconsistent(f"{what} is not text") from None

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
