"""Writes the engine's `TypedDict`s: the shape of each message as the Python API gives it."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from keyword import iskeyword
from pathlib import Path

from google.protobuf.descriptor_pb2 import (
    DescriptorProto,
    EnumDescriptorProto,
    FieldDescriptorProto,
    FileDescriptorSet,
)

NOTICE = "Generated from proto/ by `python3 run.py generate`. Do not edit."
PACKAGE = ".cardrules.v1."
# The messages that hold one message a game, and the key of a plug-in's game in them.
WRAPPERS = ("Position", "Event", "Rules", "Move", "Facts")
PLUGIN_KEY = "custom"
# Python gives what these hold through a method of its own.
WIRE_ONLY = ("ReaderOnly",)
# Where messages, fields, nested messages and enums are in a descriptor's source locations.
MESSAGES, FIELDS, NESTED = 4, 2, 3

SCALARS: dict[int, str] = {
    FieldDescriptorProto.TYPE_BOOL: "bool",
    FieldDescriptorProto.TYPE_STRING: "str",
    FieldDescriptorProto.TYPE_DOUBLE: "float",
    FieldDescriptorProto.TYPE_INT32: "int",
    FieldDescriptorProto.TYPE_SINT32: "int",
    FieldDescriptorProto.TYPE_UINT32: "int",
}
WELL_KNOWN = {".google.protobuf.Struct": "dict[str, Any]", ".google.protobuf.Value": "Any"}
# A message field may be absent, unless it is one of these, which the engine always gives.
ALWAYS_GIVEN = (PACKAGE + "Pile", PACKAGE + "Text")


@dataclass(frozen=True)
class Message:
    descriptor: DescriptorProto
    comment: str
    field_comments: list[str]


class Schema:
    def __init__(self, descriptors: bytes) -> None:
        self.messages: dict[str, Message] = {}
        self.enums: dict[str, EnumDescriptorProto] = {}
        for file in FileDescriptorSet.FromString(descriptors).file:
            comments = {
                tuple(place.path): " ".join(place.leading_comments.split())
                for place in file.source_code_info.location
            }
            self.enums |= {f".{file.package}.{enum.name}": enum for enum in file.enum_type}
            for index, message in enumerate(file.message_type):
                self._add(f".{file.package}", message, (MESSAGES, index), comments)

    def _add(
        self,
        scope: str,
        message: DescriptorProto,
        path: tuple[int, ...],
        comments: dict[tuple[int, ...], str],
    ) -> None:
        name = f"{scope}.{message.name}"
        by_field = [comments.get((*path, FIELDS, at), "") for at in range(len(message.field))]
        self.messages[name] = Message(message, comments.get(path, ""), by_field)
        self.enums |= {f"{name}.{enum.name}": enum for enum in message.enum_type}
        for index, nested in enumerate(message.nested_type):
            self._add(name, nested, (*path, NESTED, index), comments)

    def games_in(self, wrapper: str) -> dict[str, str]:
        """By game id, the message that the wrapper holds for it."""
        fields = self.messages[PACKAGE + wrapper].descriptor.field
        return {
            field.name: field.type_name
            for field in fields
            if is_alternative(field) and field.name != PLUGIN_KEY
        }

    def reached_from(self, names: list[str]) -> list[str]:
        found = dict.fromkeys(names)
        for name in (waiting := list(found)):
            for field in self.messages[name].descriptor.field:
                if field.type_name in self.messages and field.type_name not in found:
                    found[field.type_name] = None
                    waiting.append(field.type_name)
        return sorted(name for name in found if not self.is_map(name))

    def is_map(self, name: str) -> bool:
        return name in self.messages and self.messages[name].descriptor.options.map_entry

    def annotation(self, field: FieldDescriptorProto) -> str:
        if self.is_map(field.type_name):
            return (
                f"dict[str, {self.annotation(self.messages[field.type_name].descriptor.field[1])}]"
            )
        one = SCALARS.get(field.type) or WELL_KNOWN.get(field.type_name)
        one = one or f'"{class_name(field.type_name)}"'
        if field.type_name in self.enums:
            values = self.enums[field.type_name].value
            one = "Literal[" + ", ".join(f'"{value.name}"' for value in values) + "]"
        return f"list[{one}]" if field.label == field.LABEL_REPEATED else one


def is_alternative(field: FieldDescriptorProto) -> bool:
    return field.HasField("oneof_index") and not field.proto3_optional


def class_name(full_name: str) -> str:
    return full_name.removeprefix(PACKAGE).replace(".", "")


def may_be_absent(field: FieldDescriptorProto, comment: str) -> bool:
    if field.HasField("oneof_index") or re.search(r"\bexplain\b", comment):
        return True
    is_one_message = field.type == field.TYPE_MESSAGE and field.label != field.LABEL_REPEATED
    return is_one_message and field.type_name not in ALWAYS_GIVEN


@dataclass(frozen=True)
class Key:
    name: str
    annotation: str
    comment: str
    required: bool = False


def keys_of(schema: Schema, name: str) -> list[Key]:
    message = schema.messages[name]
    return [
        Key(field.json_name, schema.annotation(field), comment, not may_be_absent(field, comment))
        for field, comment in zip(message.descriptor.field, message.field_comments, strict=True)
    ]


def docstring(text: str) -> Iterator[str]:
    quoted = '"""' + text.replace("\\", "\\\\").replace('"', "'") + '"""'
    yield from textwrap.wrap(quoted, 100, initial_indent="    ", subsequent_indent="    ")


def typed_dict(name: str, comment: str, keys: list[Key]) -> Iterator[str]:
    hints = {k.name: k.annotation if k.required else f"NotRequired[{k.annotation}]" for k in keys}
    yield "\n"
    if any(iskeyword(key.name) for key in keys):
        # A class cannot have a field such as `pass`.
        yield f'{name} = TypedDict("{name}", {{'
        yield from (f'    "{key}": {hint},' for key, hint in hints.items())
        yield "})"
        return
    yield f"class {name}(TypedDict):"
    yield from docstring(comment or name)
    for key in keys:
        yield f"    {key.name}: {hints[key.name]}"
        if key.comment:
            yield from docstring(key.comment)


def module(schema: Schema) -> Iterator[str]:
    position, event, rules, _, facts = map(schema.games_in, WRAPPERS)
    shared_facts = [key for key in keys_of(schema, PACKAGE + "Facts") if key.required]
    # What the wire has beside a game's key, a Python dict has among the game's own keys.
    added: dict[str, list[Key]] = {}
    yield f'"""The dicts of the Python API. {NOTICE}"""\n'
    yield "# ruff: noqa\n# fmt: off"
    yield "from typing import Any, Literal, NotRequired, TypedDict"
    for game in position:
        view_facts = class_name(facts[game]).removesuffix("Facts") + "ViewFacts"
        added[position[game]] = [Key("facts", f'"{view_facts}"', "With `explain`.")]
        added[position[game]].append(Key("extra", "dict[str, Any]", "Fields of installed rules."))
        added[position[game]].append(Key("scene", '"Scene"', "With `with_scene`."))
        added[event[game]] = [Key("text", "str", "What happened, in `explained_events`.")]
        first, *rest = game.split("_")
        own = Key(first + "".join(map(str.title, rest)), f'"{class_name(facts[game])}"', "", True)
        yield from typed_dict(view_facts, "What a screen needs.", [*shared_facts, own])
    for name in schema.reached_from([PACKAGE + "GameInfo", *(PACKAGE + w for w in WRAPPERS)]):
        keys = keys_of(schema, name) + added.get(name, [])
        if name in rules.values():
            keys = [Key(key.name, key.annotation, key.comment) for key in keys]
        if class_name(name) not in (*WRAPPERS, *WIRE_ONLY) or class_name(name) == "Rules":
            yield from typed_dict(class_name(name), schema.messages[name].comment, keys)


def write_typed_dicts(descriptors: bytes, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    text = "\n".join(module(Schema(descriptors))) + "\n"
    (folder / "__init__.py").write_text(text, "utf-8", newline="\n")
