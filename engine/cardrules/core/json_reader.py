"""Reading a position: plain data in the shape of its message, with errors that name the field."""

from typing import Final

from cardrules.core.errors import InvalidArgument
from cardrules.core.players import NOBODY
from cardrules.core.text import camel_case, quoted

Json = dict[str, object]

LONGEST_LIST: Final = 128


def whole_number(value: object, path: str, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise InvalidArgument(
            path, f"must be a whole number from {low} to {high}, not {quoted(value)}"
        )
    return value


def yes_or_no(value: object, path: str) -> bool:
    if not isinstance(value, bool):
        raise InvalidArgument(path, f"must be true or false, not {quoted(value)}")
    return value


class JsonReader:
    """One object of a position. Fields go by their JSON names; snake_case is read too."""

    def __init__(self, data: object, path: str, known: tuple[str, ...]) -> None:
        if not isinstance(data, dict):
            raise InvalidArgument(path, f"must be an object, not {quoted(data)}")
        self.path: Final = path
        self._values: Final[Json] = {}
        for key, value in data.items():
            name = key if key in known else camel_case(str(key))
            if name not in known:
                raise InvalidArgument(
                    path, f"has no field {quoted(key)}; its fields are {', '.join(known)}"
                )
            if value is not None:
                self._values[name] = value

    def error(self, name: str, cause: str) -> InvalidArgument:
        return InvalidArgument(f"{self.path}.{name}", cause)

    def has(self, name: str) -> bool:
        return name in self._values

    def value(self, name: str) -> object:
        """The field as it was given, or None."""
        return self._values.get(name)

    def number(self, name: str, low: int, high: int, default: int = 0) -> int:
        if name not in self._values:
            return default
        return whole_number(self._values[name], f"{self.path}.{name}", low, high)

    def player(self, name: str, players: int) -> int:
        """A player who may be absent, and is `NOBODY` then."""
        return self.number(name, 0, players - 1, NOBODY)

    def flag(self, name: str) -> bool:
        return yes_or_no(self._values.get(name, False), f"{self.path}.{name}")

    def text(self, name: str) -> str:
        return self._to_text(self._values.get(name, ""), name)

    def choice(self, name: str, choices: tuple[str, ...], default: int) -> int:
        """The index of an enum value in `choices`."""
        value = self.text(name).upper()
        if not value or value.endswith("_UNSPECIFIED"):
            return default
        if value not in choices:
            raise self.error(name, f"must be one of {', '.join(choices)}, not {quoted(value)}")
        return choices.index(value)

    def numbers(self, name: str, low: int, high: int) -> list[int]:
        return [
            whole_number(value, f"{self.path}.{name}[{index}]", low, high)
            for index, value in enumerate(self._list(name))
        ]

    def players(self, name: str, players: int) -> list[int]:
        """A list of different players."""
        listed = self.numbers(name, 0, players - 1)
        if len(set(listed)) < len(listed):
            raise self.error(name, "lists a player twice")
        return listed

    def length(self, name: str) -> int:
        return len(self._list(name))

    def texts(self, name: str) -> list[str]:
        return [self._to_text(value, name) for value in self._list(name)]

    def child(self, name: str, known: tuple[str, ...]) -> "JsonReader":
        return JsonReader(self._values.get(name, {}), f"{self.path}.{name}", known)

    def children(self, name: str, known: tuple[str, ...]) -> list["JsonReader"]:
        return [
            JsonReader(value, f"{self.path}.{name}[{index}]", known)
            for index, value in enumerate(self._list(name))
        ]

    def _list(self, name: str) -> list[object]:
        values = self._values.get(name, [])
        if not isinstance(values, (list, tuple)):
            raise self.error(name, f"must be a list, not {quoted(values)}")
        if len(values) > LONGEST_LIST:
            raise self.error(name, f"has {len(values)} entries; the limit is {LONGEST_LIST}")
        return list(values)

    def _to_text(self, value: object, name: str) -> str:
        if not isinstance(value, str):
            raise self.error(name, f"must be text, not {quoted(value)}")
        return value
