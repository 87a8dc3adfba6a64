"""Every card of a hand on every open cell, as a sequence that makes a move only when asked."""

from collections.abc import Iterator, Sequence
from operator import index as as_index
from typing import Final, SupportsIndex, overload

from cardrules.core.cards import Card
from cardrules.games.yubokumin.rules.grid import Cell, x_of, y_of
from cardrules.games.yubokumin.rules.moves import Placement


class Placements(Sequence[Placement]):
    """Card by card, and for each card cell by cell. It equals the list of its moves."""

    def __init__(self, cards: list[Card], cells: list[Cell]) -> None:
        self._cards: Final = cards
        self._cells: Final = cells

    def __len__(self) -> int:
        return len(self._cards) * len(self._cells)

    @overload
    def __getitem__(self, index: SupportsIndex) -> Placement: ...

    @overload
    def __getitem__(self, index: slice) -> list[Placement]: ...

    def __getitem__(self, index: SupportsIndex | slice) -> Placement | list[Placement]:
        if isinstance(index, int):
            return self._move(index)
        if isinstance(index, slice):
            return [self._move(place) for place in range(len(self))[index]]
        return self._move(as_index(index))

    def __iter__(self) -> Iterator[Placement]:
        return iter(self._all())

    def __contains__(self, move: object) -> bool:
        if isinstance(move, Placement) and move.card in self._cards:
            for cell in self._cells:
                if x_of(cell) == move.x and y_of(cell) == move.y:
                    return True
        return False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (list, Placements)) and self._all() == list(other)

    def __reduce__(self) -> tuple[object, ...]:
        return list, (self._all(),)

    def __repr__(self) -> str:
        return repr(self._all())

    def _move(self, index: int) -> Placement:
        count, cells = len(self), len(self._cells)
        if not -count <= index < count:
            raise IndexError(f"there is no move {index}: the list has {count}")
        place = index + count if index < 0 else index
        cell = self._cells[place % cells]
        return Placement(self._cards[place // cells], x_of(cell), y_of(cell))

    def _all(self) -> list[Placement]:
        spots = [(x_of(cell), y_of(cell)) for cell in self._cells]
        return [Placement(card, x, y) for card in self._cards for x, y in spots]
