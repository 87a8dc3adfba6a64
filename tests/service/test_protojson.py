"""The service's own ProtoJSON and encoder, held equal to protobuf's on random messages."""

import base64
import json
import random

import pytest
from google.protobuf import json_format, message_factory
from google.protobuf.descriptor import FieldDescriptor

from cardrules_service.api.calls import CALLS
from cardrules_service.wire import protojson
from cardrules_service.wire.encoder import Encoded
from cardrules_service.wire.writing import write_json

TEXTS = ["", "7H", '"\\\n\t\0', "大富豪 🃏", "</script>", "long" * 50]
SCALARS = {
    FieldDescriptor.TYPE_BOOL: lambda rng: rng.random() < 0.5,
    FieldDescriptor.TYPE_BYTES: lambda rng: rng.randbytes(rng.randrange(8)),
    FieldDescriptor.TYPE_INT32: lambda rng: rng.choice([0, 1, 127, 128, -1, 2**31 - 1, -(2**31)]),
    FieldDescriptor.TYPE_STRING: lambda rng: rng.choice(TEXTS),
    FieldDescriptor.TYPE_UINT64: lambda rng: rng.choice([0, 7, 2**53 + 1, 2**64 - 1]),
}


def random_value(field, rng):
    if field.enum_type is not None:
        return rng.choice(field.enum_type.values).number
    if field.message_type is None:
        return SCALARS[field.type](rng)
    if field.message_type.full_name == "google.protobuf.Value":
        return rng.choice([{"bool_value": False}, {"number_value": 4}, {"list_value": {}}])
    return random_fields(field.message_type, rng)


def random_fields(descriptor, rng):
    chosen = {rng.choice(oneof.fields) for oneof in descriptor.oneofs}
    fields = {}
    for field in descriptor.fields:
        if (field.containing_oneof and field not in chosen) or rng.random() < 0.3:
            continue
        if field.message_type is not None and field.message_type.GetOptions().map_entry:
            fields[field.name] = {rng.choice(TEXTS): rng.choice(TEXTS) for _ in range(3)}
        elif field.is_repeated:
            fields[field.name] = [random_value(field, rng) for _ in range(rng.randrange(3))]
        else:
            fields[field.name] = random_value(field, rng)
    return fields


def random_messages(descriptor):
    rng = random.Random(descriptor.name)
    message_type = message_factory.GetMessageClass(descriptor)
    return [message_type(**random_fields(descriptor, rng)) for _ in range(200)]


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call.name)
def test_printing_equals_json_format(call):
    for descriptor in (call.method.input_type, call.method.output_type):
        for message in random_messages(descriptor):
            full = json_format.MessageToDict(message, always_print_fields_with_no_presence=True)
            assert json.loads(write_json(protojson.to_plain(message))) == full
            assert protojson.set_fields(message) == json_format.MessageToDict(message)


def as_a_handler_gives_it(message, printed):
    """The printed message, but with bytes as bytes, and the listing already encoded."""
    for field in message.DESCRIPTOR.fields:
        name, value = field.json_name, getattr(message, field.name)
        if name not in printed:
            continue
        if field.type == FieldDescriptor.TYPE_BYTES:
            printed[name] = base64.b64decode(printed[name])
        elif name == "games":
            printed[name] = Encoded([game.SerializeToString() for game in value], printed[name])
        elif field.message_type and not field.message_type.GetOptions().map_entry:
            pairs = (
                zip(value, printed[name], strict=True)
                if field.is_repeated
                else [(value, printed[name])]
            )
            for pair in pairs:
                as_a_handler_gives_it(*pair)
    return printed


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call.name)
def test_a_response_is_written_as_protobuf_and_json_format_write_it(call):
    for message in random_messages(call.method.output_type):
        printed = json_format.MessageToJson(message, always_print_fields_with_no_presence=True)
        answer = as_a_handler_gives_it(message, json.loads(printed))
        encoded = call.write_binary(answer)
        assert (type(message).FromString(encoded), len(encoded)) == (message, message.ByteSize())
        assert json.loads(write_json(answer)) == json.loads(printed)


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call.name)
@pytest.mark.parametrize(
    "style",
    [
        {},
        {"always_print_fields_with_no_presence": True},
        {"preserving_proto_field_name": True, "use_integers_for_enums": True},
    ],
    ids=["plain", "defaults", "proto names"],
)
def test_reading_equals_json_format(call, style):
    for message in random_messages(call.method.input_type):
        text = json_format.MessageToJson(message, **style)
        assert protojson.from_json(call.request_type, text.encode()) == message


@pytest.mark.parametrize(
    "text",
    [
        '{"players": "4", "seed": 7}',
        '{"players": 4.0, "preset": null, "rules": null}',
        '{"playerTokenHashes": ["-_8", "+/8=", ""]}',
    ],
)
def test_the_other_spellings_of_protojson_read_as_json_format_reads_them(text):
    [call] = [call for call in CALLS if call.name == "NewGame"]
    expected = json_format.Parse(text, call.request_type())
    assert protojson.from_json(call.request_type, text.encode()) == expected
