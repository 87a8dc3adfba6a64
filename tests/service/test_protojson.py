"""The service's reading and writing, held equal to protobuf's own on random messages."""

import base64
import json
import random

import pytest
from google.protobuf import json_format, message_factory, struct_pb2
from google.protobuf.descriptor import FieldDescriptor

from cardrules import InvalidArgument
from cardrules_service.api.calls import CALLS
from cardrules_service.v1.service_pb2 import NewGameRequest
from cardrules_service.wire import protojson
from cardrules_service.wire.writing import Prepared, write_json
from tests.support import clients

TEXTS = ["", "7H", '"\\\n\t\0', "大富豪 🃏", "</script>", "long" * 50]
STRUCTS = [{}, {"pass": {}}, {"a": [], "b": [1, 2.5, {"c": None}], "d": True, "fields": "大"}]
PREPARED = {"games", "moves", "legalMoves", "steps", "results"}
PREPARED_IN_A_SCENE = {"piles", "motions", "hand", "badges", "faces"}
SCALARS = {
    FieldDescriptor.TYPE_BOOL: lambda rng: rng.random() < 0.5,
    FieldDescriptor.TYPE_BYTES: lambda rng: rng.randbytes(rng.randrange(8)),
    FieldDescriptor.TYPE_DOUBLE: lambda rng: rng.choice([0.0, 0.3125, 1.0]),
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
    if field.message_type.full_name == "google.protobuf.Struct":
        return rng.choice(STRUCTS)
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
    return [message_type(**random_fields(descriptor, rng)) for _ in range(100)]


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call.name)
def test_printing_equals_json_format(call):
    for descriptor in (call.method.input_type, call.method.output_type):
        for message in random_messages(descriptor):
            full = clients.printed(message)
            assert json.loads(write_json(protojson.to_plain(message))) == full
            assert protojson.set_fields(message) == without_facts(
                json_format.MessageToDict(message)
            )


def without_facts(plain):
    if isinstance(plain, dict):
        kept = [name for name in plain if name not in ("facts", "scene")]
        return {name: without_facts(plain[name]) for name in kept}
    return [without_facts(value) for value in plain] if isinstance(plain, list) else plain


class AtHand(Prepared):
    def __init__(self, messages, printed):
        self.messages, self.printed = messages, printed

    def as_binary(self):
        return [message.SerializeToString() for message in self.messages]

    def as_json(self):
        return [write_json(message) for message in self.printed]


def as_a_handler_gives_it(message, printed):
    """The printed message, but with bytes as bytes, and long lists already encoded."""
    if isinstance(message, struct_pb2.Struct):
        return printed
    prepared = PREPARED_IN_A_SCENE if message.DESCRIPTOR.name == "Scene" else PREPARED
    for field in message.DESCRIPTOR.fields:
        name, value = field.json_name, getattr(message, field.name)
        if name not in printed:
            continue
        if field.type == FieldDescriptor.TYPE_BYTES:
            printed[name] = base64.b64decode(printed[name])
        elif name in prepared and field.is_repeated and field.message_type:
            printed[name] = AtHand(value, printed[name])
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
        '{"players": "4.0"}',
        '{"players": "4e0", "seed": "1.5E+1"}',
        '{"players": "-400e-2"}',
        '{"players": 4.0, "preset": null, "rules": null}',
        '{"playerTokenHashes": ["-_8", "+/8=", ""]}',
    ],
)
def test_the_other_spellings_of_protojson_read_as_json_format_reads_them(text):
    [call] = [call for call in CALLS if call.name == "NewGame"]
    expected = json_format.Parse(text, call.request_type())
    assert protojson.from_json(call.request_type, text.encode()) == expected


def test_a_seed_with_an_exponent_keeps_every_digit():
    request = protojson.from_json(NewGameRequest, b'{"seed": "1.8446744073709551615e19"}')
    assert request.seed == 2**64 - 1


@pytest.mark.parametrize("number", ["4.5", "4e-1", "1e99", "4.", "NaN", "", "0x4"])
def test_text_that_is_no_whole_number_is_refused(number):
    with pytest.raises(InvalidArgument, match="players: must be a whole number"):
        protojson.from_plain(NewGameRequest, {"players": number})


@pytest.mark.parametrize(
    ("custom", "cause"),
    [
        ("[]", "must be an object"),
        ('{"a": NaN}', "out of range"),
        ('{"a": 1' + "0" * 400 + "}", "out of range"),
        ('{"\\ud800": 1}', "not valid Unicode"),
        ('{"a": ' + "[" * 200 + "]" * 200 + "}", "nested more than 16 deep"),
    ],
)
def test_what_a_struct_cannot_hold_is_refused(custom, cause):
    with pytest.raises(InvalidArgument, match=f"rules.custom: .*{cause}"):
        protojson.from_json(NewGameRequest, b'{"rules": {"custom": %s}}' % custom.encode())
