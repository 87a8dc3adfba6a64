"""A player's view as a fixed number of numbers, for any game. docs/bots.md gives the layout."""

from collections.abc import Iterator, Sequence
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from cardrules import Game
from cardrules.authoring.layout import Layout
from cardrules.authoring.spots import EVERYONE, hand_id
from cardrules.core.players import NOBODY
from cardrules.game import moment_of

_FIELD_WIDTH = 32
_PLACE = ("mine", "number", "x", "y", "depth", "faceDown")

Numbers = NDArray[np.float32]
Path = tuple[str | int, ...]


class Observer:
    """For games under the same rules as `sample`."""

    def __init__(self, sample: Game, action_names: Sequence[str]) -> None:
        layout, board = _layout_and_board(sample)
        definition, players = moment_of(sample).match.definition, range(sample.players)
        self._cards = sorted(card for spot in layout.spots(board) for card in spot.cards)
        self._first_rows = {card: self._cards.index(card) for card in self._cards}
        self._card_names = frozenset(definition.deck.names)
        self._piles = [field.key or field.name for field in layout.piled]
        self._fields = {name: at for at, name in enumerate(definition.position_fields)}
        self._players = sample.players
        self._actions = len(action_names)
        columns = [*_PLACE, *(f"in.{pile}" for pile in self._piles), *(f"of.{p}" for p in players)]
        self._columns = len(columns)
        names = [definition.deck.names[card] for card in self._cards]
        self.names = [
            *(f"card {name} {column}" for name in names for column in columns),
            *(f"field {field} {at}" for field in self._fields for at in range(_FIELD_WIDTH)),
            *(f"seat {player}" for player in players),
            *(f"written {name}" for name in action_names),
        ]

    def observe(self, game: Game, player: int, written: Sequence[int]) -> Numbers:
        return np.concatenate(
            [
                self._card_rows(game, player).ravel(),
                self._field_rows(game.view(player)).ravel(),
                np.arange(self._players) == player,
                np.bincount(np.array(written, np.intp), minlength=self._actions),
            ],
            dtype=np.float32,
        )

    def _card_rows(self, game: Game, player: int) -> Numbers:
        """A row for each card, all 0 while it is hidden. Copies fill their rows in turn."""
        rows = np.zeros((len(self._cards), self._columns), np.float32)
        layout, board = _layout_and_board(game)
        next_rows = self._first_rows.copy()
        for pile, field in enumerate(layout.piled):
            for spot in layout.spots_of(field, board):
                if spot.seen_by not in (EVERYONE, player) or not spot.cards:
                    continue
                at = []
                for card in spot.cards:
                    at.append(next_rows[card])
                    next_rows[card] += 1
                is_mine = spot.id == hand_id(player)
                place = (is_mine, spot.number or 0, *(spot.cell or (0, 0)), 0, spot.face_down)
                rows[at, : len(_PLACE)] = place
                if not is_mine:
                    rows[at, _PLACE.index("depth")] = range(len(at) - 1, -1, -1)
                rows[at, len(_PLACE) + pile] = 1
                if spot.owner != NOBODY:
                    rows[at, len(_PLACE) + len(self._piles) + spot.owner] = 1
        return rows

    def _field_rows(self, view: dict[str, Any]) -> Numbers:
        rows = np.zeros((len(self._fields), _FIELD_WIDTH), np.float32)
        for field, whole in view.items():
            row = rows[self._fields[field]]
            for path, value in _leaves(whole, ()):
                if not isinstance(value, str):
                    # One more, so that a 0 differs from a value that is absent.
                    row[_slot(path)] += value if isinstance(value, bool) or value < 0 else value + 1
                elif value and not (field in self._piles and value in self._card_names):
                    row += crc32(f"{path}{value}".encode()) >> np.arange(_FIELD_WIDTH) & 1
        return rows


def _layout_and_board(game: Game) -> tuple[Layout, object]:
    moment = moment_of(game)
    scenery = moment.match.definition.scenery()
    return scenery.layout(moment.state), scenery.board(moment.state)


def _leaves(value: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(inner, (*path, key))
    elif value is not None:
        yield path, value


def _slot(path: Path) -> int:
    """The entries of a list lie side by side, from a slot that the rest of the path decides."""
    index, rest = (path[0], path[1:]) if path and isinstance(path[0], int) else (0, path)
    return (crc32(".".join(map(str, rest)).encode()) + index) % _FIELD_WIDTH
