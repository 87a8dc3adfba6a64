"""A bot in one game: asking it, and keeping count of its time and its faults."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

import cardrules
from cardrules.core.text import quoted
from cardrules_arena.bots import ILLEGAL, Bot, Fault, Question

# A bot that is plainly broken must not cost a whole time limit on every turn.
MOST_FAULTS_IN_A_ROW = 3


@dataclass
class Conduct:
    """`causes` has the first fault of each kind."""

    moves: int = 0
    seconds: float = 0.0
    slowest: float = 0.0
    timed_out: int = 0
    faults: Counter[str] = field(default_factory=Counter)
    causes: dict[str, str] = field(default_factory=dict)

    @classmethod
    def total(cls, parts: Iterable["Conduct"]) -> "Conduct":
        total = cls()
        for part in parts:
            total.moves += part.moves
            total.seconds += part.seconds
            total.slowest = max(total.slowest, part.slowest)
            total.timed_out += part.timed_out
            total.faults += part.faults
            total.causes = part.causes | total.causes
        return total


class Seat:
    def __init__(self, bot: Bot, player: int, match: int, rng: Random) -> None:
        self.conduct = Conduct()
        self._bot = bot
        self._player = player
        self._match = match
        self._rng = rng
        self._since: list[cardrules.Game] = []
        self._faults_in_a_row = 0

    def watch(self, game: cardrules.Game) -> None:
        """The bot will be told the events that led to this game."""
        self._since.append(game)

    def move(self, game: cardrules.Game) -> cardrules.Move | None:
        """A legal move, or None if the bot is timed out. A forced move is made without asking."""
        moves = game.legal_moves(self._player)
        if len(moves) == 1:
            return moves[0]
        if self._faults_in_a_row < MOST_FAULTS_IN_A_ROW:
            since, self._since = self._since, []
            seed = self._rng.getrandbits(32)
            try:
                return self._ask(Question(game, self._player, moves, since, self._match, seed))
            except Fault as fault:
                self.conduct.faults[fault.kind] += 1
                self.conduct.causes.setdefault(fault.kind, str(fault))
                self._faults_in_a_row = 0 if fault.kind == ILLEGAL else self._faults_in_a_row + 1
        self.conduct.timed_out += 1
        return None

    def _ask(self, question: Question) -> cardrules.Move:
        answer, seconds = self._bot.choose(question)
        self._faults_in_a_row = 0
        self.conduct.moves += 1
        self.conduct.seconds += seconds
        self.conduct.slowest = max(self.conduct.slowest, seconds)
        try:
            return question.game.resolve(answer, self._player)
        except cardrules.IllegalMove as error:
            cause = f"{quoted(answer)} is refused: {error.rule}: {error.violation.message}"
            raise Fault(ILLEGAL, cause) from None
