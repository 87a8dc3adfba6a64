"""What the policy's network can be told. After any change here, fit the weights again."""

from typing import Final

from mypy_extensions import i64

_SIZES: Final[list[int]] = []


class Table:
    """Inputs that are told apart by up to three numbers. Too large a number counts as the last."""

    def __init__(self, rows: int, columns: int = 1, layers: int = 1) -> None:
        self._first: Final[i64] = sum(_SIZES)
        self._rows: Final[i64] = rows
        self._columns: Final[i64] = columns
        self._layers: Final[i64] = layers
        _SIZES.append(rows * columns * layers)

    def at(self, row: i64, column: i64 = 0, layer: i64 = 0) -> i64:
        cell = min(row, self._rows - 1) * self._columns + min(column, self._columns - 1)
        return self._first + cell * self._layers + min(layer, self._layers - 1)


# The kinds of group, and of play. Sets of two, three and more follow the single.
SINGLE: Final = 0
FOUR_OR_MORE: Final = 3
SHORT_RUN: Final = 4
LONG_RUN: Final = 5
JOKERS: Final = 6
KINDS: Final = 7
# Threat is how many plays that beat a group the rivals can be expected to hold.
CUTS: Final = 0
UNBEATABLE: Final = 1
ONE_PLAY: Final = 5
THREATS: Final = 11
# Weakness is the share of the unseen cards that are stronger.
WEAKNESSES: Final = 10
HAND_SIZES: Final = 8
# The card effects that are told apart. Any other counts as one more.
EFFECTS: Final = ("back", "skip", "give", "discard", "bomb", "reverse")

# The table: what is to be beaten and by how many, and each rival in turn.
TRICK_AND_RIVALS: Final = Table(KINDS + 1, 5)
TRICK_WEAKNESS: Final = Table(WEAKNESSES)
OWNER_AND_ANSWERS: Final = Table(4, 4)
RIVAL: Final = Table(4, HAND_SIZES, 3)
RIVALS_TITLE: Final = Table(4, HAND_SIZES)
OWN_TITLE: Final = Table(5, 2)
SMALLEST_HAND: Final = Table(HAND_SIZES, 3)
UNSEEN_JOKERS: Final = Table(3, 2)
# Five traits of the rules, which `Terms` lists, and an order that changes back after this trick.
RULE: Final = Table(6)

# The hand that a move leaves: each of its groups, and then all of them together.
GROUP_THREAT: Final = Table(KINDS, THREATS)
GROUP_WEAKNESS: Final = Table(KINDS, WEAKNESSES)
GROUP_EFFECT: Final = Table(len(EFFECTS) + 1, 2)
# A counter to a joker, a run that would break sets, and one that needs a joker.
SPARE: Final = Table(3)
GROUPS_AND_SAFE: Final = Table(9, 5)
TWO_WEAKEST: Final = Table(WEAKNESSES // 2 + 1, WEAKNESSES // 2 + 1)
CARDS_LEFT: Final = Table(12)

# The move. The last number of most is 1 for a lead.
OTHER_MOVE: Final = Table(5, 3, 2)
GIVEN_WEAKNESS: Final = Table(WEAKNESSES, 2)
HARM_TO_RIVALS: Final = Table(8)
PLAY_THREAT: Final = Table(KINDS, THREATS, 2)
PLAY_WEAKNESS: Final = Table(KINDS, WEAKNESSES, 2)
PLAY_EFFECT: Final = Table(len(EFFECTS) + 1, 2)
GROUPS_BROKEN: Final = Table(3, 2, 2)
WAY_OUT: Final = Table(5, 5, 3)
WINNING_IT_BACK: Final = Table(5, 2, 2)
IN_SUIT: Final = Table(5, 2, 2)
AGAINST_SHORT_HANDS: Final = Table(3, 2, 2)
REVOLUTION: Final = Table(2)

COUNT: Final = sum(_SIZES)
