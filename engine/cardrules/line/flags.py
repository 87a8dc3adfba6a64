"""Who takes a flag, and who wins the line."""

from collections.abc import Callable

from cardrules.core.binary import NOBODY
from cardrules.core.cards import bit_count, indexes


def is_proven(mine: int, their_best: int, they_completed_first: bool) -> bool:
    """A tie goes to the side completed first, which an incomplete side never is."""
    return mine > their_best or (mine == their_best and not they_completed_first)


def beating_completion(
    best_with: Callable[[int, int], int], missing: int, available: int, to_beat: int
) -> int:
    """Cards that would complete a side and beat `to_beat`, given that some do.

    `best_with(added, available)` is the best that the side can reach once `added` is on it.
    """
    added = 0
    for _ in range(missing):
        for card in indexes(available):
            if best_with(added + (1 << card), available - (1 << card)) > to_beat:
                added += 1 << card
                available -= 1 << card
                break
    return added


def flags_held(owners: list[int], player: int) -> int:
    """The player's flags, as bits."""
    held = 0
    for flag in range(len(owners)):
        if owners[flag] == player:
            held |= 1 << flag
    return held


def has_won(owners: list[int], player: int) -> bool:
    """Most of the flags, or three adjacent ones."""
    held = flags_held(owners, player)
    return bit_count(held) > len(owners) // 2 or held & held >> 1 & held >> 2 != 0


def line_winner(owners: list[int]) -> int:
    return 0 if has_won(owners, 0) else 1 if has_won(owners, 1) else NOBODY
