"""The protocol's two messages: a big-endian 32-bit number, and a grid of 8 by 15 of them.

Rows 0 to 3 of a grid are the suits, and columns 1 to 13 the ranks from 3 up to 2. A cell is 1 for
that card, and 2 for the joker in its place. Rows 5 and 6 say how the game stands.
"""

import socket
import struct
from collections.abc import Sequence

from cardrules_arena.bots import CannotPlay

PLAYERS = 5
LONGEST_NAME = 14
_VERSION = 20070
_ROWS, _COLUMNS = 8, 15
_GRID, _NUMBER = struct.Struct(f">{_ROWS * _COLUMNS}i"), struct.Struct(">i")
_SUITS = "SHDC"
# The first and the last are for a joker beyond the end of a sequence.
_RANKS = ("-", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "+")
_CARD, _JOKER = 1, 2
# For a joker that stands for no card: in a hand, in a gift, or as the fifth of a set.
_SUITLESS_ROW = 4


class Grid:
    def __init__(self, cells: Sequence[int]) -> None:
        rows = [list(cells[at : at + _COLUMNS]) for at in range(0, len(cells), _COLUMNS)]
        self._rows = rows
        self.cards_to_give, self.turn = rows[5][1], rows[5][3]
        self.is_a_lead, self.revolution = bool(rows[5][4]), bool(rows[5][6])
        self.hand_sizes, self._places, self.seating = rows[6][:5], rows[6][5:10], rows[6][10:]

    @property
    def previous_order(self) -> list[int]:
        """Empty in a game without a tax, where every place is 0."""
        return sorted(range(PLAYERS), key=self._places.__getitem__) if any(self._places) else []

    @property
    def play(self) -> list[str]:
        """In our notation. Clients put a lone joker in any cell."""
        words = [
            _word(row, column, cell)
            for row in range(_SUITLESS_ROW + 1)
            for column, cell in enumerate(self._rows[row])
            if cell
        ]
        return [card_of(words[0])] if len(words) == 1 else words

    @property
    def hand(self) -> list[str]:
        return [card_of(word) for word in self.play]


def card_of(word: str) -> str:
    """`JK=5D` is the joker."""
    return word.partition("=")[0]


def _word(row: int, column: int, cell: int) -> str:
    if row == _SUITLESS_ROW:
        return "JK"
    return ("JK=" if cell == _JOKER else "") + _RANKS[column] + _SUITS[row]


def cells_of(notation: str) -> list[int]:
    """For `play …`, `give …` or `pass`."""
    verb, *words = notation.split()
    cells = [0] * (_ROWS * _COLUMNS)
    for word in words:
        face = word.removeprefix("JK=")
        if word != "JK":
            row, column = _SUITS.index(face[-1]), _RANKS.index(face[:-1])
        elif verb == "give":
            row, column = _SUITLESS_ROW, 1
        elif len(words) == 1:
            # The server refuses a lone joker in the cell where a hand has it.
            row, column = 0, _COLUMNS - 1
        else:
            row, column = _SUITLESS_ROW, _RANKS.index(min(words, key="JK".__eq__)[:-1])
        cells[row * _COLUMNS + column] = _JOKER if word.startswith("JK") else _CARD
    return cells


def greeting(name: str) -> list[int]:
    rows = [[_VERSION], list(name.encode("ascii")), *[[]] * (_ROWS - 2)]
    return [cell for row in rows for cell in row + [0] * (_COLUMNS - len(row))]


class Connection:
    def __init__(self, connected: socket.socket) -> None:
        self._socket = connected
        self._reader = connected.makefile("rb")

    def send(self, cells: Sequence[int]) -> None:
        # In one piece, since the server reads only once.
        self._socket.sendall(_GRID.pack(*cells))

    def grid(self) -> Grid:
        return Grid(self._read(_GRID))

    def number(self, *expected: int) -> int:
        [number] = self._read(_NUMBER)
        if number not in expected:
            raise CannotPlay(f"The server does not speak UECda's protocol {_VERSION}.")
        return number

    def close(self) -> None:
        self._reader.close()
        self._socket.close()

    def _read(self, shape: struct.Struct) -> tuple[int, ...]:
        data = self._reader.read(shape.size)
        if len(data) < shape.size:
            raise CannotPlay("The server closed the connection before the last game had ended.")
        return shape.unpack(data)
