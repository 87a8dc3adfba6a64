"""The OpenAPI 3.1 description, made from the descriptors and their comments."""

from collections.abc import Iterator, Sequence
from importlib import metadata, resources
from itertools import combinations
from typing import Any

from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.descriptor_pb2 import DescriptorProto, FileDescriptorProto, FileDescriptorSet

from cardrules_service.api.calls import CALLS, SERVICE, Call

Schema = dict[str, Any]
Path = tuple[int, ...]

_SCALARS: dict[int, Schema] = {
    FieldDescriptor.TYPE_BOOL: {"type": "boolean"},
    FieldDescriptor.TYPE_BYTES: {"type": "string", "contentEncoding": "base64"},
    FieldDescriptor.TYPE_INT32: {"type": "integer", "format": "int32"},
    FieldDescriptor.TYPE_STRING: {"type": "string"},
    FieldDescriptor.TYPE_UINT64: {"type": ["string", "integer"], "format": "uint64"},
}
_TEXT: Schema = {"type": "string"}


def _object(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


_ERROR_INFO = _object(
    reason=_TEXT, domain=_TEXT, metadata={"type": "object", "additionalProperties": _TEXT}
)
_ERROR = {"description": "An error, as in Google's AIP-193."} | _object(
    error=_object(
        code={"type": "integer"},
        status=_TEXT,
        message=_TEXT,
        details={"type": "array", "items": _ERROR_INFO},
    )
)


def openapi_description() -> Schema:
    builder = _Builder(_comments())
    paths = {call.path: {call.http_method.lower(): builder.operation(call)} for call in CALLS}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "cardrules",
            "version": metadata.version("cardrules"),
            "description": builder.comments[SERVICE.full_name],
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "paths": paths,
        "components": {"schemas": dict(sorted(builder.schemas.items()))},
    }


class _Builder:
    def __init__(self, comments: dict[str, str]) -> None:
        self.comments = comments
        self.schemas: dict[str, Schema] = {"Error": _ERROR}

    def operation(self, call: Call) -> Schema:
        operation: Schema = {
            "operationId": call.name,
            "description": self.comments[call.method.full_name],
            "responses": {
                "200": {"description": "The answer."}
                | _body(self._message(call.method.output_type)),
                "default": {"description": "An error."} | _body(_reference("Error")),
            },
        }
        if call.http_method == "POST":
            request = self._message(call.method.input_type)
            operation["requestBody"] = {"required": True} | _body(request)
        return operation

    def _message(self, message: Descriptor) -> Schema:
        if message.full_name == "google.protobuf.Value":
            return {}
        name = message.full_name.removeprefix(f"{message.file.package}.")
        if name not in self.schemas:
            self.schemas[name] = schema = {
                "type": "object",
                "description": self.comments[message.full_name],
                "properties": {field.json_name: self._field(field) for field in message.fields},
                "additionalProperties": False,
            }
            clashes = [
                {"required": [first.json_name, second.json_name]}
                for oneof in message.oneofs
                for first, second in combinations(oneof.fields, 2)
            ]
            if clashes:
                schema["not"] = {"anyOf": clashes}
        return _reference(name)

    def _field(self, field: FieldDescriptor) -> Schema:
        if field.message_type is not None and field.message_type.GetOptions().map_entry:
            schema = {"type": "object", "additionalProperties": _TEXT}
        elif field.is_repeated:
            schema = {"type": "array", "items": self._value(field)}
        else:
            schema = self._value(field)
        return schema | {"description": self.comments[field.full_name]}

    def _value(self, field: FieldDescriptor) -> Schema:
        if field.message_type is not None:
            return self._message(field.message_type)
        if field.enum_type is not None:
            return {"type": "string", "enum": [value.name for value in field.enum_type.values]}
        return _SCALARS[field.type]


def _reference(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def _body(schema: Schema) -> Schema:
    return {"content": {"application/json": {"schema": schema}}}


def _comments() -> dict[str, str]:
    """The comment above each service, method, message and field, by its full name."""
    data = resources.files("cardrules_service.v1").joinpath("descriptors.binpb").read_bytes()
    comments = {}
    for file in FileDescriptorSet.FromString(data).file:
        by_path = {tuple(at.path): at.leading_comments for at in file.source_code_info.location}
        for name, path in _declarations(file):
            comments[name] = " ".join(by_path.get(path, "").split())
    return comments


def _declarations(file: FileDescriptorProto) -> Iterator[tuple[str, Path]]:
    for index, service in enumerate(file.service):
        name, path = f"{file.package}.{service.name}", (file.SERVICE_FIELD_NUMBER, index)
        yield name, path
        for place, method in enumerate(service.method):
            yield f"{name}.{method.name}", (*path, service.METHOD_FIELD_NUMBER, place)
    yield from _messages(file.message_type, file.package, (file.MESSAGE_TYPE_FIELD_NUMBER,))


def _messages(
    messages: Sequence[DescriptorProto], scope: str, parent: Path
) -> Iterator[tuple[str, Path]]:
    for index, message in enumerate(messages):
        name, path = f"{scope}.{message.name}", (*parent, index)
        yield name, path
        for place, field in enumerate(message.field):
            yield f"{name}.{field.name}", (*path, message.FIELD_FIELD_NUMBER, place)
        yield from _messages(message.nested_type, name, (*path, message.NESTED_TYPE_FIELD_NUMBER))
