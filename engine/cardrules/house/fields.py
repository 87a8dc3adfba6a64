"""The state that house rules keep.

    BARRED = Flag("barred", Lifetime.TRICK, OPTION)

That line is all that a field needs. `BARRED.get(state)` and `BARRED.set(state, True)` use it, and
its copy, its reset, its bytes, its place in views and positions and its checks follow.
"""

from enum import Enum, auto
from itertools import count
from typing import Final

from mypy_extensions import mypyc_attr

from cardrules.core.binary import Reader, Writer
from cardrules.core.errors import Inconsistent
from cardrules.core.json_reader import JsonReader
from cardrules.core.options import Option
from cardrules.core.piles import Sight
from cardrules.core.players import NOBODY, PlayerSet, player_set, players_in
from cardrules.core.protocol import State

LARGEST_COUNT: Final = 1_000_000
_BITS_A_PLAYER: Final = 4
_ALL_BLANK: Final[list[int]] = []
_SLOTS: Final = count()


class Lifetime(Enum):
    """When a field goes back to blank."""

    TAX = auto()  # when a deal's play begins
    LEAD = auto()  # with the play that opens a trick
    PLAY = auto()  # with the next play, or when the trick clears
    TRICK = auto()
    DEAL = auto()
    MATCH = auto()


class HouseState(State):
    def __init__(self) -> None:
        # Each field's value as a number, by its slot. Blank is 0, and so is what lies past the end.
        # Successors share the list, so it is replaced and never changed.
        self.house_values = _ALL_BLANK


@mypyc_attr(allow_interpreted_subclasses=True)
class Field:
    """`name` is its key in positions. It may be set only under one of its `owners`, if it has any.

    Everyone sees a field, unless its class shows it through the reader's `Sight`.
    """

    def __init__(self, name: str, lifetime: Lifetime, *owners: Option) -> None:
        self.name: Final = name
        self.lifetime: Final = lifetime
        self.owners: Final = owners
        self._slot: Final[int] = next(_SLOTS)

    def number(self, state: HouseState) -> int:
        values = state.house_values
        return values[self._slot] if self._slot < len(values) else 0

    def set_number(self, state: HouseState, number: int) -> None:
        if number != self.number(state):
            values = state.house_values.copy()
            while len(values) <= self._slot:
                values.append(0)
            values[self._slot] = number
            state.house_values = values

    def is_set(self, state: HouseState) -> bool:
        return self.number(state) != 0

    def clear(self, state: HouseState) -> None:
        self.set_number(state, 0)

    def write(self, state: HouseState, out: Writer) -> None:
        raise NotImplementedError

    def read(self, state: HouseState, reader: Reader, players: int) -> None:
        raise NotImplementedError

    def shown(self, state: HouseState, sight: Sight) -> object:
        raise NotImplementedError

    def read_position(self, state: HouseState, position: JsonReader, players: int) -> None:
        raise NotImplementedError

    def verify(self, state: HouseState) -> None:
        """Raises `Inconsistent` for a value, other than blank, that the field cannot have."""


class Flag(Field):
    def get(self, state: HouseState) -> bool:
        return self.number(state) != 0

    def set(self, state: HouseState, value: bool) -> None:
        self.set_number(state, 1 if value else 0)

    def toggle(self, state: HouseState) -> bool:
        """Returns the new value."""
        self.set(state, not self.get(state))
        return self.get(state)

    def write(self, state: HouseState, out: Writer) -> None:
        out.flag(self.get(state))

    def read(self, state: HouseState, reader: Reader, players: int) -> None:
        self.set(state, reader.flag())

    def shown(self, state: HouseState, sight: Sight) -> object:
        return self.get(state)

    def read_position(self, state: HouseState, position: JsonReader, players: int) -> None:
        self.set(state, position.flag(self.name))


class Counter(Field):
    """A number from 0. It stops at `LARGEST_COUNT`."""

    def get(self, state: HouseState) -> int:
        return self.number(state)

    def set(self, state: HouseState, value: int) -> None:
        self.set_number(state, max(0, min(value, LARGEST_COUNT)))

    def write(self, state: HouseState, out: Writer) -> None:
        out.number(self.get(state))

    def read(self, state: HouseState, reader: Reader, players: int) -> None:
        self.set_number(state, reader.number())

    def shown(self, state: HouseState, sight: Sight) -> object:
        return self.get(state)

    def read_position(self, state: HouseState, position: JsonReader, players: int) -> None:
        self.set(state, position.number(self.name, 0, LARGEST_COUNT))

    def verify(self, state: HouseState) -> None:
        if self.get(state) > LARGEST_COUNT:
            raise Inconsistent(f"{self.name} is out of range")


class Players(Field):
    """A set of players."""

    def get(self, state: HouseState) -> PlayerSet:
        return PlayerSet(self.number(state))

    def set(self, state: HouseState, players: PlayerSet) -> None:
        self.set_number(state, players)

    def write(self, state: HouseState, out: Writer) -> None:
        out.players(self.get(state))

    def read(self, state: HouseState, reader: Reader, players: int) -> None:
        self.set(state, reader.players(players, self.name))

    def shown(self, state: HouseState, sight: Sight) -> object:
        return players_in(self.get(state))

    def read_position(self, state: HouseState, position: JsonReader, players: int) -> None:
        self.set(state, player_set(position.players(self.name, players)))


class PlayerList(Field):
    """Different players, in order."""

    def get(self, state: HouseState) -> list[int]:
        listed: list[int] = []
        packed = self.number(state)
        while packed:
            listed.append((packed & (1 << _BITS_A_PLAYER) - 1) + NOBODY)
            packed >>= _BITS_A_PLAYER
        return listed

    def set(self, state: HouseState, listed: list[int]) -> None:
        packed = 0
        for player in reversed(listed):
            packed = packed << _BITS_A_PLAYER | player - NOBODY
        self.set_number(state, packed)

    def append(self, state: HouseState, player: int) -> None:
        self.set(state, [*self.get(state), player])

    def write(self, state: HouseState, out: Writer) -> None:
        out.sequence(self.get(state))

    def read(self, state: HouseState, reader: Reader, players: int) -> None:
        self.set(state, reader.sequence(players, self.name))

    def shown(self, state: HouseState, sight: Sight) -> object:
        return self.get(state)

    def read_position(self, state: HouseState, position: JsonReader, players: int) -> None:
        self.set(state, position.players(self.name, players))

    def verify(self, state: HouseState) -> None:
        listed = self.get(state)
        if len(set(listed)) < len(listed):
            raise Inconsistent(f"{self.name} lists a player twice")
