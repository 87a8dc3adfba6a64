"""One run of the kit: ask, shrink what differs, and judge it by the known failures."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum

from cardrules_conformance import suite
from cardrules_conformance.adapters.target import Target
from cardrules_conformance.basics import CannotCheck, Json, slug
from cardrules_conformance.cases import CaseFailed
from cardrules_conformance.checks import Check, suite_checks
from cardrules_conformance.play.explorer import explore
from cardrules_conformance.questions import Adapter, Difference, Examiner, Question
from cardrules_conformance.scope import Scope
from cardrules_conformance.shrinking import shrunk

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

    @property
    def exit_code(self) -> int:
        return 2 if self.error else int(any(result.is_bad for result in self.results))


Progress = Callable[[str, int, int], None]


def run(adapter: Adapter, plan: Plan, progress: Progress) -> Outcome:
    runner = _Runner(adapter, plan, progress)
    outcome, examiner = runner.outcome, runner.examiner
    try:
        runner.ask_everything()
        runner.shrink_failures()
        examiner.latest = None
        adapter.close()
        _require_something_checked(outcome)
    except CannotCheck as error:
        outcome.error, outcome.stopped_at = str(error), examiner.latest
    finally:
        with suppress(CannotCheck):
            adapter.close()
    return outcome


def _require_something_checked(outcome: Outcome) -> None:
    if not outcome.results:
        raise CannotCheck("No check matches these flags.")
    if all(result.verdict is Verdict.SKIPPED for result in outcome.results):
        raise CannotCheck("Nothing was checked: every question was answered as unsupported.")


class _Runner:
    def __init__(self, adapter: Adapter, plan: Plan, progress: Progress) -> None:
        self._plan = plan
        self._progress = progress
        self._target = adapter if isinstance(adapter, Target) else None
        self.examiner = Examiner(adapter)
        self.outcome = Outcome()

    def ask_everything(self) -> None:
        for scope in self._plan.scopes:
            _require_real_cases(scope, self._plan.known)
        try:
            for scope in self._plan.scopes:
                self._ask_about(scope)
        finally:
            self.outcome.answered = self.examiner.answered
            self.outcome.unsupported = self.examiner.unsupported

    def _ask_about(self, scope: Scope) -> None:
        plan = self._plan
        if plan.question is not None:
            self._check(scope, Check(f"{scope.game}/position", "", [plan.question]))
            return
        checks = [check for check in suite_checks(scope) if plan.includes(check.id)]
        for number, check in enumerate(checks):
            self._progress(f"{scope.game}: the suite", number, len(checks))
            if check.questions or self._target:
                self._check(scope, check)
        if plan.turns and plan.includes(f"{scope.game}/play"):
            self._play(scope)

    def _check(self, scope: Scope, check: Check) -> None:
        answered = self.examiner.answered
        found = self._differences(check.questions)
        result = Result(scope, check.id, check.title, Verdict.PASSED)
        if found:
            result.verdict, result.difference = Verdict.FAILED, found[0]
        elif self._target and check.on_target:
            self.examiner.latest = None
            try:
                check.on_target(self._target)
            except CaseFailed as failure:
                result.verdict, result.message = Verdict.FAILED, str(failure)
        elif self.examiner.answered == answered:
            result.verdict = Verdict.SKIPPED
        self._record(result)

    def _play(self, scope: Scope) -> None:
        """Each kind of difference is a result of its own, so that one can be a known failure."""
        plan, answered = self._plan, self.examiner.answered
        name, title = f"{scope.game}/play", f"seeded play, seed {plan.seed}"
        kinds: set[str] = set()
        for turn, question in enumerate(explore(scope, plan.seed, plan.turns)):
            self._progress(f"{scope.game}: seeded play", turn, plan.turns)
            for found in self._differences([question]):
                if (check_id := f"{name}/{found.kind}") not in kinds:
                    kinds.add(check_id)
                    self._record(Result(scope, check_id, title, Verdict.FAILED, found))
        if self.examiner.answered == answered:
            self._record(Result(scope, name, title, Verdict.SKIPPED))
            return
        if kinds <= plan.known:
            self._record(Result(scope, name, title, Verdict.PASSED))
        for check_id in sorted(plan.known - kinds):
            if check_id.startswith(f"{name}/"):
                self._record(Result(scope, check_id, title, Verdict.PASSED))

    def _differences(self, questions: Iterable[Question]) -> list[Difference]:
        return [found for question in questions for found in self.examiner.differences(question)]

    def _record(self, result: Result) -> None:
        if result.id in self._plan.known and result.verdict is not Verdict.SKIPPED:
            failed = result.verdict is Verdict.FAILED
            result.verdict = Verdict.KNOWN_FAILURE if failed else Verdict.UNEXPECTED_PASS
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
        small, position = shrunk(self.examiner, result.scope, result.difference)
        self.examiner.latest = None
        self.examiner.adapter.close()
        if any(again.kind == small.kind for again in self._differences([small.question])):
            result.difference, result.position = small, position
        else:
            result.needs_history = True


def _require_real_cases(scope: Scope, known: frozenset[str]) -> None:
    """A misspelt or outdated id would otherwise stay in the file for ever."""
    entries = {"case": suite.cases_of, "deal": suite.deals_of, "perft": suite.trees_of}
    for part, read in entries.items():
        prefix = f"{scope.game}/{part}/"
        real = {prefix + slug(entry["name"]) for entry in read(scope.game)}
        for check_id in sorted(known - real):
            if check_id.startswith(prefix):
                raise CannotCheck(f"The known failure {check_id} is not in the suite.")
