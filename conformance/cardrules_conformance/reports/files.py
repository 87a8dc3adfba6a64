"""The reports for a program: JSON, and JUnit XML."""

import json
from collections import Counter
from xml.etree import ElementTree

from cardrules.core.text import printable
from cardrules_conformance.basics import Json, excerpt, whole_position
from cardrules_conformance.questions import Difference
from cardrules_conformance.reports.drawing import why_legal, words
from cardrules_conformance.reports.failures import Invocation
from cardrules_conformance.run import Outcome, Result, Verdict

VERSION = 1


def json_report(outcome: Outcome, invocation: Invocation) -> bytes:
    report = {
        "version": VERSION,
        "exitCode": outcome.exit_code,
        "error": outcome.error,
        "seed": str(invocation.plan.seed),
        "questions": {"answered": outcome.answered, "unsupported": outcome.unsupported},
        "results": [_result(result, invocation) for result in outcome.results],
    }
    return json.dumps(report, indent=1).encode() + b"\n"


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
    game = difference.game
    return {
        "kind": difference.kind,
        "rules": game.rules,
        "position": position or whole_position(game),
        "move": None if difference.move is None else str(difference.move),
        "missing": [{"move": str(m), "reason": why_legal(game, m)} for m in difference.missing],
        "extra": [extra._asdict() for extra in difference.extra],
        "fields": [
            {"field": excerpt(path), "ours": words(ours), "yours": words(theirs)}
            for path, theirs, ours in difference.fields
        ],
        "refusal": difference.refusal,
    }


def junit_report(outcome: Outcome, invocation: Invocation) -> bytes:
    root = ElementTree.Element("testsuites", name="cardrules conform")
    suite = ElementTree.SubElement(root, "testsuite", name="cardrules conform")
    for result in outcome.results:
        group = ".".join(result.id.split("/")[:2])
        case = ElementTree.SubElement(suite, "testcase", classname=group, name=result.id)
        if result.is_bad:
            message = result.difference.kind if result.difference else result.message
            _add(case, "failure", message or result.verdict, invocation.explain(result))
        elif result.verdict is not Verdict.PASSED:
            _add(
                case,
                "skipped",
                "unsupported" if result.verdict is Verdict.SKIPPED else result.verdict,
            )
    if outcome.error:
        case = ElementTree.SubElement(suite, "testcase", classname="conform", name="the run")
        lines = invocation.explain_error(outcome)
        _add(case, "error", lines[0], lines)
    tags = Counter(child.tag for case in suite for child in case)
    counts = {"failures": tags["failure"], "errors": tags["error"], "skipped": tags["skipped"]}
    for element in (root, suite):
        element.attrib |= {name: str(n) for name, n in ({"tests": len(suite)} | counts).items()}
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def _add(case: ElementTree.Element, tag: str, message: str, lines: list[str] | None = None) -> None:
    child = ElementTree.SubElement(case, tag, message=printable(message))
    child.text = "\n".join(map(printable, lines or []))
