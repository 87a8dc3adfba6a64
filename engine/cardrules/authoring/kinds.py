"""The kinds of value that a field can hold: how each is shown, read, stored and checked.

Everyone sees the kinds in this module. pile_kinds.py has those that hold cards.
"""

from collections.abc import Callable, Sequence
from typing import Any, Final

from mypy_extensions import mypyc_attr

from cardrules.authoring.position import Position
from cardrules.authoring.setup import Setup
from cardrules.authoring.spots import Spot
from cardrules.core.binary import Reader, Writer
from cardrules.core.bits import bit_count
from cardrules.core.cards import Deck
from cardrules.core.errors import Inconsistent
from cardrules.core.json_reader import LONGEST_LIST
from cardrules.core.piles import CardCount, Sight
from cardrules.core.players import NOBODY, player_set, players_in


@mypyc_attr(allow_interpreted_subclasses=True)
class Kind:
    """A game subclasses this for a field of its own, such as a line of flags.

    `key` is the field's name in positions. Both readers refuse a value that is out of range.
    """

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        """The value in one reader's view, as new plain data. None leaves the field out."""
        return value

    def read(self, position: Position, key: str, usual: Any) -> object:
        """The value in a position. `usual` is the field's default, or None if it has none."""
        raise NotImplementedError

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        """The length that it writes must depend on public facts only."""
        raise NotImplementedError

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        """The reverse of `write`."""
        raise NotImplementedError

    def holds_cards(self) -> bool:
        """Such a field is read even if a position leaves it out, and then dealt and counted."""
        return False

    def dealt(self, position: Position, key: str, listed: Any) -> object:
        """The value with its hidden cards dealt. `listed` is what `read` gave."""
        return listed

    def count(self, value: Any, count: CardCount) -> None:
        """Adds the cards that the value holds."""

    def has_spots(self) -> bool:
        return self.holds_cards()

    def spots(self, key: str, value: Any, state: Any, deck: Deck) -> list[Spot]:
        """The piles that the value has, for the scene."""
        return []


class Derived(Kind):
    """A part of a view that follows from other fields, so it is neither kept nor stored."""

    def __init__(self, show: Callable[[Any, Sight], object]) -> None:
        self._show: Final = show

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        return self._show(state, sight)

    def read(self, position: Position, key: str, usual: Any) -> object:
        return None


class YesOrNo(Kind):
    def read(self, position: Position, key: str, usual: Any) -> object:
        return position.given.flag(key)

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        out.flag(value)

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        return reader.flag()


class WholeNumber(Kind):
    """From `low` to `high`. `high` may be a function of the game's rules."""

    def __init__(self, low: int, high: int | Callable[[Any], int]) -> None:
        self._low: Final = low
        self._high: Final = high

    def highest(self, setup: Setup) -> int:
        return self._high if isinstance(self._high, int) else self._high(setup)

    def read(self, position: Position, key: str, usual: Any) -> object:
        return position.given.number(key, self._low, self.highest(position.setup))

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        if self._low < 0:
            out.signed(value)
        else:
            out.number(value)

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        number = reader.signed() if self._low < 0 else reader.number()
        if not self._low <= number <= self.highest(setup):
            raise Inconsistent(f"{key} is out of range")
        return number


class NumberList(WholeNumber):
    """Any count of numbers, or with `each`, one for each player, all 0 if a position has none."""

    def __init__(self, low: int, high: int | Callable[[Any], int], each: bool = False) -> None:
        super().__init__(low, high)
        self._each: Final = each

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        return list(value)

    def read(self, position: Position, key: str, usual: Any) -> object:
        players = position.setup.players
        numbers = position.given.numbers(key, self._low, self.highest(position.setup))
        if self._each and len(numbers) not in (0, players):
            cause = f"needs a number for each player ({players}), not {len(numbers)}"
            raise position.given.error(key, cause)
        return numbers or ([0] * players if self._each else [])

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        numbers: list[int] = value
        if not self._each:
            out.byte(len(numbers))
        for number in numbers:
            super().write(out, number, setup)

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        numbers = []
        for _ in range(setup.players if self._each else reader.below(LONGEST_LIST + 1, key)):
            numbers.append(super().restore(reader, key, setup))
        return numbers


class Choice(Kind):
    """One of `values`, shown by the name at the same place in `names`, and stored as that place."""

    def __init__(self, values: Sequence[object], names: Sequence[str]) -> None:
        self._values: Final = list(values)
        self._names: Final = tuple(names)

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        return self._names[self._values.index(value)]

    def read(self, position: Position, key: str, usual: Any) -> object:
        default = 0 if usual is None else self._values.index(usual)
        return self._values[position.given.choice(key, self._names, default)]

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        out.byte(self._values.index(value))

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        return self._values[reader.below(len(self._values), key)]


class OnePlayer(Kind):
    def read(self, position: Position, key: str, usual: Any) -> object:
        return position.given.number(key, 0, position.setup.players - 1)

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        out.byte(value)

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        return reader.below(setup.players, key)


class PlayerOrNobody(Kind):
    """Views and positions leave it out while it is `NOBODY`."""

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        return None if value == NOBODY else value

    def read(self, position: Position, key: str, usual: Any) -> object:
        return position.given.player(key, position.setup.players)

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        out.optional(value)

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        return reader.optional(setup.players, key)


class SomePlayers(Kind):
    """A `PlayerSet`."""

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        return players_in(value)

    def read(self, position: Position, key: str, usual: Any) -> object:
        return player_set(position.given.players(key, position.setup.players))

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        out.players(value)

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        return reader.players(setup.players, key)


class PlayersInOrder(Kind):
    """A list of different players."""

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        return list(value)

    def read(self, position: Position, key: str, usual: Any) -> object:
        return position.given.players(key, position.setup.players)

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        out.sequence(value)

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        listed = reader.sequence(setup.players, key)
        if bit_count(player_set(listed)) < len(listed):
            raise Inconsistent(f"{key} lists a player twice")
        return listed
