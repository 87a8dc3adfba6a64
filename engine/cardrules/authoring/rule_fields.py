"""The fields that a house rule declares beside itself, with the same kinds as a board's.

    BARRED = Flag("barred", Lifetime.TRICK, OPTION)

`BARRED.get(state)` and `BARRED.set(state, True)` use it. Its copy, its reset, its bytes, its place
in views and positions and its checks follow from that line.
"""

from typing import Any, Final, Generic, TypeVar, cast

from mypy_extensions import mypyc_attr

from cardrules.authoring.fields import Field, Lifetime
from cardrules.authoring.kinds import Kind, PlayersInOrder, SomePlayers, WholeNumber, YesOrNo
from cardrules.core.options import Option
from cardrules.core.players import NO_PLAYERS, PlayerSet
from cardrules.core.protocol import State

V = TypeVar("V")

LARGEST_COUNT: Final = 1_000_000
NO_VALUES: Final[list[object]] = []
# By slot.
EVERY_FIELD: Final[list[Field]] = []


class StateWithSlots(State):
    """A state with room for the fields of any house rule, even one from another package."""

    # By each field's slot. None is blank, and so is what lies past the end. Successors share the
    # list, so it is replaced and never changed.
    rule_values: list[object]


@mypyc_attr(allow_interpreted_subclasses=True)
class RuleField(Field, Generic[V]):
    """It is stored only while it is not `blank`, so whether it is blank must be public."""

    def __init__(
        self, name: str, kind: Kind, blank: V, lifetime: Lifetime, *owners: Option
    ) -> None:
        super().__init__(name, name, kind, lifetime, owners, blank)
        self._slot: Final[int] = len(EVERY_FIELD)
        EVERY_FIELD.append(self)

    def get(self, state: StateWithSlots) -> V:
        """The value. Do not change it in place: `set` a new one."""
        return cast("V", self.value(state))

    def set(self, state: StateWithSlots, value: V) -> None:
        self.put(state, value)

    def value(self, state: Any) -> object:
        held = self._held(state)
        return self.default if held is None else held

    def put(self, state: Any, value: object) -> None:
        self._hold(state, None if value is self.default or value == self.default else value)

    def is_set(self, state: Any) -> bool:
        return self._held(state) is not None

    def clear(self, state: Any) -> None:
        self._hold(state, None)

    def is_worth_storing(self, state: Any) -> bool:
        return self.is_set(state)

    def _held(self, state: StateWithSlots) -> object:
        values = state.rule_values
        return values[self._slot] if self._slot < len(values) else None

    def _hold(self, state: StateWithSlots, held: object) -> None:
        if held is not self._held(state):
            values = state.rule_values.copy()
            while len(values) <= self._slot:
                values.append(None)
            values[self._slot] = held
            state.rule_values = values


class Flag(RuleField[bool]):
    """A house rule's field that is true or false."""

    def __init__(self, name: str, lifetime: Lifetime, *owners: Option) -> None:
        super().__init__(name, YesOrNo(), False, lifetime, *owners)

    def get(self, state: StateWithSlots) -> bool:
        return self._held(state) is not None

    def set(self, state: StateWithSlots, value: bool) -> None:
        self._hold(state, True if value else None)

    def toggle(self, state: StateWithSlots) -> bool:
        """Returns the new value."""
        self.set(state, not self.get(state))
        return self.get(state)


class Counter(RuleField[int]):
    """A house rule's field that is a number from 0. It stops at a million."""

    def __init__(self, name: str, lifetime: Lifetime, *owners: Option) -> None:
        super().__init__(name, WholeNumber(0, LARGEST_COUNT), 0, lifetime, *owners)

    def set(self, state: StateWithSlots, value: int) -> None:
        self.put(state, max(0, min(value, LARGEST_COUNT)))


class Players(RuleField[PlayerSet]):
    """A house rule's field that is a set of players, with one bit for each."""

    def __init__(self, name: str, lifetime: Lifetime, *owners: Option) -> None:
        super().__init__(name, SomePlayers(), NO_PLAYERS, lifetime, *owners)

    def set(self, state: StateWithSlots, players: PlayerSet) -> None:
        self.put(state, players)


class PlayerList(RuleField[list[int]]):
    """A house rule's field that lists different players, in order."""

    def __init__(self, name: str, lifetime: Lifetime, *owners: Option) -> None:
        super().__init__(name, PlayersInOrder(), [], lifetime, *owners)

    def get(self, state: StateWithSlots) -> list[int]:
        return super().get(state).copy()

    def set(self, state: StateWithSlots, listed: list[int]) -> None:
        self.put(state, listed.copy())

    def append(self, state: StateWithSlots, player: int) -> None:
        self.put(state, [*self.get(state), player])
