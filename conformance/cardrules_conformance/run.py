"""One run of the kit: ask, shrink what differs, and judge it by the known failures."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum

from cardrules_conformance import suite
from cardrules_conformance.adapters.target import Target
from cardrules_conformance.cases import CaseFailed
from cardrules_conformance.checks import Check, suite_checks
from cardrules_conformance.common import CannotCheck, Json
from cardrules_conformance.engine import games, whole_position
from cardrules_conformance.examiner import Adapter, Examiner
from cardrules_conformance.gaps import Gap
from cardrules_conformance.play.explorer import stages
from cardrules_conformance.questions import Difference, Question
from cardrules_conformance.scope import Scope
from cardrules_conformance.shrinking import shrunk
from cardrules_conformance.shuffling import shuffles
from cardrules_conformance.text import slug

MOST_SHRUNK = 20


class Verdict(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    SKIPPED = "skipped"
    KNOWN_FAILURE = "known failure"
    UNEXPECTED_PASS = "unexpected pass"


@dataclass
class Result:
    """`position` is the shortest way to write the difference's, once that has been shrunk."""

    scope: Scope
    id: str
    title: str
    verdict: Verdict
    difference: Difference | None = None
    position: Json | None = None
    message: str = ""
    needs_history: bool = False
    seconds: float = 0

    @property
    def is_bad(self) -> bool:
        return self.verdict in (Verdict.FAILED, Verdict.UNEXPECTED_PASS)


@dataclass
class Plan:
    """`only` has ids, or parts such as `play`. `question` is asked in place of all else."""

    scopes: Sequence[Scope]
    seed: int
    turns: int
    only: Sequence[str] = ()
    known: frozenset[str] = frozenset()
    question: Question | None = None
    require_all: bool = False

    def touches(self, scope: Scope) -> bool:
        """False if `only` names nothing but checks of other games."""
        named = [part.partition("/")[0] for part in self.only]
        return not named or any(game == scope.game or game not in games() for game in named)

    def includes(self, check_id: str) -> bool:
        return not self.only or any(
            f"/{part}/" in f"/{check_id}/" or part.startswith(f"{check_id}/") for part in self.only
        )


@dataclass
class Outcome:
    """With an `error`, the run was cut short, at the question `stopped_at` if there is one."""

    results: list[Result] = field(default_factory=list)
    answered: int = 0
    unsupported: int = 0
    error: str | None = None
    stopped_at: Question | None = None
    gaps: list[Gap] = field(default_factory=list)
    requires_all: bool = False
    seconds: float = 0

    @property
    def differs(self) -> bool:
        return any(result.is_bad for result in self.results)

    def fails_for(self, gap: Gap) -> bool:
        return self.requires_all and gap.is_required

    @property
    def exit_code(self) -> int:
        return 2 if self.error else int(self.differs or any(map(self.fails_for, self.gaps)))


Progress = Callable[[str, int, int], None]


def run(adapter: Adapter, plan: Plan, progress: Progress) -> Outcome:
    runner = _Runner(adapter, plan, progress)
    outcome, began = runner.outcome, time.monotonic()
    try:
        runner.ask_everything()
        runner.shrink_failures()
        runner.examiner = None
        adapter.close()
        _require_something_checked(outcome)
    except CannotCheck as error:
        outcome.error = str(error)
        outcome.stopped_at = runner.examiner.latest if runner.examiner else None
    finally:
        with suppress(CannotCheck):
            adapter.close()
    outcome.seconds = time.monotonic() - began
    return outcome


def _require_something_checked(outcome: Outcome) -> None:
    if not outcome.results:
        raise CannotCheck("No check matches these flags.")
    if all(result.verdict is Verdict.SKIPPED for result in outcome.results):
        raise CannotCheck("Nothing was checked: every question was answered as unsupported.")


class _Runner:
    """`examiner` is the one at work."""

    def __init__(self, adapter: Adapter, plan: Plan, progress: Progress) -> None:
        self._adapter = adapter
        self._plan = plan
        self._progress = progress
        self._target = adapter if isinstance(adapter, Target) else None
        self._recorded_at = time.monotonic()
        self.examiner: Examiner | None = None
        self.outcome = Outcome(requires_all=plan.require_all)

    def ask_everything(self) -> None:
        for scope in self._plan.scopes:
            _require_real_cases(scope, self._plan.known)
        for scope in filter(self._plan.touches, self._plan.scopes):
            self.examiner = examiner = Examiner(self._adapter, scope)
            try:
                self._ask_about(examiner)
            finally:
                self.outcome.answered += examiner.coverage.answered.total()
                self.outcome.unsupported += examiner.coverage.unsupported.total()

    def _ask_about(self, examiner: Examiner) -> None:
        plan, game = self._plan, examiner.scope.game
        if self._target or examiner.scope.has_deals or examiner.scope.later_options:
            examiner.introduce()
        if plan.question is not None:
            _require_no_blind_shuffle(examiner.scope, plan.question)
            self._check(examiner, Check(f"{game}/position", "", [plan.question]))
            return
        checks = [check for check in suite_checks(examiner.scope) if plan.includes(check.id)]
        compared: set[str | None] = {None}
        skipped: set[str | None] = set()
        for number, check in enumerate(checks):
            self._progress(f"{game}: the suite", number, len(checks))
            if check.questions or self._target:
                verdict = self._check(examiner, check)
                (skipped if verdict is Verdict.SKIPPED else compared).add(check.rule)
        if plan.turns and plan.includes(f"{game}/play"):
            self._play(examiner)
        self.outcome.gaps += examiner.coverage.gaps(examiner.scope, map(str, skipped - compared))

    def _check(self, examiner: Examiner, check: Check) -> Verdict:
        answered = examiner.coverage.answered.total()
        # A copy of the API is held to the whole of a seeded deal, which says more.
        questions = [q for q in check.questions if q.deal_seed is None or not self._target]
        found = _differences(examiner, questions)
        result = Result(examiner.scope, check.id, check.title, Verdict.PASSED)
        if found:
            result.verdict, result.difference = Verdict.FAILED, found[0]
        elif self._target and check.on_target:
            examiner.latest = None
            try:
                check.on_target(self._target)
            except CaseFailed as failure:
                result.verdict, result.message = Verdict.FAILED, str(failure)
        elif examiner.coverage.answered.total() == answered:
            result.verdict = Verdict.SKIPPED
        self._record(result)
        return result.verdict

    def _play(self, examiner: Examiner) -> None:
        """Each kind of difference is a result of its own, so that one can be a known failure."""
        plan, scope, answered = self._plan, examiner.scope, examiner.coverage.answered.total()
        name, title = f"{scope.game}/play", f"seeded play, seed {plan.seed}"
        kinds: set[str] = set()
        for stage, questions in stages(scope, plan.seed, plan.turns).items():
            for turn, question in enumerate(questions):
                self._progress(f"{scope.game}: {stage}", turn, plan.turns)
                for found in examiner.differences(question):
                    if (check_id := f"{name}/{found.kind}") not in kinds:
                        kinds.add(check_id)
                        self._record(Result(scope, check_id, title, Verdict.FAILED, found))
        if examiner.coverage.answered.total() == answered:
            self._record(Result(scope, name, title, Verdict.SKIPPED))
            return
        if kinds <= plan.known:
            self._record(Result(scope, name, title, Verdict.PASSED))
        for check_id in sorted(plan.known - kinds):
            if check_id.startswith(f"{name}/"):
                self._record(Result(scope, check_id, title, Verdict.PASSED))

    def _record(self, result: Result) -> None:
        if result.id in self._plan.known and result.verdict is not Verdict.SKIPPED:
            failed = result.verdict is Verdict.FAILED
            result.verdict = Verdict.KNOWN_FAILURE if failed else Verdict.UNEXPECTED_PASS
        now = time.monotonic()
        result.seconds, self._recorded_at = now - self._recorded_at, now
        self.outcome.results.append(result)

    def shrink_failures(self) -> None:
        if self._plan.question is not None:
            return
        failures = [r for r in self.outcome.results if r.verdict is Verdict.FAILED and r.difference]
        for number, result in enumerate(failures[:MOST_SHRUNK]):
            self._progress("shrinking", number, min(len(failures), MOST_SHRUNK))
            self._shrink(result)

    def _shrink(self, result: Result) -> None:
        """The small position must differ for a fresh adapter too, or its command would pass."""
        assert result.difference is not None
        if result.difference.question.deal_seed is not None:
            return
        self.examiner = examiner = Examiner(self._adapter, result.scope)
        small, position = shrunk(examiner, result.difference)
        examiner.latest = None
        self._adapter.close()
        if any(again.kind == small.kind for again in _differences(examiner, [small.question])):
            result.difference, result.position = small, position
        else:
            result.needs_history = True


def _differences(examiner: Examiner, questions: Iterable[Question]) -> list[Difference]:
    return [found for question in questions for found in examiner.differences(question)]


def _require_no_blind_shuffle(scope: Scope, question: Question) -> None:
    game, player = question.game, question.player
    for move in () if scope.deals or scope.refusals else question.moves:
        after = whole_position(game.apply(move, player))
        if shuffles(game, move, player, whole_position(game), after):
            raise CannotCheck(
                'That move shuffles, so only an adapter that says "deals": true is asked about it.'
            )


def _require_real_cases(scope: Scope, known: frozenset[str]) -> None:
    """A misspelt or outdated id would otherwise stay in the file for ever."""
    entries = {"case": suite.cases_of, "deal": suite.deals_of, "perft": suite.trees_of}
    for part, read in entries.items():
        prefix = f"{scope.game}/{part}/"
        real = {prefix + slug(entry["name"]) for entry in read(scope.game)}
        for check_id in sorted(known - real):
            if check_id.startswith(prefix):
                raise CannotCheck(f"The known failure {check_id} is not in the suite.")
