"""The OpenAPI 3.1 description, made from the descriptors and their comments.

It is written for code generators. So a field that may be absent is nullable, or they would send
its zero. And no schema has `required` or forbids other fields, or their clients would reject the
answers of a later release.
"""

from collections.abc import Iterator, Sequence
from importlib import resources
from typing import Any

from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.descriptor_pb2 import DescriptorProto, FileDescriptorProto, FileDescriptorSet

from cardrules_service import __version__
from cardrules_service.api.calls import CALLS, SERVICE, Call

Schema = dict[str, Any]
Path = tuple[int, ...]

_TEXT: Schema = {"type": "string"}
_SCALARS: dict[int, Schema] = {
    FieldDescriptor.TYPE_BOOL: {"type": "boolean"},
    FieldDescriptor.TYPE_BYTES: {"type": "string", "format": "byte", "contentEncoding": "base64"},
    FieldDescriptor.TYPE_DOUBLE: {"type": "number", "format": "double"},
    FieldDescriptor.TYPE_INT32: {"type": "integer", "format": "int32"},
    FieldDescriptor.TYPE_STRING: _TEXT,
    FieldDescriptor.TYPE_UINT64: {"type": "string", "format": "uint64"},
}
_ANY_JSON: dict[str, Schema] = {
    # Unless it is nullable, a generated Java client sends an empty one in every request.
    "google.protobuf.Struct": {"type": ["object", "null"], "additionalProperties": True},
    "google.protobuf.Value": {},
}


def _reference(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def _object(description: str, properties: dict[str, Schema]) -> Schema:
    return {"type": "object", "description": description, "properties": properties}


_ERROR_SCHEMAS = {
    "Error": _object("An error, as in Google's AIP-193.", {"error": _reference("ErrorStatus")}),
    "ErrorStatus": _object(
        "`code` is the HTTP status, and `status` the name of the gRPC one.",
        {
            "code": _SCALARS[FieldDescriptor.TYPE_INT32],
            "status": _TEXT,
            "message": _TEXT,
            "details": {"type": "array", "items": _reference("ErrorInfo")},
        },
    ),
    "ErrorInfo": _object(
        "`reason` is a stable code for programs.",
        {
            "@type": _TEXT,
            "reason": _TEXT,
            "domain": _TEXT,
            "metadata": {"type": "object", "additionalProperties": _TEXT},
        },
    ),
}


def openapi_description(needs_api_key: bool = False) -> Schema:
    builder = _Builder(_comments())
    paths = {call.path: {call.http_method.lower(): builder.operation(call)} for call in CALLS}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "cardrules",
            "version": __version__,
            "description": builder.comments[SERVICE.full_name],
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "paths": paths,
        # An empty requirement says that a call needs none.
        "security": [{"apiKey": []}] if needs_api_key else [{}, {"apiKey": []}],
        "components": {
            "schemas": dict(sorted(builder.schemas.items())),
            "securitySchemes": {"apiKey": {"type": "http", "scheme": "bearer"}},
        },
    }


class _Builder:
    def __init__(self, comments: dict[str, str]) -> None:
        self.comments = comments
        self.schemas: dict[str, Schema] = dict(_ERROR_SCHEMAS)

    def operation(self, call: Call) -> Schema:
        operation: Schema = {
            "operationId": call.name,
            "tags": ["Rules"],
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
        if message.full_name in _ANY_JSON:
            return _ANY_JSON[message.full_name]
        name = message.full_name.removeprefix(f"{message.file.package}.")
        if name not in self.schemas:
            properties = {field.json_name: self._field(field) for field in message.fields}
            self.schemas[name] = schema = _object(self.comments[message.full_name], properties)
            # Generators make poor classes of `oneOf` and `not`, so a choice is told in words.
            choices = [[field.json_name for field in oneof.fields] for oneof in message.oneofs]
            for names in (names for names in choices if len(names) > 1):
                schema["description"] += f" At most one of `{'`, `'.join(names)}`."
                schema.setdefault("x-at-most-one-of", []).append(names)
        return _reference(name)

    def _field(self, field: FieldDescriptor) -> Schema:
        if field.message_type is not None and field.message_type.GetOptions().map_entry:
            values = self._value(field.message_type.fields_by_name["value"])
            schema = {"type": "object", "additionalProperties": values}
        elif field.is_repeated:
            schema = {"type": "array", "items": self._value(field)}
        elif field.has_presence and field.message_type is None:
            schema = _nullable(self._value(field))
        else:
            schema = self._value(field)
        return schema | {"description": self.comments[field.full_name]}

    def _value(self, field: FieldDescriptor) -> Schema:
        if field.message_type is not None:
            return self._message(field.message_type)
        if field.enum_type is not None:
            return {"type": "string", "enum": [value.name for value in field.enum_type.values]}
        return _SCALARS[field.type]


def _nullable(schema: Schema) -> Schema:
    values = {"enum": [*schema["enum"], None]} if "enum" in schema else {}
    return schema | {"type": [schema["type"], "null"]} | values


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
