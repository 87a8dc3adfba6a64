"""From a message to plain data, in the shape of its JSON."""

import binascii
from collections.abc import Callable
from functools import cache
from typing import Any

from google.protobuf import json_format
from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.message import Message

Printer = Callable[[Any], Any]


def to_plain(message: Message) -> dict[str, Any]:
    """The message as a response prints it: with default values, but for absent optional ones."""
    plain: dict[str, Any] = _message_printer(message.DESCRIPTOR, True)(message)
    return plain


def set_fields(message: Message) -> dict[str, Any]:
    """Only what the sender set, as the engine takes it."""
    plain: dict[str, Any] = _message_printer(message.DESCRIPTOR, False)(message)
    return plain


@cache
def _message_printer(descriptor: Descriptor, with_defaults: bool) -> Printer:
    if descriptor.file.package == "google.protobuf":
        return json_format.MessageToDict
    printers = {field: _field_printer(field, with_defaults) for field in descriptor.fields}

    def print_set_fields(message: Message) -> dict[str, Any]:
        plain = {}
        for field, value in message.ListFields():
            convert = printers[field]
            plain[field.json_name] = value if convert is None else convert(value)
        return plain

    if not with_defaults or all(field.has_presence for field in descriptor.fields):
        return print_set_fields
    plans = [(f.name, f.json_name, f.has_presence, printers[f]) for f in descriptor.fields]

    def print_all_fields(message: Message) -> dict[str, Any]:
        plain = {}
        for name, json_name, may_be_absent, convert in plans:
            if not may_be_absent or message.HasField(name):
                value = getattr(message, name)
                plain[json_name] = value if convert is None else convert(value)
        return plain

    return print_all_fields


def _field_printer(field: FieldDescriptor, with_defaults: bool) -> Printer | None:
    """None for a value that is JSON as it stands."""
    if field.message_type is not None and field.message_type.GetOptions().map_entry:
        return lambda entries: dict(sorted(entries.items()))
    print_one = _value_printer(field, with_defaults)
    if not field.is_repeated:
        return print_one
    if print_one is None:
        return lambda values: values[:]
    return lambda values: [print_one(value) for value in values[:]]


def _value_printer(field: FieldDescriptor, with_defaults: bool) -> Printer | None:
    if field.message_type is not None:
        return _message_printer(field.message_type, with_defaults)
    if field.enum_type is not None:
        names = {value.number: value.name for value in field.enum_type.values}
        return lambda number: names.get(number, number)
    if field.type == FieldDescriptor.TYPE_BYTES:
        return lambda data: binascii.b2a_base64(data, newline=False).decode()
    return str if field.type == FieldDescriptor.TYPE_UINT64 else None
