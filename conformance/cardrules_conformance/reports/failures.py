"""What every report says of a failure: where it is, how it differs, and how to repeat it."""

import json
import shlex
from dataclasses import dataclass

from cardrules import Game
from cardrules_conformance.common import Json
from cardrules_conformance.engine import whole_position
from cardrules_conformance.questions import Question
from cardrules_conformance.reports.drawing import draw_difference, draw_position, table
from cardrules_conformance.results import Cause, Outcome, Plan, Result, Verdict
from cardrules_conformance.scope import Scope, changed_rules, written_rules


@dataclass(frozen=True)
class Invocation:
    """`reach` has the flags that reach the engine, and `selection` those that chose the checks."""

    plan: Plan
    reach: list[str]
    selection: list[str]

    def repeat(self, result: Result) -> str:
        question = result.difference.question if result.difference else None
        if question is not None and question.deal_seed is None and not result.needs_history:
            return self._ask(result.scope, question, result.position)
        is_alone = not result.needs_history and "/play/" not in result.id
        parts = [result.id] if is_alone else self.plan.only
        only = [word for part in parts for word in ("--only", part)]
        return self._command(*self.selection, *only)

    def explain(self, result: Result) -> list[str]:
        if result.verdict is Verdict.UNEXPECTED_PASS:
            return [result.message or "This passes now: take it out of the known failures."]
        lines = draw_result(result)
        if result.needs_history:
            lines.append(
                "Asked again from a fresh start, your engine was right: its answers depend on "
                "earlier questions, or on chance."
            )
        return [*lines, "", "To repeat it:", self.repeat(result)]

    def explain_error(self, outcome: Outcome) -> list[str]:
        lines, question = (outcome.error or "").split("\n"), outcome.stopped_at
        # An adapter that has never answered has a fault of its own, whatever the question.
        if question is None or not outcome.answered:
            return lines
        scope = next(scope for scope in self.plan.scopes if scope.game == question.game.game)
        lines += ["", f"It was asked {_asked(question)} here:", *_draw(scope, question.game)]
        if question.deal_seed is not None:
            return lines
        return [*lines, "", "To ask it again:", self._ask(scope, question, None)]

    def _ask(self, scope: Scope, question: Question, position: Json | None) -> str:
        game = question.game
        flags = ["--game", game.game, "--preset", scope.preset]
        flags += rule_flags(changed_rules(scope.game, scope.preset, game.rules))
        written = json.dumps(position or whole_position(game), separators=(",", ":"))
        moves = [word for move in question.moves for word in ("--move", str(move))]
        if question.player is not None:
            moves += ["--player", str(question.player)]
        for player, move in question.attempts[:1] if not question.moves else ():
            moves = ["--refusals", "--player", str(player), "--move", move]
        return self._command(*flags, "--position", written, *moves)

    def _command(self, *flags: str) -> str:
        return for_a_shell(["cardrules", "conform", *self.reach, *flags])


def draw_result(result: Result) -> list[str]:
    if result.difference is None:
        return [result.message]
    return [*_draw(result.scope, result.difference.game), "", *draw_difference(result.difference)]


def option_flags(cause: Cause) -> list[str]:
    """The flags that would explain the cause."""
    return rule_flags(written_rules(cause.scope.game, cause.change))


def rule_flags(rules: list[str]) -> list[str]:
    return [word for rule in rules for word in ("--rule", rule)]


def for_a_shell(words: list[str]) -> str:
    return " ".join(map(_quoted, words))


def _draw(scope: Scope, game: Game) -> list[str]:
    """The rules are left out where the flags name them."""
    rules = ", ".join([scope.preset, *changed_rules(scope.game, scope.preset, game.rules)])
    return table([*([["rules", rules]] if scope.rules is None else []), *draw_position(game)])


def _asked(question: Question) -> str:
    if question.deal_seed is not None:
        return "to begin the first deal"
    if question.attempts:
        return f"to validate `{question.attempts[0].move}`"
    return f"to apply `{question.moves[0]}`" if question.moves else "for the legal moves"


def _quoted(word: str) -> str:
    """For a shell, and on one printable line."""
    if word.isprintable():
        return shlex.quote(word)
    data = word.encode(errors="surrogateescape")
    plain = range(ord(" "), ord("~") + 1)
    return "$'{}'".format(
        "".join(chr(b) if b in plain and chr(b) not in "\\'" else f"\\x{b:02x}" for b in data)
    )
