"""What every game's moves and states can be asked."""

from collections.abc import Callable
from typing import Final, TypeVar

from mypy_extensions import mypyc_attr

from cardrules.core.cards import CardSet
from cardrules.core.json_reader import Json
from cardrules.core.players import NOBODY


@mypyc_attr(allow_interpreted_subclasses=True)
class Move:
    """One move of one game, whoever makes it and whenever.

    `str(move)` and `move.notation()` give its notation, and `move.typed()` its typed form, such as
    `{"play": {"card": "7H", "flag": 3}}`. Moves can be compared, hashed and pickled.
    """

    def notation(self) -> str:
        raise NotImplementedError

    def typed(self) -> Json:
        """The move in the shape of its message: `{"play": {"card": "7H", "flag": 3}}`."""
        raise NotImplementedError

    def card_set(self) -> CardSet:
        """The cards that the move uses, as a set of its game's deck."""
        raise NotImplementedError

    def code(self) -> int:
        """A number that no other move of this game has. It is not stable between releases."""
        raise NotImplementedError

    def unlabelled(self) -> "Move":
        """The move itself, unless it is a `LabelledMove`."""
        return self

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move) or other.code() != self.code():
            return False
        return type(other.unlabelled()) is type(self.unlabelled())

    def __hash__(self) -> int:
        return hash(self.code())

    def __reduce__(self) -> tuple[object, ...]:
        # A compiled class cannot be pickled field by field, so the move is read again.
        return _unpickled_move, (type(self), self.typed())

    def __str__(self) -> str:
        return self.notation()

    def __repr__(self) -> str:
        return f"<Move {self.notation()}>"


M = TypeVar("M", bound=Move)

MOVE_READERS: Final[dict[type[Move], Callable[[Json], Move]]] = {}


def _unpickled_move(move_type: type[Move], typed: Json) -> Move:
    return MOVE_READERS[move_type](typed)


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """Everything about a game at one moment. Once handed out, it never changes."""

    def to_act(self) -> int:
        """The player to act, the first if there are several, or `NOBODY` when the game is over."""
        raise NotImplementedError

    def all_to_act(self) -> list[int]:
        """Everyone who may move now, in turn order."""
        player = self.to_act()
        return [] if player == NOBODY else [player]

    def scores(self) -> list[int]:
        raise NotImplementedError

    def winners(self) -> list[int]:
        """Who has won a game that is over. By default all who share the highest score."""
        scores = self.scores()
        best = max(scores)
        return [player for player, score in enumerate(scores) if score == best]

    def teams(self) -> list[list[int]]:
        """Who wins or loses together. By default each player is alone."""
        return [[player] for player in range(len(self.scores()))]

    def has_fixed_teams(self) -> bool:
        """False if a move may change `teams`, and so end the game for those who have resigned."""
        return True

    def end_reason(self) -> str:
        """Why a game that is over ended, as a stable code."""
        return "LAST_DEAL"

    def last_order(self) -> list[int]:
        """The places of the latest deal that ended, from first down, where the next needs them."""
        return []

    def deal_number(self) -> int:
        """Which deal of a match this is, from 0."""
        return 0

    def earlier_deals(self) -> int:
        """How many deals the match has had at earlier tables."""
        return 0

    def counts_earlier_deals(self) -> bool:
        return False


S = TypeVar("S", bound=State)
