"""The report for a person."""

import json
import sys
import textwrap
import time
from collections import Counter

from cardrules_conformance.engine import whole_position
from cardrules_conformance.reports.failures import Invocation
from cardrules_conformance.run import Outcome, Result, Verdict
from cardrules_conformance.scope import changed_rules

MOST_DRAWN = 3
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
    bad = [result for result in outcome.results if result.is_bad]
    drawn = _worth_drawing(bad)
    lines: list[str] = []
    for result in drawn:
        lines += [f"{result.verdict.upper()} {result.id}", *filter(None, [result.title]), ""]
        lines += [f"  {line}".rstrip() for line in invocation.explain(result)] + [""]
    if len(bad) > len(drawn):
        for verdict in (Verdict.FAILED, Verdict.UNEXPECTED_PASS):
            ids = [f"  {result.id}" for result in bad if result.verdict is verdict]
            lines += [f"{verdict.capitalize()}, in all:", *ids, ""] if ids else []
    if _may_lack_options(bad):
        lines.append("Every option was asked about. If your engine plays one set of rules, name it")
        lines += ["with --preset and --rule.", ""]
    return lines if outcome.error else [*lines, _summary(outcome), *_not_checked(outcome)]


def _worth_drawing(bad: list[Result]) -> list[Result]:
    """The smallest of each kind, since one fault fails many checks."""
    by_kind: dict[str, Result] = {}
    for result in sorted(bad, key=_size):
        kind = result.difference.kind if result.difference else result.verdict
        by_kind.setdefault(f"{result.scope.game} {kind}", result)
    return list(by_kind.values())[:MOST_DRAWN]


def _size(result: Result) -> int:
    if result.difference is None:
        return sys.maxsize
    return len(json.dumps(result.position or whole_position(result.difference.game)))


def _may_lack_options(bad: list[Result]) -> bool:
    small = [(r.scope, r.difference.game) for r in bad if r.difference and r.position]
    return bool(small) and all(
        scope.rules is None and changed_rules(scope.game, scope.preset, game.rules)
        for scope, game in small
    )


def _not_checked(outcome: Outcome) -> list[str]:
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
