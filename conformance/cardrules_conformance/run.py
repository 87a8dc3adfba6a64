"""One run of the kit: ask, set aside what is known, and find the causes of the rest."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from cardrules_conformance import suite
from cardrules_conformance.adapters.target import Target
from cardrules_conformance.baseline import pin_of, pin_of_message
from cardrules_conformance.cases import CaseFailed
from cardrules_conformance.causes.explaining import Explainer
from cardrules_conformance.causes.grouping import causes_of
from cardrules_conformance.causes.shrinking import recurrences, shrunk
from cardrules_conformance.causes.symptoms import split
from cardrules_conformance.checks import Check, suite_checks
from cardrules_conformance.common import CannotCheck
from cardrules_conformance.engine import whole_position
from cardrules_conformance.examiner import Adapter, Examiner
from cardrules_conformance.play.explorer import stages
from cardrules_conformance.questions import Difference, Question
from cardrules_conformance.results import Cause, Finding, Outcome, Plan, Result, Verdict
from cardrules_conformance.scope import Scope
from cardrules_conformance.shuffling import shuffles
from cardrules_conformance.text import slug

# A long run against a very different engine would otherwise fill the memory.
MOST_FINDINGS = 30_000

Progress = Callable[[str, int, int], None]


def run(adapter: Adapter, plan: Plan, progress: Progress) -> Outcome:
    runner = _Runner(adapter, plan, progress)
    outcome, began = runner.outcome, time.monotonic()
    try:
        runner.ask_everything()
        runner.shrink_causes()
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
        self.outcome = Outcome(requires_all=plan.require_all and not plan.pins_all)
        self._pins = {
            pin for e in (plan.baseline.entries if plan.baseline else ()) for pin in e.pin_set
        }
        self._pins_met: set[str] = set()
        self._findings: list[Finding] = []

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
            self.outcome.scopes.append(examiner.scope)
            self._progress(f"{scope.game}: finding causes", 0, len(self._findings))
            explainer = Explainer(examiner, self._plan.most_work)
            self.outcome.causes += causes_of(examiner.scope, self._findings, explainer)
            self.outcome.gave_up |= explainer.gave_up
            self._findings = []
            self._note_what_is_mended(examiner.scope)

    def _ask_about(self, examiner: Examiner) -> None:
        plan, scope, game = self._plan, examiner.scope, examiner.scope.game
        if plan.question is None or self._target or scope.has_deals or scope.later_options:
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
        result = Result(examiner.scope, check.id, check.title, Verdict.PASSED)
        for found in _differences(examiner, questions):
            self._add(result, found)
        if result.difference is None and self._target and check.on_target:
            examiner.latest = None
            try:
                check.on_target(self._target)
            except CaseFailed as failure:
                result.message = str(failure)
                pin = pin_of_message(check.id, result.message)
                self._is_new(result, Finding(check.id, check.title, pin, message=result.message))
        elif examiner.coverage.answered.total() == answered:
            result.verdict = Verdict.SKIPPED
        self._record(result)
        return result.verdict

    def _play(self, examiner: Examiner) -> None:
        """Each kind of difference is a result of its own, so that one can be a known failure."""
        plan, scope, answered = self._plan, examiner.scope, examiner.coverage.answered.total()
        name, title = f"{scope.game}/play", f"seeded play, seed {plan.seed}"
        kinds: dict[str, Result] = {}
        for found in _differences(examiner, self._turns(scope, plan.seed)):
            is_first = (check_id := f"{name}/{found.kind}") not in kinds
            self._add(
                kinds.setdefault(check_id, Result(scope, check_id, title, Verdict.PASSED)), found
            )
            if is_first:
                self._record(kinds[check_id])
        if examiner.coverage.answered.total() == answered:
            self._record(Result(scope, name, title, Verdict.SKIPPED))
            return
        if not any(result.is_bad for result in kinds.values()):
            self._record(Result(scope, name, title, Verdict.PASSED))
        unmet = {each for each in plan.known - kinds.keys() if each.startswith(f"{name}/")}
        # Any one seed may miss a rare kind. It is mended only if the default seed misses it too.
        for found in _differences(examiner, self._turns(scope, 0)) if unmet and plan.seed else ():
            unmet.discard(f"{name}/{found.kind}")
            if not unmet:
                break
        for check_id in sorted(unmet):
            self._record(Result(scope, check_id, title, Verdict.PASSED))

    def _turns(self, scope: Scope, seed: int) -> Iterator[Question]:
        for stage, questions in stages(scope, seed, self._plan.turns).items():
            for turn, question in enumerate(questions):
                self._progress(f"{scope.game}: {stage}", turn, self._plan.turns)
                yield question

    def _add(self, result: Result, found: Difference) -> None:
        """The result keeps its first difference, or the first that is not known."""
        result.difference = result.difference or found
        for symptom, part in split(found):
            has_failed = result.verdict is Verdict.FAILED
            finding = Finding(result.id, result.title, pin_of(part), symptom, part)
            if self._is_new(result, finding) and not has_failed:
                result.difference = found

    def _is_new(self, result: Result, finding: Finding) -> bool:
        """Counts the finding, and gives the result its verdict so far."""
        plan = self._plan
        if result.verdict is Verdict.PASSED:
            result.verdict = Verdict.KNOWN_FAILURE
        if finding.pin in self._pins:
            self._pins_met.add(finding.pin)
            self.outcome.pinned += 1
        elif result.id in plan.known:
            self.outcome.hidden += 1
        elif plan.pins_all:
            self.outcome.pinned += 1
            self._findings.append(finding)
        else:
            if len(self._findings) < MOST_FINDINGS or not result.is_bad:
                self._findings.append(finding)
            result.verdict = Verdict.FAILED
        return result.is_bad

    def _record(self, result: Result) -> None:
        is_listed = result.id in self._plan.known and not self._plan.pins_all
        if is_listed and result.verdict is Verdict.PASSED:
            result.verdict = Verdict.UNEXPECTED_PASS
        now = time.monotonic()
        result.seconds, self._recorded_at = now - self._recorded_at, now
        self.outcome.results.append(result)

    def _note_what_is_mended(self, scope: Scope) -> None:
        baseline, notes = self._plan.baseline, self.outcome.notes
        # Part of a run says nothing of the differences in the rest.
        if baseline is None or tuple(self._plan.only) != baseline.flags.only:
            return
        if remark := baseline.other_questions(scope):
            notes.append(remark)
        for entry in baseline.entries:
            left, pinned = len(entry.pin_set & self._pins_met), len(entry.pin_set)
            if not entry.id.startswith(f"{scope.game}/") or left == pinned:
                continue
            if left:
                notes.append(
                    f"{entry.id} is partly mended: {left:,} of its {pinned:,} differences "
                    "are left. Run --update-baseline, so that the others cannot come back."
                )
            else:
                message = "This is mended: run --update-baseline to take it out of the baseline."
                verdict = Verdict.UNEXPECTED_PASS
                self._record(Result(scope, entry.id, entry.what, verdict, message=message))

    def shrink_causes(self) -> None:
        causes = (
            self.outcome.causes[: self._plan.most_shrunk] if self._plan.question is None else []
        )
        results = {result.id: result for result in self.outcome.results}
        for number, cause in enumerate(causes):
            self._progress("shrinking", number, len(causes))
            self._shrink(cause)
            small, result = cause.example, results.pop(cause.example.id, None)
            if result is not None:
                result.difference, result.position = small.difference, small.position
                result.needs_history = small.needs_history

    def _shrink(self, cause: Cause) -> None:
        """The small position must differ for a fresh adapter too, or its command would pass."""
        example = cause.example
        if example.difference is None or example.difference.question.deal_seed is not None:
            return
        self.examiner = examiner = Examiner(self._adapter, cause.scope)
        explainer = Explainer(examiner)
        small, position = shrunk(
            examiner,
            example.difference,
            lambda part: not cause.change or explainer.explains(cause.change, part),
        )
        examiner.latest = None
        self._adapter.close()
        if any(recurrences(examiner, small, small.question)):
            example.difference, example.position = small, position
        else:
            example.needs_history = True


def _differences(examiner: Examiner, questions: Iterable[Question]) -> Iterator[Difference]:
    for question in questions:
        yield from examiner.differences(examiner.with_legal_moves(question))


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
