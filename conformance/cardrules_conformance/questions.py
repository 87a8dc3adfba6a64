"""A question for an adapter, and the ways in which its answer can differ from ours."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cardrules import Game, Move
from cardrules_conformance.comparing import Mismatch


class Attempt(NamedTuple):
    """A move, legal or not, for the adapter to validate."""

    player: int
    move: str


class Question(NamedTuple):
    """What is legal in this game, what does each of `moves` lead to, and may each attempt be made?

    `player` is who lists and makes the moves, where several are to act. With `deal_seed` the game
    is that seed's first deal, and the question is how it begins.
    """

    game: Game
    moves: tuple[Move, ...] = ()
    player: int | None = None
    attempts: tuple[Attempt, ...] = ()
    deal_seed: int | None = None


class Extra(NamedTuple):
    move: str
    rule: str
    reason: str


@dataclass(frozen=True)
class Difference:
    """`kind` names it briefly. `question` has only the move or the attempt that shows it.

    `refusal` has the adapter's words, if it rejected the question.
    """

    kind: str
    question: Question
    missing: list[Move] = field(default_factory=list)
    extra: list[Extra] = field(default_factory=list)
    fields: list[Mismatch] = field(default_factory=list)
    refusal: str | None = None

    @property
    def game(self) -> Game:
        return self.question.game

    @property
    def move(self) -> Move | None:
        return self.question.moves[0] if self.question.moves else None

    @property
    def attempt(self) -> Attempt | None:
        return self.question.attempts[0] if self.question.attempts else None
