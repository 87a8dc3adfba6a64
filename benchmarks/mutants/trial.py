"""Putting one game's mutants to a default run, and the survivors to the wider comparison."""

import marshal
import resource
import signal
from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from functools import partial
from itertools import chain
from random import Random
from select import select
from types import ModuleType

import cardrules
from benchmarks.mutants.changes import Mutant, Source
from benchmarks.mutants.copies import Fork, engine_with, unchanged_code
from benchmarks.mutants.pools import Asked, Pool, Recorder, Table, digest
from benchmarks.mutants.wide import wide_questions
from cardrules_conformance.baseline import pin_of
from cardrules_conformance.causes.symptoms import split
from cardrules_conformance.checks import suite_checks
from cardrules_conformance.common import Json
from cardrules_conformance.examiner import Examiner
from cardrules_conformance.play.explorer import stages
from cardrules_conformance.questions import Question
from cardrules_conformance.scope import LATEST_EDITION, scope_of
from tests.conformance.engine_adapter import answer_about, game_of
from tests.conformance.house_engines import no_jokers_in_sequences, without_moves

MOST_WIDE_QUESTIONS = 100_000
SECONDS_FOR_A_POSITION = 3
MOST_MEMORY = 8 << 30
_SHARED_FIELDS = ("game", "rules", "position", "dealt", "seed")


class Fate(StrEnum):
    WRONG_ANSWER = "caught by a wrong answer"
    BREAKDOWN = "caught by a crash, a hang or a refused position"
    MISSED = "missed"
    SAME = "changes no behaviour"
    SURVIVED = "survived, and was not compared more widely"
    HIDDEN = "caught, but not beside a baseline"
    STILLBORN = "cannot be imported"


class _Adapter:
    """With no engine, it only notes what it is asked. With `house`, it has three house rules."""

    def __init__(self, engine: ModuleType | None = None, house: bool = False) -> None:
        self._house = house
        self.messages: list[Json] = []
        self._engine = engine

    def ask(self, message: Json) -> object:
        if self._engine is None:
            self.messages.append(message)
            return {"unsupported": True}
        if not self._house:
            return answer_about(game_of(message, self._engine), message)
        own = message | {"rules": message["rules"] | {"passLocksOut": True}}
        try:
            answer = answer_about(game_of(own, self._engine), own)
        except self._engine.CardRulesError as error:
            return {"refused": str(error)}
        return no_jokers_in_sequences(message, without_moves("play JK")(message, answer))

    def close(self) -> None:
        pass


class Trial:
    """The wider comparison has `wide` questions, and is left out if that is 0.

    With `house`, a mutant must also be caught beside a baseline of three house differences.
    """

    def __init__(self, game: str, turns: int, wide: int, house: bool = False) -> None:
        if cardrules.COMPILED:
            raise SystemExit("Mutants need the pure engine, and this one is compiled.")
        unchanged_code()
        scope = scope_of(game, refusals=True)
        self._scope = replace(scope, edition=LATEST_EDITION, deals=scope.has_deals)
        self._source = Source(game)
        self._questions: list[Question] = []
        self.default = self._pool(iter(list(self._default_run(turns))), None)
        self.wide = self._pool(wide_questions(self._scope, Random("wide")), wide)
        self.pins: set[str] | None = None
        if house:
            examiner = Examiner(_Adapter(cardrules, house), self._scope)
            questions = {id(question): question for question in self._questions}.values()
            self.pins = {pin for question in questions for pin in _pins(examiner, question)}

    def mutants(self, seed: int) -> list[Mutant]:
        """In a random order, those of the statements that dealing, listing or moving ever runs."""
        rules = self.default.playing | self.wide.playing
        rules |= self._source.numbers_used_by(rules)
        found = [mutant for mutant in self._source.mutants(seed) if mutant.statement in rules]
        return sorted(found, key=lambda mutant: mutant.digest[1:])

    def fates(self, mutants: list[Mutant], jobs: int) -> Iterator[tuple[Mutant, Fate]]:
        """As they come."""
        waiting = mutants[::-1]
        running: dict[Fork[Fate], Mutant] = {}
        while waiting or running:
            while waiting and len(running) < jobs:
                mutant = waiting.pop()
                running[Fork(partial(self._try, mutant))] = mutant
            for fork in select(running, [], [])[0]:
                yield running.pop(fork), fork.result() or Fate.BREAKDOWN

    def _default_run(self, turns: int) -> Iterator[tuple[Json, list[Json]]]:
        suite = [question for check in suite_checks(self._scope) for question in check.questions]
        adapter = _Adapter()
        examiner = Examiner(adapter, self._scope)
        for question in chain(suite, *stages(self._scope, 0, turns).values()):
            adapter.messages.clear()
            list(examiner.differences(question))
            by_seed: dict[object, tuple[Json, list[Json]]] = {}
            for message in adapter.messages:
                start = {name: message.pop(name) for name in _SHARED_FIELDS if name in message}
                by_seed.setdefault(start.get("seed"), (start, []))[1].append(message)
            self._questions += [question] * len(by_seed)
            yield from by_seed.values()

    def _pool(self, tables: Iterator[tuple[Json, list[Json]]], size: int | None) -> Pool:
        def record() -> Pool:
            recorder, count = Recorder(self._source), 0
            for start, questions in tables:
                if size is not None and count >= size:
                    break
                recorder.record(start, questions)
                count += len(questions)
            return recorder.finished()

        pool = Fork(record).result()
        if pool is None:
            raise SystemExit("The engine broke down before any mutant was made.")
        return pool

    def _try(self, mutant: Mutant) -> Fate:
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
        signal.setitimer(signal.ITIMER_VIRTUAL, 10 * SECONDS_FOR_A_POSITION)
        try:
            engine = engine_with({mutant.path: mutant.code()})
        except Exception:
            return Fate.STILLBORN
        if fate := self._caught(engine, mutant.statement):
            is_hidden = self.pins is not None and not self._caught(engine, mutant.statement, True)
            return Fate.HIDDEN if is_hidden else fate
        if not self.wide.tables:
            return Fate.SURVIVED
        if not self._differs_widely(engine, mutant.statement):
            return Fate.SAME
        # A result that the engine keeps can reach a question which does not run the statement.
        return self._caught(engine, None) or Fate.MISSED

    def _caught(
        self, engine: ModuleType, statement: int | None, house: bool = False
    ) -> Fate | None:
        examiner = Examiner(_Adapter(engine, house), self._scope)
        known = (house and self.pins) or set()
        for index, asked in self.default.reaching(statement):
            try:
                differs = _differs(engine, self.default.tables[index], asked)
                # It is caught only if the kit itself says so.
                if differs and _pins(examiner, self._questions[index]) - known:
                    return Fate.WRONG_ANSWER
            except Exception:
                return Fate.BREAKDOWN
        return None

    def _differs_widely(self, engine: ModuleType, statement: int) -> bool:
        tables, rng = self.wide.tables, Random(0)
        reaching = list(self.wide.reaching(statement))
        rng.shuffle(reaching)
        anywhere = [(at, tables[at].asked) for at in range(0, len(tables), 100)]
        count = 0
        for index, asked in reaching + anywhere:
            try:
                if _differs(engine, tables[index], asked):
                    return True
            except Exception:
                return True
            count += len(asked)
            if count >= MOST_WIDE_QUESTIONS:
                break
        return False


def _pins(examiner: Examiner, question: Question) -> set[str]:
    return {pin_of(part) for found in examiner.differences(question) for _, part in split(found)}


def _differs(engine: ModuleType, table: Table, asked: list[Asked]) -> bool:
    # When the timer runs out, it ends the process.
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_FOR_A_POSITION)
    game = game_of(marshal.loads(table.start), engine)
    return any(
        digest(game, answer_about(game, marshal.loads(each.question))) != each.answer
        for each in asked
    )
