"""From a message to plain data, in the shape of its JSON."""

import binascii
import math
from collections.abc import Callable
from functools import cache
from typing import Any

from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.message import Message
from google.protobuf.struct_pb2 import Struct, Value
from google.protobuf.unknown_fields import UnknownFieldSet

from cardrules_service.wire.protojson.bad_value import BadValue

Printer = Callable[[Any], Any]

_LONG_LIST = 1000
# A view can be sent back as it is, with whatever facts or scene a newer release gave it.
_IGNORED_IN_REQUESTS = ("cardrules.v1.Position.facts", "cardrules.v1.Position.scene")
# A list that is printed only beside another field. A move without a label is printed as it always
# was, so that it can be sent back to a replica of an earlier release.
_PRINTED_WITH = {"cardrules.v1.Move.cards": "label"}


def to_plain(message: Message) -> dict[str, Any]:
    """The message as a response prints it: with default values, but for absent optional ones."""
    plain: dict[str, Any] = _message_printer(message.DESCRIPTOR, True)(message)
    return plain


def set_fields(message: Message, path: str = "") -> dict[str, Any]:
    """Only what the sender set, as the engine takes it.

    Raises `InvalidArgument`, for the field at `path`, if any of it is unknown to this release.
    """
    try:
        plain: dict[str, Any] = _message_printer(message.DESCRIPTOR, False)(message)
    except BadValue as error:
        raise error.of_field(path) from None
    return plain


def refuse_unknown_fields(message: Message, path: str) -> None:
    """Like the check in `set_fields`, but of this message's own fields alone."""
    if len(UnknownFieldSet(message)):
        raise _unknown_field(message).of_field(path)


def _unknown_field(message: Message) -> BadValue:
    number = UnknownFieldSet(message)[0].field_number
    return BadValue(f"has a field number {number}, which this release does not know")


@cache
def _message_printer(descriptor: Descriptor, with_defaults: bool) -> Printer:
    if descriptor.file.package == "google.protobuf":
        return _print_struct if descriptor is Struct.DESCRIPTOR else _print_value
    printers = {field: _field_printer(field, with_defaults) for field in descriptor.fields}
    return _all_fields(printers) if with_defaults else _given_fields(printers)


def _given_fields(printers: dict[FieldDescriptor, Printer | None]) -> Printer:
    plans = {
        field: (field.json_name, convert)
        for field, convert in printers.items()
        if field.full_name not in _IGNORED_IN_REQUESTS
    }

    def print_message(message: Message) -> dict[str, Any]:
        if len(UnknownFieldSet(message)):
            raise _unknown_field(message)
        plain = {}
        for field, value in message.ListFields():
            if plan := plans.get(field):
                name, convert = plan
                try:
                    plain[name] = value if convert is None else convert(value)
                except BadValue as error:
                    raise BadValue(error.cause, f".{name}{error.path}") from None
        return plain

    return print_message


def _all_fields(printers: dict[FieldDescriptor, Printer | None]) -> Printer:
    plans = [
        (f.name, f.json_name, f.name if f.has_presence else _PRINTED_WITH.get(f.full_name), convert)
        for f, convert in printers.items()
    ]

    def print_message(message: Message) -> dict[str, Any]:
        plain = {}
        for name, json_name, needed, convert in plans:
            if needed is None or message.HasField(needed):
                value = getattr(message, name)
                plain[json_name] = value if convert is None else convert(value)
        return plain

    return print_message


def _print_struct(struct: Struct) -> dict[str, object]:
    return {name: _print_value(value) for name, value in sorted(struct.fields.items())}


def _print_value(value: Value) -> object:
    """It keeps every number as a float, and a whole one comes out as an `int`."""
    match value.WhichOneof("kind"):
        case "number_value":
            number = value.number_value
            if not math.isfinite(number):
                raise BadValue("has a number that is not finite")
            return int(number) if number.is_integer() else number
        case "struct_value":
            return _print_struct(value.struct_value)
        case "list_value":
            return [_print_value(item) for item in value.list_value.values]
        case "string_value" | "bool_value" as kind:
            return getattr(value, kind)
    return None


def _field_printer(field: FieldDescriptor, with_defaults: bool) -> Printer | None:
    """None for a value that is JSON as it stands."""
    if field.message_type is not None and field.message_type.GetOptions().map_entry:
        return lambda entries: dict(sorted(entries.items()))
    print_one = _value_printer(field, with_defaults)
    if not field.is_repeated:
        return print_one
    if print_one is None:
        return lambda values: values[:]
    # A slice is the quicker, but makes all its messages at once, while no other thread can run.
    return lambda values: [
        print_one(value) for value in (values[:] if len(values) < _LONG_LIST else values)
    ]


def _value_printer(field: FieldDescriptor, with_defaults: bool) -> Printer | None:
    if field.message_type is not None:
        return _message_printer(field.message_type, with_defaults)
    if field.enum_type is not None:
        names = {value.number: value.name for value in field.enum_type.values}
        return lambda number: names.get(number, number)
    if field.type == FieldDescriptor.TYPE_BYTES:
        return lambda data: binascii.b2a_base64(data, newline=False).decode()
    return str if field.type == FieldDescriptor.TYPE_UINT64 else None
