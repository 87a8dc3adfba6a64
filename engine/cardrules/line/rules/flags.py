"""Who holds the flags, and who wins the line."""

from typing import Final

from cardrules.core.players import NOBODY

ADJACENT_TO_WIN: Final = 3
NO_FLAG: Final = -1


def side_at(flag: int, player: int) -> int:
    """Sides are numbered flag after flag: player 0's, and then player 1's."""
    return 2 * flag + player


def player_of(side: int) -> int:
    return side % 2


def other(player: int) -> int:
    return 1 - player


def only_complete(complete_0: bool, complete_1: bool) -> int:
    """The player whose side alone is complete, or `NOBODY`."""
    return NOBODY if complete_0 == complete_1 else 0 if complete_0 else 1


def first_of_adjacent(owners: list[int], player: int) -> int:
    """Where the player's first three adjacent flags begin, or `NO_FLAG`."""
    in_a_row = 0
    for flag in range(len(owners)):
        in_a_row = in_a_row + 1 if owners[flag] == player else 0
        if in_a_row == ADJACENT_TO_WIN:
            return flag + 1 - ADJACENT_TO_WIN
    return NO_FLAG


def flags_held(owners: list[int], player: int) -> int:
    held = 0
    for owner in owners:
        if owner == player:
            held += 1
    return held


def has_won(owners: list[int], player: int) -> bool:
    """Most of the flags, or three adjacent ones."""
    has_most = flags_held(owners, player) > len(owners) // 2
    return has_most or first_of_adjacent(owners, player) != NO_FLAG


class Line:
    """By flag, who holds it and who completed their side first. It never changes."""

    def __init__(self, owners: list[int], first_complete: list[int]) -> None:
        self.owners: Final = owners
        self.first_complete: Final = first_complete
        self.winner: Final = 0 if has_won(owners, 0) else 1 if has_won(owners, 1) else NOBODY

    def is_open(self, flag: int) -> bool:
        return self.owners[flag] == NOBODY

    def open_flags(self) -> list[int]:
        return [flag for flag in range(len(self.owners)) if self.is_open(flag)]

    def may_be_proven(self, flag: int) -> bool:
        """The flag is open, and a side of it is complete."""
        return self.first_complete[flag] != NOBODY and self.is_open(flag)

    def taken(self, flag: int, player: int) -> "Line":
        owners = self.owners.copy()
        owners[flag] = player
        return Line(owners, self.first_complete)

    def completed_first_by(self, flag: int, player: int) -> "Line":
        if self.first_complete[flag] == player:
            return self
        first_complete = self.first_complete.copy()
        first_complete[flag] = player
        return Line(self.owners, first_complete)

    def scores(self) -> list[int]:
        return [flags_held(self.owners, 0), flags_held(self.owners, 1)]


def open_line(flags: int) -> Line:
    return Line([NOBODY] * flags, [NOBODY] * flags)
