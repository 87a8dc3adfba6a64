"""Plain data as JSON, and lists that are written a message at a time in either form."""

import binascii
import json
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from google.protobuf.message import Message

from cardrules_service.wire.encoder import Plain, encode

# Marks where to cut written JSON. No text is written so, since neither encoder escapes a slash.
_GAP = rb'"\/"'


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
    """Messages that are made as they are written, and so are never all in memory.

    `check_size` is told how many bytes there are so far, and may raise.
    """

    def __init__(
        self,
        message_type: type[Message],
        make: Callable[[], Iterable[Plain]],
        check_size: Callable[[int], None] = lambda _size: None,
    ) -> None:
        self._message_type = message_type
        self._make = make
        self._check_size = check_size

    def as_binary(self) -> Iterable[bytes]:
        return self._written(partial(encode, self._message_type))

    def as_json(self) -> Iterable[bytes]:
        return self._written(write_json)

    def _written(self, write: Callable[[Plain], bytes]) -> Iterator[bytes]:
        size = 0
        for entry in map(write, self._make()):
            size += len(entry)
            self._check_size(size)
            yield entry


def write_json(data: Plain) -> bytes:
    """The bytes that `json.dumps` would give, spaces included: scripts grep for `"state": "`."""
    text, lists = _with_gaps(data)
    if not lists:
        return text
    first, *others = text.split(_GAP)
    parts = [first]
    for prepared, after in zip(lists, others, strict=True):
        parts += b"[", b", ".join(prepared.as_json()), b"]", after
    return b"".join(parts)


def write_json_each(messages: list[Plain]) -> list[bytes]:
    """For messages without prepared lists. One call of the encoder writes them all."""
    gap = Prepared()
    text, _ = _with_gaps([part for message in messages for part in (message, gap)])
    return (text[1:-1] + b", ").split(b", " + _GAP + b", ")[:-1]


def _by_msgspec(data: object) -> tuple[bytes, list[Prepared]]:
    """The JSON with a gap for each prepared list, and those lists."""
    lists: list[Prepared] = []

    def stand_in(value: object) -> msgspec.Raw:
        if not isinstance(value, Prepared):
            raise TypeError
        lists.append(value)
        return msgspec.Raw(_GAP)

    # Only a plug-in's data, which is under "custom", can hold what msgspec refuses or spells in
    # its own way, such as a subclass of `str` or the number 1e-07.
    try:
        compact = msgspec.json.encode(data, enc_hook=stand_in)
    except TypeError:
        return _by_standard_library(data)
    if b'"custom":' in compact:
        return _by_standard_library(data)
    return msgspec.json.format(compact, indent=0), lists


def _by_standard_library(data: object) -> tuple[bytes, list[Prepared]]:
    lists: list[Prepared] = []

    def stand_in(value: bytes | Prepared) -> str:
        if isinstance(value, bytes):
            return binascii.b2a_base64(value, newline=False).decode()
        lists.append(value)
        # Half a surrogate pair is in no valid text.
        return "\ud800"

    text = json.JSONEncoder(ensure_ascii=False, check_circular=False, default=stand_in).encode(data)
    return text.replace('"\ud800"', _GAP.decode(), len(lists)).encode(), lists


try:
    import msgspec

    _with_gaps = _by_msgspec
except ImportError:
    # The offline referee has only pure Python packages.
    _with_gaps = _by_standard_library
