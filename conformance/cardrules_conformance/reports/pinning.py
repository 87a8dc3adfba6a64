"""A run's causes as the entries of a new baseline."""

from collections import Counter

from cardrules.core.text import printable
from cardrules_conformance.baseline import VERSION, Baseline, Entry, RunFlags, asked_by
from cardrules_conformance.reports.failures import draw_result
from cardrules_conformance.results import Cause, Outcome
from cardrules_conformance.scope import written_rules
from cardrules_conformance.text import slug


def baseline_of(outcome: Outcome, flags: RunFlags, old: Baseline | None) -> Baseline:
    """The entries go by id, so that a change to one moves no other."""
    entries, used = [], Counter[str]()
    for cause in sorted(outcome.causes, key=lambda cause: (_id(cause), cause.what)):
        used[name := _id(cause)] += 1
        pins = {finding.pin for finding in cause.all_findings}
        entry = Entry(
            id=name if used[name] == 1 else f"{name}-{used[name]}",
            what=printable(cause.what),
            differences=len(pins),
            example=[printable(line) for line in draw_result(cause.example) if line],
            pins="".join(sorted(pins)),
        )
        entry.note = _note_for(entry, old.entries if old else [])
        entries.append(entry)
    asked = {scope.game: asked_by(scope) for scope in outcome.scopes}
    return Baseline(version=VERSION, flags=flags, asked_by=asked, entries=entries)


def _id(cause: Cause) -> str:
    game, part = cause.scope.game, cause.example.difference
    name = " ".join(written_rules(game, cause.change)) or (part.kind if part else cause.what)
    return f"{game}/baseline/{slug(name)}"


def _note_for(entry: Entry, old: list[Entry]) -> str:
    """What the user wrote of the same cause before."""
    same = [each for each in old if each.what == entry.what]
    pins = entry.pin_set
    same = same or [each for each in old if 2 * len(each.pin_set & pins) > len(each.pin_set)]
    return " ".join(dict.fromkeys(each.note for each in same if each.note))
