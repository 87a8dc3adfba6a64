"""Finding the options under which our engine would have given the adapter's answers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import inf
from typing import TypeVar

import cardrules
from cardrules import Game, IllegalMove, InvalidArgument
from cardrules_conformance.causes.symptoms import ranks_in
from cardrules_conformance.common import Json
from cardrules_conformance.engine import games, set_up, whole_position
from cardrules_conformance.examiner import Examiner
from cardrules_conformance.questions import Difference, Exchange, Question
from cardrules_conformance.rule_changes import changes_of, turned
from cardrules_conformance.scope import LATEST_EDITION

SAMPLE = 6
MOST_GROUPS = 40
FEWEST_TO_BEAR_OUT = 20
# An option must mend this many times as many answers as it would spoil. Some are right by chance,
# where two options cancel out.
ODDS = 10

T = TypeVar("T")


class _Recording:
    """An adapter that gives one answer, once."""

    def __init__(self) -> None:
        self.answer: Json | None = None

    def ask(self, message: Json) -> object:
        answer, self.answer = self.answer, None
        return answer or {"unsupported": True}

    def close(self) -> None:
        pass


class _CannotArise(Exception):
    """Under the other rules there is no such position or move."""


class Explainer:
    """It judges again what the examiner was told, and asks nothing new.

    It stops looking for options after `most_work`, and `gave_up` says whether it had to.
    """

    def __init__(self, examiner: Examiner, most_work: float = inf) -> None:
        self.gave_up = False
        self._most_work = most_work
        self._examiner = examiner
        self._game = examiner.scope.game
        self._recording = _Recording()
        self._judge = Examiner(self._recording, replace(examiner.scope, edition=LATEST_EDITION))

    def options_for(self, groups: Sequence[Sequence[Difference]]) -> Iterator[Json]:
        """Changes of one option that each explain some differences, the likeliest first."""
        samples = [(g[:: len(g) // SAMPLE + 1], len(g)) for g in groups[:MOST_GROUPS]]
        changes: dict[str, Json] = {}
        # Each step leaves work for the next, so that the commonest differences get through all.
        for sample, _ in samples:
            for part in self._within(1 / 3, sample[:: SAMPLE // 2]):
                untried = [each for each in self._changes(part) if str(each) not in changes]
                changes |= {str(each): each for each in untried if self.explains(each, part)}
        mended: Counter[str] = Counter()
        refused: set[str] = set()
        for name, change in self._within(2 / 3, changes.items()):
            for sample, size in samples:
                hits = [part for part in sample if self.explains(change, part)]
                mended[name] += len(hits) * size // len(sample)
                refused.update(name for part in hits if part.refusal)
        for name, count in self._within(1, mended.most_common()):
            if not self._spoils(changes[name], count // ODDS, name in refused):
                yield changes[name]

    def _within(self, share: float, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            if self._judge.work >= share * self._most_work:
                self.gave_up = True
                return
            yield item

    def explains(self, change: Json, part: Difference, in_doubt: bool = False) -> bool:
        """`in_doubt` is the answer where the changed rules have no such position or move."""
        if _is_in_force(change, part.game):
            return False
        try:
            again = self._again(change, part.exchange)
        except _CannotArise:
            return in_doubt or part.refusal is not None
        if self._recording.answer is not None:
            # The move would shuffle, and so would not be asked about.
            return False
        wrong = part.wrong_moves
        return again is None or (bool(wrong) and not wrong & again.wrong_moves)

    def _changes(self, part: Difference) -> Iterator[Json]:
        position = whole_position(part.game)
        for option in games()[self._game].all_options:
            # Any card could be the one that an option names, but only before the first lead.
            if option.kind != "card" or not position.get("trick"):
                yield from changes_of(self._game, option)
        size = len(str(part.move).split()) - 1
        for rank in sorted(ranks_in(part)) if size else ():
            yield from self._examiner.scope.knowledge.changes_for_rank(part.game.rules, rank, size)

    def _spoils(self, change: Json, allowed: int, engine_refuses: bool) -> bool:
        """An engine that refuses what it has no rule for would have refused all such positions."""
        # Almost any option would explain a refusal, so that takes other answers to bear it out.
        if engine_refuses and len(self._examiner.sample) < FEWEST_TO_BEAR_OUT:
            return True
        for exchange, wrong in self._examiner.sample:
            if _is_in_force(change, exchange.question.game):
                continue
            try:
                again = self._again(change, exchange)
                is_spoilt = again is not None and not (wrong and again.wrong_moves <= wrong)
            except _CannotArise:
                is_spoilt = engine_refuses
            allowed -= is_spoilt * self._examiner.stride
            if allowed < 0:
                return True
        return False

    def _again(self, change: Json, exchange: Exchange) -> Difference | None:
        try:
            question = _under(change, exchange.question)
        except (InvalidArgument, IllegalMove):
            raise _CannotArise from None
        self._recording.answer = exchange.answer
        return self._judge.compare(exchange.ask, question)


def _under(change: Json, question: Question) -> Question:
    old, seed = question.game, question.deal_seed
    rules = turned(old.game, old.rules, change)
    if seed is not None:
        game = cardrules.new_game(old.game, old.players, rules=rules, seed=seed)
    else:
        game = set_up(old.game, rules, whole_position(old))
    moves = tuple(game.resolve(str(move), question.player) for move in question.moves)
    return question._replace(game=game, moves=moves)


def _is_in_force(change: Json, game: Game) -> bool:
    return bool(change.items() <= game.rules.items())
