"""Sorting a game's findings into causes: by the option that explains them, or else by symptom."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from cardrules_conformance.causes.explaining import Explainer
from cardrules_conformance.causes.symptoms import SHAPES, Family, Symptom, ranks_in
from cardrules_conformance.questions import Difference
from cardrules_conformance.results import Cause, Finding
from cardrules_conformance.scope import Scope, written_rules

# So many findings do not share a rank by chance.
ENOUGH_FOR_A_RANK = 5


@dataclass
class _Group:
    symptom: Symptom
    findings: list[Finding]

    def __post_init__(self) -> None:
        is_enough = len(self.findings) >= ENOUGH_FOR_A_RANK
        self.ranks = set.intersection(*map(ranks_in, _parts(self.findings)))
        self.rank = min(self.ranks) if is_enough and len(self.ranks) == 1 else None

    def takes_in(self, other: "_Group") -> bool:
        """Whether the other looks like this fault again, with more going on around it."""
        mine, theirs = self.symptom, other.symptom
        if mine.family is Family.LACKS and theirs.family is Family.REFUSES:
            return len(mine.traits) > 1 and set(mine.traits[1:]) <= set(theirs.traits)
        if mine.family is not theirs.family or (mine.fields and not mine.fields & theirs.fields):
            return False
        if mine.family is Family.REFUSES:
            return True
        if self.rank is not None and mine.family in (Family.LACKS, Family.RESULT):
            return self.rank in other.ranks and mine.traits[0] == theirs.traits[0]
        return set(mine.traits) <= set(theirs.traits)


def causes_of(scope: Scope, findings: Sequence[Finding], explainer: Explainer) -> list[Cause]:
    """The commonest first."""
    causes = [Cause(scope, each.title, [each]) for each in findings if each.part is None]
    rest = [each for each in findings if each.part is not None]
    for change in explainer.options_for([_parts(group) for group in _by_symptom(rest).values()]):
        sure = {id(each) for each in rest if each.part and explainer.explains(change, each.part)}
        if not sure:
            continue
        own = [each for each in rest if id(each) in sure]
        rest = [each for each in rest if id(each) not in sure]
        what = f"Your engine plays as if {' and '.join(written_rules(scope.game, change))}."
        causes.append(Cause(scope, what, own, change))
    for cause in filter(lambda cause: cause.change, causes):
        # An engine that lacks an option goes wrong in any position that needs it.
        needs = [bool(f.part and explainer.explains(cause.change, f.part, True)) for f in rest]
        cause.aftermath = [each for each, is_so in zip(rest, needs, strict=True) if is_so]
        rest = [each for each, is_so in zip(rest, needs, strict=True) if not is_so]
    causes += _alike(scope, _by_symptom(rest))
    return sorted(causes, key=lambda cause: -len(cause.all_findings))


def _alike(scope: Scope, by_symptom: dict[Symptom, list[Finding]]) -> list[Cause]:
    merged: dict[Symptom, list[Finding]] = defaultdict(list)
    for symptom, findings in by_symptom.items():
        verb = symptom.traits[:1]
        is_any_shape = all(Symptom(symptom.family, (*verb, s)) in by_symptom for s in SHAPES)
        merged[symptom._replace(traits=verb) if is_any_shape else symptom] += findings
    groups = [_Group(*each) for each in merged.items()]
    groups.sort(key=lambda g: (g.symptom.family is Family.REFUSES, len(g.symptom.traits)))
    firsts: list[tuple[_Group, Cause]] = []
    for group in groups:
        cause = next((cause for first, cause in firsts if first.takes_in(group)), None)
        if cause is None:
            firsts.append((group, Cause(scope, _described(group), group.findings)))
        else:
            cause.aftermath += group.findings
    return [cause for _, cause in firsts]


def _described(group: _Group) -> str:
    symptom = group.symptom
    if symptom.family is Family.REFUSES:
        return str(symptom._replace(traits=()))
    if group.rank is None:
        return str(symptom)
    traits = [trait for trait in symptom.traits if trait not in SHAPES]
    return str(symptom._replace(traits=(*traits, f"with the rank {group.rank}")))


def _by_symptom(findings: Sequence[Finding]) -> dict[Symptom, list[Finding]]:
    """The largest group first."""
    groups: dict[Symptom, list[Finding]] = defaultdict(list)
    for finding in findings:
        assert finding.symptom is not None
        groups[finding.symptom].append(finding)
    return dict(sorted(groups.items(), key=lambda item: -len(item[1])))


def _parts(findings: Sequence[Finding]) -> list[Difference]:
    return [finding.part for finding in findings if finding.part is not None]
