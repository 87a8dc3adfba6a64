"""Plain data as JSON, and lists that are written a message at a time in either form."""

import binascii
import json
from collections.abc import Callable, Iterable, Iterator

from google.protobuf.message import Message

from cardrules_service.wire.encoder import Plain, encode

# Marks where to cut written JSON. Half a surrogate pair is in no valid text.
_GAP = "\ud800"
_WRITTEN_GAP = f'"{_GAP}"'
_ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False)


class Prepared:
    """A list of messages that gives the bytes of each itself.

    That lets bytes be kept between calls. It also lets other threads run while a long list is
    written, which they cannot during one call of an encoder.
    """

    __slots__ = ()

    def as_binary(self) -> Iterable[bytes]:
        raise NotImplementedError

    def as_json(self) -> Iterable[bytes]:
        raise NotImplementedError

    def __iter__(self) -> Iterator[bytes]:
        """How a message's constructor reads it."""
        return iter(self.as_binary())


class OneByOne(Prepared):
    """Messages that are made as they are written, and so are never all in memory."""

    def __init__(self, message_type: type[Message], make: Callable[[], Iterable[Plain]]) -> None:
        self._message_type = message_type
        self._make = make

    def as_binary(self) -> Iterable[bytes]:
        return (encode(self._message_type, message) for message in self._make())

    def as_json(self) -> Iterable[bytes]:
        return (write_json(message) for message in self._make())


def write_json(data: Plain) -> bytes:
    lists: list[Prepared] = []

    def stand_in(value: bytes | Prepared) -> str:
        if isinstance(value, bytes):
            return binascii.b2a_base64(value, newline=False).decode()
        lists.append(value)
        return _GAP

    text = json.JSONEncoder(ensure_ascii=False, check_circular=False, default=stand_in).encode(data)
    if not lists:
        return text.encode()
    first, *others = text.split(_WRITTEN_GAP)
    parts = [first.encode()]
    for prepared, after in zip(lists, others, strict=True):
        parts += b"[", b", ".join(prepared.as_json()), b"]", after.encode()
    return b"".join(parts)


def write_json_each(messages: list[Plain]) -> list[bytes]:
    """For messages without bytes or prepared lists. One call of the encoder writes them all."""
    text = _ENCODER.encode([part for message in messages for part in (message, _GAP)])
    return [each.encode() for each in f"{text[1:-1]}, ".split(f", {_WRITTEN_GAP}, ")[:-1]]
