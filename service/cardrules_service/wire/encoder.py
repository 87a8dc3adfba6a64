"""Plain data as protobuf bytes, by protobuf's own encoder.

A message's constructor takes nested plain data, but by the names in the .proto, while the engine
uses the JSON names. So it is given to twins of the messages, whose fields have the JSON names. The
bytes are the same, since they hold only the fields' numbers.
"""

from collections.abc import Iterable
from functools import cache

from google.protobuf import message_factory
from google.protobuf.descriptor import FileDescriptor
from google.protobuf.descriptor_pb2 import DescriptorProto, FileDescriptorProto
from google.protobuf.descriptor_pool import DescriptorPool
from google.protobuf.message import Message

from cardrules.core.text import camel_case
from cardrules_service.v1 import service_pb2

Plain = dict[str, object]

# Lists of these come as `writing.Prepared`, with each message already encoded. A twin takes them as
# a list of bytes, which is the same on the wire.
_PREPARED = {
    f".cardrules.v1.{name}"
    for names in (
        ("BatchResult", "GameInfo", "Move", "ReplayStep"),
        ("ScenePile", "Motion", "HandCard", "Badge", "CardFace"),
    )
    for name in names
}


def encode(message_type: type[Message], data: Plain) -> bytes:
    return _TWINS[message_type](**data).SerializeToString(deterministic=True)


def encode_each(message_type: type[Message], messages: list[Plain]) -> list[bytes]:
    twin = _TWINS[message_type]
    return [twin(**data).SerializeToString(deterministic=True) for data in messages]


class _Twins(dict[type[Message], type[Message]]):
    def __missing__(self, message_type: type[Message]) -> type[Message]:
        described = _pool_of_twins().FindMessageTypeByName(message_type.DESCRIPTOR.full_name)
        return self.setdefault(message_type, message_factory.GetMessageClass(described))


_TWINS = _Twins()


@cache
def _pool_of_twins() -> DescriptorPool:
    pool = DescriptorPool()
    for file in _with_imports(service_pb2.DESCRIPTOR):
        described = FileDescriptorProto.FromString(file.serialized_pb)
        if file.package == service_pb2.DESCRIPTOR.package:
            _make_twins(described.message_type)
        pool.Add(described)
    return pool


def _with_imports(file: FileDescriptor) -> list[FileDescriptor]:
    """Each file once, after those that it imports."""
    imported = [each for direct in file.dependencies for each in _with_imports(direct)]
    return list(dict.fromkeys([*imported, file]))


def _make_twins(messages: Iterable[DescriptorProto]) -> None:
    for message in messages:
        _make_twins(message.nested_type)
        for field in message.field:
            field.name = field.json_name or camel_case(field.name)
            if field.label == field.LABEL_REPEATED and field.type_name in _PREPARED:
                field.type = field.TYPE_BYTES
                field.ClearField("type_name")
