"""Players, and sets of them. A player is their number, from 0."""

from typing import Final, NewType

# One bit a player.
PlayerSet = NewType("PlayerSet", int)

# So that a set of players is stored in one byte.
MOST_PLAYERS: Final = 8
NOBODY: Final = -1
NO_PLAYERS: Final = PlayerSet(0)


def everyone(players: int) -> PlayerSet:
    return PlayerSet((1 << players) - 1)


def includes(players: PlayerSet, player: int) -> bool:
    return players >> player & 1 != 0


def with_player(players: PlayerSet, player: int) -> PlayerSet:
    return PlayerSet(players | 1 << player)


def without_player(players: PlayerSet, player: int) -> PlayerSet:
    return PlayerSet(players & ~(1 << player))


def either(first: PlayerSet, second: PlayerSet) -> PlayerSet:
    return PlayerSet(first | second)


def player_set(listed: list[int]) -> PlayerSet:
    players = NO_PLAYERS
    for player in listed:
        players = with_player(players, player)
    return players


def players_in(players: PlayerSet) -> list[int]:
    """Ascending."""
    return [player for player in range(players.bit_length()) if includes(players, player)]
