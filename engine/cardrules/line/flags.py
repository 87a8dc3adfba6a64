"""Who holds the flags, and who wins the line."""

from cardrules.core.bits import bit_count
from cardrules.core.errors import Inconsistent
from cardrules.core.players import NOBODY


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


def only_complete(complete_0: bool, complete_1: bool) -> int:
    """The player whose side alone is complete, or `NOBODY`."""
    return NOBODY if complete_0 == complete_1 else 0 if complete_0 else 1


def verify_one_winner(owners: list[int]) -> None:
    if has_won(owners, 0) and has_won(owners, 1):
        raise Inconsistent("both players hold enough flags to have won")


def verify_first_complete(
    flag: int, owner: int, first: int, complete_0: bool, complete_1: bool
) -> None:
    if first != NOBODY:
        if not (complete_1 if first else complete_0):
            raise Inconsistent(f"firstComplete of flag {flag} names a side that is not complete")
    elif complete_0 != complete_1 or (complete_0 and owner == NOBODY):
        raise Inconsistent(f"flag {flag} needs firstComplete: who completed their side first")
