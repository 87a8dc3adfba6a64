"""The reports for a program: JSON, and JUnit XML."""

import json
from collections import Counter
from xml.etree import ElementTree

from cardrules.core.text import printable
from cardrules_conformance.common import Json
from cardrules_conformance.engine import whole_position
from cardrules_conformance.questions import Difference
from cardrules_conformance.reports.drawing import our_verdict, why_legal, words
from cardrules_conformance.reports.failures import Invocation, option_flags
from cardrules_conformance.results import Cause, Outcome, Result, Verdict
from cardrules_conformance.text import excerpt

VERSION = 1


def json_report(outcome: Outcome, invocation: Invocation) -> bytes:
    report = {
        "version": VERSION,
        "exitCode": outcome.exit_code,
        "error": outcome.error,
        "seed": str(invocation.plan.seed),
        "questions": {"answered": outcome.answered, "unsupported": outcome.unsupported},
        "results": [_result(result, invocation) for result in outcome.results],
        "notChecked": [gap._asdict() | {"required": gap.is_required} for gap in outcome.gaps],
        "causes": [_cause(cause, invocation) for cause in outcome.causes],
        "excused": {"byKnownFailures": outcome.hidden, "byBaseline": outcome.pinned},
        "notes": outcome.notes,
    }
    return json.dumps(report, indent=1).encode() + b"\n"


def _cause(cause: Cause, invocation: Invocation) -> Json:
    return {
        "what": cause.what,
        "flags": option_flags(cause),
        "differences": len(cause.all_findings),
        "checks": cause.checks,
        "example": _result(cause.example, invocation),
    }


def _result(result: Result, invocation: Invocation) -> Json:
    entry: Json = {"id": result.id, "title": result.title, "verdict": result.verdict.name}
    if result.message:
        entry["message"] = result.message
    if result.difference is not None:
        entry["difference"] = _difference(result.difference, result.position)
    if result.verdict in (Verdict.FAILED, Verdict.KNOWN_FAILURE):
        entry["repeat"] = invocation.repeat(result)
    return entry


def _difference(difference: Difference, position: Json | None) -> Json:
    game, player, attempt = difference.game, difference.question.player, difference.attempt
    return {
        "kind": difference.kind,
        "rules": game.rules,
        "position": position or whole_position(game),
        "move": None if difference.move is None else str(difference.move),
        "missing": [
            {"move": str(m), "reason": why_legal(game, m, player)} for m in difference.missing
        ],
        "extra": [extra._asdict() for extra in difference.extra],
        "fields": [
            {"field": excerpt(path), "ours": words(ours), "yours": words(theirs)}
            for path, theirs, ours in difference.fields
        ],
        "refusal": difference.refusal,
        "player": player,
        "validate": attempt and attempt._asdict() | {"reason": our_verdict(game, attempt)},
    }


def junit_report(outcome: Outcome, invocation: Invocation) -> bytes:
    root = ElementTree.Element("testsuites", name="cardrules conform")
    suite = ElementTree.SubElement(root, "testsuite", name="cardrules conform")
    by_cause = [(cause, cause.checks) for cause in outcome.causes]
    for result in outcome.results:
        group = ".".join(result.id.split("/")[:2])
        case = _case(suite, group, result.id, result.seconds)
        if result.is_bad:
            message = result.difference.kind if result.difference else result.message
            causes = [f"Cause: {c.what}" for c, checks in by_cause if result.id in checks]
            _add(case, "failure", message or result.verdict, causes + invocation.explain(result))
        elif result.verdict is not Verdict.PASSED:
            _add(
                case,
                "skipped",
                "unsupported" if result.verdict is Verdict.SKIPPED else result.verdict,
            )
    for gap in outcome.gaps:
        case = _case(suite, f"{gap.game}.not-checked", f"{gap.game}/not-checked/{gap.id}")
        tag = "failure" if outcome.fails_for(gap) else "skipped"
        _add(case, tag, f"Not checked: {gap.what}. {gap.remedy}")
    if outcome.error:
        case = _case(suite, "conform", "the run")
        lines = invocation.explain_error(outcome)
        _add(case, "error", lines[0], lines)
    tags = Counter(child.tag for case in suite for child in case)
    counts = {"failures": tags["failure"], "errors": tags["error"], "skipped": tags["skipped"]}
    for element in (root, suite):
        element.attrib |= {name: str(n) for name, n in ({"tests": len(suite)} | counts).items()}
        element.set("time", f"{outcome.seconds:.3f}")
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def _case(
    suite: ElementTree.Element, group: str, name: str, seconds: float = 0
) -> ElementTree.Element:
    return ElementTree.SubElement(
        suite, "testcase", classname=group, name=name, time=f"{seconds:.3f}"
    )


def _add(case: ElementTree.Element, tag: str, message: str, lines: list[str] | None = None) -> None:
    child = ElementTree.SubElement(case, tag, message=printable(message))
    child.text = "\n".join(map(printable, lines or []))
