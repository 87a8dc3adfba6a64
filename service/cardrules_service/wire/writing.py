"""A response's bytes: its encoder, made from the descriptors, and its JSON."""

import binascii
import json
from functools import cache

from google.protobuf.descriptor import Descriptor, FieldDescriptor

from cardrules_service.wire import encoder as wire
from cardrules_service.wire.encoder import Encoder, Field, Plain, Prepared

_KINDS = {
    FieldDescriptor.TYPE_BOOL: wire.SWITCH,
    FieldDescriptor.TYPE_BYTES: wire.BYTES,
    FieldDescriptor.TYPE_ENUM: wire.ENUM,
    FieldDescriptor.TYPE_INT32: wire.INTEGER,
    FieldDescriptor.TYPE_MESSAGE: wire.MESSAGE,
    FieldDescriptor.TYPE_STRING: wire.TEXT,
}


@cache
def encoder_for(descriptor: Descriptor) -> Encoder:
    """Google's own types have JSON forms of their own, so they must come as `Encoded`."""
    encoder = Encoder()
    if descriptor.file.package != "google.protobuf":
        encoder.fields.update({field.json_name: _field(field) for field in descriptor.fields})
    return encoder


def _field(field: FieldDescriptor) -> Field:
    inner, enum = field.message_type, field.enum_type
    return Field(
        field.number,
        wire.TEXT_MAP if inner and inner.GetOptions().map_entry else _KINDS[field.type],
        field.is_repeated,
        field.has_presence,
        encoder_for(inner) if inner else Encoder(),
        {value.name: value.number for value in enum.values} if enum else {},
    )


def _as_json(value: bytes | Prepared) -> object:
    if isinstance(value, bytes):
        return binascii.b2a_base64(value, newline=False).decode()
    return value.plain()


_JSON = json.JSONEncoder(ensure_ascii=False, check_circular=False, default=_as_json)


def write_json(answer: Plain) -> bytes:
    return _JSON.encode(answer).encode()
