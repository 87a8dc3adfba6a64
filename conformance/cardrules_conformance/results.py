"""What a run is to do, and what comes of it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from math import inf
from typing import NamedTuple

from cardrules_conformance.baseline import Baseline
from cardrules_conformance.causes.symptoms import Symptom
from cardrules_conformance.common import Json
from cardrules_conformance.engine import games, whole_position
from cardrules_conformance.gaps import Gap
from cardrules_conformance.questions import Difference, Question
from cardrules_conformance.scope import Scope

MOST_WEIGHED = 200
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


class Finding(NamedTuple):
    """One thing that was wrong in the check `id`, and its fingerprint for a baseline.

    Where a copy of the API failed a whole case, there is a `message` in place of a `part`.
    """

    id: str
    title: str
    pin: str
    symptom: Symptom | None = None
    part: Difference | None = None
    message: str = ""


@dataclass
class Cause:
    """`findings` show it plainly, and `aftermath` has those that follow from it.

    `change` has the option that would explain it, if there is one.
    """

    scope: Scope
    what: str
    findings: list[Finding]
    change: Json = field(default_factory=dict)
    aftermath: list[Finding] = field(default_factory=list)

    @property
    def all_findings(self) -> list[Finding]:
        return self.findings + self.aftermath

    @property
    def checks(self) -> list[str]:
        return list(dict.fromkeys(finding.id for finding in self.all_findings))

    @cached_property
    def example(self) -> Result:
        """The smallest of the commonest kind, until shrinking makes it smaller still."""
        [(kind, _)] = Counter(f.part and f.part.kind for f in self.findings).most_common(1)
        alike = [each for each in self.findings if each.part is None or each.part.kind == kind]
        best = min(alike[:MOST_WEIGHED], key=_cards_held)
        return Result(
            self.scope, best.id, best.title, Verdict.FAILED, best.part, message=best.message
        )


def _cards_held(finding: Finding) -> int:
    hands = whole_position(finding.part.game)["hands"] if finding.part else []
    return sum(len(hand["cards"]) for hand in hands)


@dataclass
class Plan:
    """`only` has ids, or parts such as `play`. `question` is asked in place of all else.

    With `pins_all`, the run is for a new baseline, so what it finds is no failure.
    `most_work` limits the search for options that explain differences, as `Examiner.work` counts.
    """

    scopes: Sequence[Scope]
    seed: int
    turns: int
    only: Sequence[str] = ()
    known: frozenset[str] = frozenset()
    question: Question | None = None
    require_all: bool = False
    baseline: Baseline | None = None
    pins_all: bool = False
    most_work: float = inf
    most_shrunk: int = MOST_SHRUNK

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
    """With an `error`, the run was cut short, at the question `stopped_at` if there is one.

    `hidden` counts the differences that known failures excused, and `pinned` those of a baseline.
    `scopes` are the plan's, fitted to the adapter. With `gave_up`, the plan's `most_work` ran out.
    """

    results: list[Result] = field(default_factory=list)
    answered: int = 0
    unsupported: int = 0
    error: str | None = None
    stopped_at: Question | None = None
    gaps: list[Gap] = field(default_factory=list)
    requires_all: bool = False
    seconds: float = 0
    causes: list[Cause] = field(default_factory=list)
    hidden: int = 0
    pinned: int = 0
    notes: list[str] = field(default_factory=list)
    scopes: list[Scope] = field(default_factory=list)
    gave_up: bool = False

    @property
    def differs(self) -> bool:
        return any(result.is_bad for result in self.results)

    def fails_for(self, gap: Gap) -> bool:
        return self.requires_all and gap.is_required

    @property
    def exit_code(self) -> int:
        return 2 if self.error else int(self.differs or any(map(self.fails_for, self.gaps)))
