"""The report for a person."""

import sys
import textwrap
import time
from collections import Counter

from cardrules_conformance.reports.failures import Invocation, for_a_shell, option_flags
from cardrules_conformance.results import MOST_SHRUNK, Cause, Outcome, Verdict
from cardrules_conformance.scope import changed_rules
from cardrules_conformance.text import counted

WIDTH = 100
_REDRAW_SECONDS = 0.1
_CLEAR_LINE = "\r\x1b[K"


class ProgressLine:
    """One line on standard error, and nothing at all unless that is a terminal."""

    def __init__(self) -> None:
        self._is_shown = sys.stderr.isatty()
        self._next_at = 0.0

    def __call__(self, stage: str, done: int, total: int) -> None:
        if self._is_shown and (done == 0 or time.monotonic() >= self._next_at):
            self._next_at = time.monotonic() + _REDRAW_SECONDS
            print(f"{_CLEAR_LINE}{stage} {done:,}/{total:,}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._is_shown:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)


def report(outcome: Outcome, invocation: Invocation) -> list[str]:
    lines: list[str] = []
    for cause in outcome.causes[:MOST_SHRUNK] if not invocation.plan.pins_all else ():
        lines += draw_cause(cause, invocation)
    bad = [result for result in outcome.results if result.is_bad]
    for result in bad:
        # A run that was cut short has found no causes.
        is_unsorted = outcome.error and not outcome.causes and result is bad[0]
        if result.verdict is Verdict.UNEXPECTED_PASS or is_unsorted:
            lines += [f"{result.verdict.upper()} {result.id}", *filter(None, [result.title]), ""]
            lines += _indented(invocation.explain(result))
    failed = [f"  {result.id}" for result in bad if result.verdict is Verdict.FAILED]
    if len(failed) > min(len(outcome.causes), MOST_SHRUNK):
        lines += ["Failed, in all:", *failed, ""]
    if len(outcome.causes) > 1 or (outcome.causes and invocation.plan.pins_all):
        lines += ["The causes, with how many differences each has:", *list_causes(outcome), ""]
    if _may_lack_options(outcome):
        lines.append("Every option was asked about. If your engine plays one set of rules, name it")
        lines += ["with --preset and --rule, or let --detect find it.", ""]
    if outcome.error:
        return lines
    notes = [line for note in _notes(outcome) for line in textwrap.wrap(note, WIDTH)]
    return [*lines, _summary(outcome), *notes, *not_checked(outcome)]


def draw_cause(cause: Cause, invocation: Invocation) -> list[str]:
    example = cause.example
    lines = invocation.explain(example)
    if cause.change:
        flags = for_a_shell(option_flags(cause))
        lines += ["", f"One option would explain it. If that is your rule, add: {flags}"]
    return [f"FAILED {example.id}", cause.what, "", *_indented(lines)]


def list_causes(outcome: Outcome) -> list[str]:
    return [f"{len(cause.all_findings):7,}  {cause.what}" for cause in outcome.causes]


def _indented(lines: list[str]) -> list[str]:
    return [f"  {line}".rstrip() for line in lines] + [""]


def _may_lack_options(outcome: Outcome) -> bool:
    """Whether an option explains a cause, or no cause shows without one."""
    causes = [cause for cause in outcome.causes if cause.scope.rules is None]
    small = [(c.scope, c.example.difference) for c in causes if c.example.position]
    needs = [found and changed_rules(s.game, s.preset, found.game.rules) for s, found in small]
    return any(cause.change for cause in causes) or (bool(needs) and all(needs))


def _notes(outcome: Outcome) -> list[str]:
    notes = (
        [f"The baseline pins {counted(outcome.pinned, 'difference')}."] if outcome.pinned else []
    )
    if outcome.hidden:
        notes.append(
            f"The known failures hid {counted(outcome.hidden, 'difference')}. A new bug of the "
            "same kind would be hidden too, which --baseline prevents."
        )
    return notes + outcome.notes


def not_checked(outcome: Outcome) -> list[str]:
    """What several games lack is said once."""
    games: dict[tuple[str, str], list[str]] = {}
    for gap in outcome.gaps:
        games.setdefault((gap.what, gap.remedy), []).append(gap.game)
    lines = ["", "Not checked:"] if games else []
    for (what, remedy), ids in games.items():
        told = f"In {', '.join(ids)}: {what}."
        lines += textwrap.wrap(told, WIDTH, initial_indent="- ", subsequent_indent="  ")
        lines.append(f"  {remedy}")
    return lines


def _summary(outcome: Outcome) -> str:
    counts = Counter(result.verdict for result in outcome.results)
    checks = ", ".join(f"{counts[verdict]} {verdict}" for verdict in Verdict if counts[verdict])
    skipped = f", {outcome.unsupported:,} skipped as unsupported" if outcome.unsupported else ""
    verdict = "Not fully checked" if outcome.exit_code else "Conforms"
    verdict = "Does not conform" if outcome.differs else verdict
    return f"{verdict}. Checks: {checks}. Questions: {outcome.answered:,} answered{skipped}."
