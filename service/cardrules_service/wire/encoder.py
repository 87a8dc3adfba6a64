"""Plain data as protobuf bytes. Tests hold it equal to the protobuf library, for every response."""

from typing import Final, cast

Plain = dict[str, object]

INTEGER: Final = 0
SWITCH: Final = 1
ENUM: Final = 2
TEXT: Final = 3
BYTES: Final = 4
MESSAGE: Final = 5
TEXT_MAP: Final = 6

_LENGTH_FOLLOWS: Final = 2
_ONE_BYTE: Final = [bytes([number]) for number in range(0x80)]
_MAP_KEY: Final = b"\x0a"
_MAP_VALUE: Final = b"\x12"


def varint(number: int) -> bytes:
    if 0 <= number < 0x80:
        return _ONE_BYTE[number]
    if number < 0:
        # Always ten bytes, of two's complement in 64 bits.
        return bytes([number >> shift & 0x7F | 0x80 for shift in range(0, 63, 7)]) + _ONE_BYTE[1]
    groups: list[int] = []
    while number > 0x7F:
        groups.append(number & 0x7F | 0x80)
        number >>= 7
    groups.append(number)
    return bytes(groups)


def with_length(data: bytes) -> bytes:
    return varint(len(data)) + data


class Prepared:
    """The value of a field of messages, which has a quicker way to its bytes."""

    def entries(self, encoder: "Encoder") -> list[bytes]:
        """The bytes of each message, with their length."""
        raise NotImplementedError

    def plain(self) -> object:
        raise NotImplementedError


class Encoded(Prepared):
    """A message, or a list of them, that is at hand in both forms."""

    def __init__(self, messages: list[bytes], plain: object) -> None:
        self._messages: Final = messages
        self._plain: Final = plain

    def entries(self, encoder: "Encoder") -> list[bytes]:
        return [with_length(message) for message in self._messages]

    def plain(self) -> object:
        return self._plain


class Encoder:
    """For one type of message. `fields` go by their JSON names."""

    def __init__(self) -> None:
        self.fields: Final[dict[str, Field]] = {}

    def encode(self, data: Plain) -> bytes:
        parts: list[bytes] = []
        for name, value in data.items():
            self.fields[name].write(parts, value)
        return b"".join(parts)


class Field:
    """`message` serves the kind MESSAGE, and `enum_numbers` the kind ENUM."""

    def __init__(
        self,
        number: int,
        kind: int,
        is_repeated: bool,
        has_presence: bool,
        message: Encoder,
        enum_numbers: dict[str, int],
    ) -> None:
        is_varint = kind <= ENUM and not is_repeated
        self._tag: Final = varint(number << 3 | (0 if is_varint else _LENGTH_FOLLOWS))
        self._kind: Final = kind
        self._is_repeated: Final = is_repeated
        self._writes_default: Final = has_presence or is_repeated
        self._message: Final = message
        self._enum_numbers: Final = enum_numbers

    def write(self, parts: list[bytes], value: object) -> None:
        if isinstance(value, Prepared):
            if entries := value.entries(self._message):
                parts.append(self._tag)
                parts.append(self._tag.join(entries))
        elif self._kind == TEXT_MAP:
            for key, text in cast("dict[str, str]", value).items():
                entry = _MAP_KEY + with_length(key.encode())
                self._write_bytes(parts, entry + _MAP_VALUE + with_length(text.encode()))
        elif not self._is_repeated:
            self._write_one(parts, value)
        elif self._kind > ENUM:
            for item in cast("list[object]", value):
                self._write_one(parts, item)
        elif numbers := [varint(self._number(item)) for item in cast("list[object]", value)]:
            self._write_bytes(parts, b"".join(numbers))

    def _write_one(self, parts: list[bytes], value: object) -> None:
        if self._kind == MESSAGE:
            self._write_bytes(parts, self._message.encode(cast("Plain", value)))
        elif self._kind == TEXT:
            self._write_bytes(parts, cast("str", value).encode())
        elif self._kind == BYTES:
            self._write_bytes(parts, cast("bytes", value))
        elif (number := self._number(value)) or self._writes_default:
            parts.append(self._tag)
            parts.append(varint(number))

    def _number(self, value: object) -> int:
        if self._kind == ENUM:
            return self._enum_numbers[cast("str", value)]
        return cast("int", value) if self._kind == INTEGER else 1 if value is True else 0

    def _write_bytes(self, parts: list[bytes], data: bytes) -> None:
        if len(data) or self._writes_default:
            parts.append(self._tag)
            parts.append(varint(len(data)))
            parts.append(data)
