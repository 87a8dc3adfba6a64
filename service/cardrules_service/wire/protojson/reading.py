"""From JSON to a message, with errors that name the field."""

import binascii
import json
import re
from collections.abc import Callable
from functools import cache, partial
from typing import Any, TypeVar

from google.protobuf.descriptor import Descriptor, EnumDescriptor, FieldDescriptor
from google.protobuf.message import Message
from google.protobuf.struct_pb2 import Struct

from cardrules.core.text import quoted
from cardrules_service.api.errors import unreadable_request
from cardrules_service.wire.protojson.bad_value import BadValue

M = TypeVar("M", bound=Message)
Reader = Callable[[Any], Any]

# Far more than any game's data has, and fewer than protobuf's parsers take.
DEEPEST_STRUCT = 16
# Of commas and opening brackets. A value can be two bytes to send, and hundreds to hold.
MOST_MARKS = 160_000
_NUMBER = re.compile(r"(-?[0-9]{1,20})(?:\.([0-9]{1,30}))?(?:[eE]([-+]?[0-9]{1,2}))?")
# A Struct keeps every number as a float.
_LARGEST_EXACT = 2**53
_URL_SAFE = str.maketrans("-_", "+/")


def from_json(message_type: type[M], body: bytes) -> M:
    """Raises `CallError` for what is not JSON, and `InvalidArgument` for a bad field."""
    return from_plain(message_type, parse_json(body))


def parse_json(body: bytes) -> object:
    """Raises `CallError`. No text at all is an empty object."""
    if len(body) > MOST_MARKS and sum(map(body.count, b",[{")) > MOST_MARKS:
        cause = f"more than {MOST_MARKS} commas and opening brackets"
        raise unreadable_request(f"The body has too many values: {cause}.")
    try:
        return json.loads(body, cls=_the_decoder) if body else {}
    except UnicodeDecodeError:
        raise unreadable_request("The body is not UTF-8 text.") from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            return {}
        raise unreadable_request(f"The body is not JSON: {error}.") from None
    except RecursionError:
        raise unreadable_request("The body's JSON is nested too deeply.") from None
    except BadValue as error:
        raise unreadable_request(f"The body {error.cause}.") from None
    except ValueError:
        raise unreadable_request("The body has a number with too many digits.") from None


def from_plain(message_type: type[M], data: object) -> M:
    try:
        return message_type(**_message_reader(message_type.DESCRIPTOR)(data))
    except BadValue as error:
        raise error.of_field("") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise BadValue(f"has the key {quoted(key)} twice in one object")
            seen.add(key)
    return data


# `json.loads` would otherwise make a new one for each request.
_the_decoder: Any = cache(partial(json.JSONDecoder, object_pairs_hook=_without_repeats))


@cache
def _message_reader(descriptor: Descriptor) -> Reader:
    """Turns an object into the keyword arguments of the message's constructor."""
    if descriptor is Struct.DESCRIPTOR:
        return _read_struct
    plans: dict[str, tuple[str, Reader, str]] = {}
    for field in descriptor.fields:
        # A oneof has room for one field, and any other field has a place of its own.
        place = field.containing_oneof.name if field.containing_oneof else field.name
        plans[field.name] = plans[field.json_name] = field.name, _field_reader(field), place
    known = ", ".join(field.json_name for field in descriptor.fields) or "none"

    def read(data: Any) -> dict[str, Any]:
        if type(data) is not dict:
            raise BadValue(f"must be an object, not {quoted(data)}")
        arguments: dict[str, Any] = {}
        taken: dict[str, str] = {}
        for key, value in data.items():
            if key not in plans:
                raise BadValue(f"has no field {quoted(key)}; its fields are {known}")
            if value is None:
                continue
            name, read_value, place = plans[key]
            if place in taken:
                raise BadValue(f"takes {taken[place]} or {key}, not both")
            taken[place] = key
            try:
                arguments[name] = read_value(value)
            except BadValue as error:
                raise BadValue(error.cause, f".{key}{error.path}") from None
        return arguments

    return read


def _field_reader(field: FieldDescriptor) -> Reader:
    if field.message_type is not None and field.message_type.GetOptions().map_entry:
        return _read_string_map
    if field.message_type is not None:
        read_one = _message_reader(field.message_type)
    elif field.enum_type is not None:
        read_one = _enum_reader(field.enum_type)
    else:
        read_one = _SCALAR_READERS[field.type]
    return _list_reader(read_one) if field.is_repeated else read_one


def _list_reader(read_one: Reader) -> Reader:
    def read(values: Any) -> list[Any]:
        if type(values) is not list:
            raise BadValue(f"must be a list, not {quoted(values)}")
        items: list[Any] = []
        try:
            for value in values:
                items.append(read_one(value))
        except BadValue as error:
            raise BadValue(error.cause, f"[{len(items)}]{error.path}") from None
        return items

    return read


def _enum_reader(enum: EnumDescriptor) -> Reader:
    numbers: dict[object, int] = {value.name: value.number for value in enum.values}
    numbers |= {value.number: value.number for value in enum.values}

    def read(value: Any) -> int:
        key = value.upper() if type(value) is str else value
        if type(key) not in (str, int) or key not in numbers:
            names = ", ".join(known.name for known in enum.values if known.number)
            raise BadValue(f"must be one of {names}, not {quoted(value)}")
        return numbers[key]

    return read


def _integer_reader(low: int, high: int) -> Reader:
    def read(value: Any) -> int:
        number = value
        if type(value) is str:
            number = _whole_number_in(value)
        elif type(value) is float and value.is_integer():
            number = int(value)
        if type(number) is not int or not low <= number <= high:
            raise BadValue(f"must be a whole number from {low} to {high}, not {quoted(value)}")
        return number

    return read


def _whole_number_in(text: str) -> int | None:
    """`4`, `4.0` and `4e0` are all 4. A float would lose the last digits of a seed."""
    found = _NUMBER.fullmatch(text)
    if found is None:
        return None
    whole, decimals, exponent = found.groups(default="")
    shift = int(exponent or 0) - len(decimals)
    number, rest = divmod(int(whole + decimals) * 10 ** max(shift, 0), 10 ** max(-shift, 0))
    return None if rest else int(number)


def _read_struct(data: Any) -> Struct:
    if type(data) is not dict:
        raise BadValue(f"must be an object, not {quoted(data)}")
    _check_free_form(data, DEEPEST_STRUCT)
    struct = Struct()
    struct.update(data)
    return struct


def _check_free_form(value: Any, levels_left: int) -> None:
    if type(value) in (dict, list):
        if not levels_left:
            raise BadValue(f"is nested more than {DEEPEST_STRUCT} deep")
        for inner in [*value, *value.values()] if type(value) is dict else value:
            _check_free_form(inner, levels_left - 1)
    elif type(value) is str:
        _read_string(value)
    elif type(value) in (int, float) and not abs(value) <= _LARGEST_EXACT:
        raise BadValue(f"has the number {quoted(value)}, which is out of range")


def _read_bool(value: Any) -> bool:
    if type(value) is not bool:
        raise BadValue(f"must be true or false, not {quoted(value)}")
    return value


def _read_double(value: Any) -> float:
    """Only answers have such a field, and they write it as a number."""
    try:
        if not isinstance(value, (str, bool)):
            return float(value)
    except (TypeError, OverflowError):
        pass
    raise BadValue(f"must be a number, not {quoted(value)}")


def _read_string(value: Any) -> str:
    if type(value) is not str:
        raise BadValue(f"must be text, not {quoted(value)}")
    if not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError:
            raise BadValue("is not valid Unicode text") from None
    return value


def _read_bytes(value: Any) -> bytes:
    try:
        return binascii.a2b_base64(_read_string(value), strict_mode=True)
    except ValueError:
        # URL-safe, unpadded, or wrapped into lines, as base64 tools write it.
        text = "".join(value.split()).translate(_URL_SAFE).rstrip("=")
    try:
        return binascii.a2b_base64(text + "=" * (-len(text) % 4), strict_mode=True)
    except ValueError:
        raise BadValue("is not base64") from None


def _read_string_map(data: Any) -> dict[str, str]:
    if type(data) is not dict:
        raise BadValue(f"must be an object, not {quoted(data)}")
    return {_read_string(key): _read_string(value) for key, value in data.items()}


_SCALAR_READERS: dict[int, Reader] = {
    FieldDescriptor.TYPE_BOOL: _read_bool,
    FieldDescriptor.TYPE_BYTES: _read_bytes,
    FieldDescriptor.TYPE_DOUBLE: _read_double,
    FieldDescriptor.TYPE_INT32: _integer_reader(-(2**31), 2**31 - 1),
    FieldDescriptor.TYPE_STRING: _read_string,
    FieldDescriptor.TYPE_UINT64: _integer_reader(0, 2**64 - 1),
}
