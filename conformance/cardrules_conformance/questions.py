"""A question for an adapter, and the ways in which its answer can differ from ours."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cardrules import Game, Move
from cardrules_conformance.common import Json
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


class Exchange(NamedTuple):
    """One thing that was asked, as `legal`, `apply` or `validate`, and the adapter's answer.

    `question` has only the move or the attempt in hand.
    """

    ask: str
    question: Question
    answer: Json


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
    answer: Json = field(default_factory=dict, compare=False, repr=False)

    @property
    def wrong_moves(self) -> set[str]:
        return {*map(str, self.missing), *(extra.move for extra in self.extra)}

    @property
    def exchange(self) -> Exchange:
        is_move = self.move is not None or self.question.deal_seed is not None
        ask = "validate" if self.attempt else "apply" if is_move else "legal"
        return Exchange(ask, self.question, self.answer)

    @property
    def game(self) -> Game:
        return self.question.game

    @property
    def move(self) -> Move | None:
        return self.question.moves[0] if self.question.moves else None

    @property
    def attempt(self) -> Attempt | None:
        return self.question.attempts[0] if self.question.attempts else None
