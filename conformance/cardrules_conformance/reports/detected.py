"""What `--detect` prints. Its last line is the flags for a run, and nothing else."""

import textwrap

from cardrules_conformance.detection.search import MOST_DRAWN, Detected
from cardrules_conformance.reports.failures import Invocation, for_a_shell, rule_flags
from cardrules_conformance.reports.terminal import WIDTH, draw_cause, list_causes, not_checked
from cardrules_conformance.scope import changed_rules
from cardrules_conformance.text import counted


def flags_of(found: Detected) -> list[str]:
    scope = found.scope
    rules = rule_flags(changed_rules(scope.game, scope.preset, scope.rules or {}))
    players = [] if found.players is None else ["--players", str(found.players)]
    return ["--preset", scope.preset, *rules, *players]


def selection(found: Detected) -> list[str]:
    """The flags of the run that tried the rules."""
    length = ["--seed", str(found.plan.seed), "--turns", str(found.plan.turns)]
    refusals = ["--refusals"] if found.scope.refusals else []
    return ["--game", found.scope.game, *flags_of(found), *refusals, *length]


def report(found: Detected, invocation: Invocation) -> list[str]:
    outcome, lines = found.outcome, []
    for cause in outcome.causes[:MOST_DRAWN]:
        lines += draw_cause(cause, invocation)
    asked = f"a short run of {counted(outcome.answered, 'question')}"
    if outcome.causes:
        verdict = "was found to explain" if found.gave_up else "explains"
        lines += [f"No option {verdict} these differences, from {asked}:", *list_causes(outcome)]
        lines += ["Each is a bug or a house rule. Mend it, or pin it with --baseline.", ""]
    else:
        lines += [f"These options explain every answer in {asked}.", ""]
    if found.gave_up:
        limit = (
            "The search reached its limit of work before it had tried every option. A run with "
            "the flags below has no such limit, and names any option that explains a difference."
        )
        lines += [*textwrap.wrap(limit, WIDTH), ""]
    if found.untold:
        told = (
            f"Could not tell: {', '.join(found.untold)}. No answer showed them. If your engine "
            "has one, add it with --rule. An adapter that gives more lets more be told."
        )
        lines += [*textwrap.wrap(told, WIDTH), *not_checked(outcome), ""]
    return [*lines, "The flags for a run:", for_a_shell(flags_of(found))]
