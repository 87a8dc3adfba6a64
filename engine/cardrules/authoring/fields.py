"""A field: one piece of a game's state, with its kind, its lifetime and its option."""

from enum import Enum, auto
from typing import Any, Final

from mypy_extensions import mypyc_attr

from cardrules.authoring.kinds import Kind
from cardrules.authoring.setup import Setup
from cardrules.core.binary import Reader, Writer
from cardrules.core.options import Option, Settings
from cardrules.core.text import Text


class Lifetime(Enum):
    """When a field goes back to blank. The first four are for Daifugō alone."""

    TAX = auto()  # when a deal's play begins
    LEAD = auto()  # with the play that opens a trick
    PLAY = auto()  # with the next play, or when the trick clears
    TRICK = auto()  # when the trick clears
    DEAL = auto()  # when the next deal begins
    MATCH = auto()  # never
    MOVE = auto()  # when the next move begins
    TURN = auto()  # when another player is to act


class Lies(Enum):
    """How a screen lays out the cards of a pile."""

    HAND = auto()  # held by a player
    STACK = auto()  # one on top of another
    ROW = auto()  # side by side


@mypyc_attr(allow_interpreted_subclasses=True)
class Stored:
    """One step of a state's bytes. `names` are the fields that it stores."""

    def __init__(self, *names: str) -> None:
        self.names: Final = names

    def write(self, state: Any, out: Writer, setup: Setup) -> None:
        raise NotImplementedError

    def restore(self, state: Any, reader: Reader, setup: Setup) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Field(Stored):
    """The attribute `name` of a state. `key` is its name in views, or empty if none shows it.

    With `owners`, it may differ from its `default` only while one of those options is on.
    """

    def __init__(
        self,
        name: str,
        key: str,
        kind: Kind,
        lifetime: Lifetime,
        owners: tuple[Option, ...],
        default: object,
        has_default: bool = True,
    ) -> None:
        super().__init__(name)
        self.name: Final = name
        self.key: Final = key
        self.kind: Final = kind
        self.lifetime: Final = lifetime
        self.owners = owners
        self.default: Final = default
        self.has_default: Final = has_default
        # For a screen: what players call the field, and how its piles lie.
        self.label: Text | None = None
        self.lies: Lies | None = None

    def value(self, state: Any) -> object:
        return getattr(state, self.name)

    def put(self, state: Any, value: object) -> None:
        setattr(state, self.name, value)

    def is_set(self, state: Any) -> bool:
        return self.value(state) != self.default

    def clear(self, state: Any) -> None:
        self.put(state, self.default)

    def is_on(self, settings: Settings) -> bool:
        return not self.owners or any(settings.is_chosen(owner) for owner in self.owners)

    def is_worth_storing(self, state: Any) -> bool:
        """Whether a field that is stored by name has to be written."""
        return True

    def write(self, state: Any, out: Writer, setup: Setup) -> None:
        self.kind.write(out, self.value(state), setup)

    def restore(self, state: Any, reader: Reader, setup: Setup) -> None:
        self.put(state, self.kind.restore(reader, self.key or self.name, setup))


class DerivedField(Field):
    """It is only shown, so the state has no attribute for it."""

    def value(self, state: Any) -> object:
        return None

    def put(self, state: Any, value: object) -> None:
        pass

    def is_worth_storing(self, state: Any) -> bool:
        return False
