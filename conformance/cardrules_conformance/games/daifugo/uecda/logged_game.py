"""What both UECda log formats say of a game, with cards and moves in our notation."""

from dataclasses import dataclass

from cardrules.core.text import quoted
from cardrules_service.records.files import UnreadableFile

PLAYERS = 5
# Both formats' letters for the ranks, in upper case, and our names for them.
RANKS = {letter: "10" if letter == "T" else letter for letter in "3456789TJQKA2"}


@dataclass(frozen=True)
class Line:
    """A line of a log after its key. `number` counts from 1."""

    number: int
    text: str

    def damaged(self, cause: str) -> UnreadableFile:
        return UnreadableFile(f"line {self.number}: {cause}")

    def not_a(self, what: str, word: str) -> UnreadableFile:
        return self.damaged(f"{quoted(word)} is not {what}")

    def each_player_once(self) -> list[int]:
        digits = "".join(self.text.split())
        if sorted(digits) != [str(player) for player in range(PLAYERS)]:
            raise self.not_a(f"the numbers 0 to {PLAYERS - 1} in some order", self.text)
        return [int(digit) for digit in digits]

    def one_for_each_player(self, hands: list[list[str]]) -> list[list[str]]:
        if len(hands) != PLAYERS:
            raise self.damaged(f"it needs cards for {PLAYERS} players, and has {len(hands)}")
        return hands


class Entries:
    """The lines of one game, by key."""

    def __init__(self, first: Line) -> None:
        self.first = first
        self._lines: dict[str, Line] = {}

    def add(self, key: str, line: Line) -> None:
        if key in self._lines:
            raise line.damaged(f"the game has a second {quoted(key)} line")
        self._lines[key] = line

    def __contains__(self, key: str) -> bool:
        return key in self._lines

    def __getitem__(self, key: str) -> Line:
        if key not in self._lines:
            raise self.first.damaged(f"the game that starts here has no {quoted(key)} line")
        return self._lines[key]


@dataclass(frozen=True)
class Turn:
    """`player` is None where the format leaves it out. A refused play counts as a pass.

    `refused` is None where the format does not say, so that an illegal play is taken as refused.
    """

    move: str
    player: int | None = None
    refused: bool | None = False


@dataclass(frozen=True)
class Gift:
    giver: int
    receiver: int
    cards: list[str]


@dataclass(frozen=True)
class LoggedGame:
    """One deal. Orders go from first place down, and `previous_order` is empty without a tax.

    `gifts` is None where the format leaves them out.
    """

    number: int
    seating: list[int]
    previous_order: list[int]
    dealt: list[list[str]]
    gifts: list[Gift] | None
    after_tax: list[list[str]] | None
    turns: list[Turn]
    order: list[int]
    deal_line: Line
    tax_line: Line
    play_line: Line
    result_line: Line


def inverted(by_player: list[int]) -> list[int]:
    """From each player's seat or place to the player in each."""
    return [by_player.index(at) for at in range(len(by_player))]
