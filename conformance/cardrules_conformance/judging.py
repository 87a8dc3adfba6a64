"""Finding how one answer differs from ours."""

from cardrules import Game, IllegalMove
from cardrules_conformance.common import CannotCheck, Json
from cardrules_conformance.comparing import Mismatch, mismatches, position_mismatches
from cardrules_conformance.engine import status_of
from cardrules_conformance.questions import Difference, Extra, Question
from cardrules_conformance.text import excerpt, slug, verb_of

# Past this many, more wrong moves in one answer tell nothing and only take time.
MOST_EXTRA_MOVES = 500


def refusal_in(answer: Json) -> str:
    refused = answer.get("refused")
    return excerpt(refused) if isinstance(refused, str) else ""


def judge_moves(question: Question, answer: Json) -> Difference | None:
    if refusal := refusal_in(answer):
        return Difference("refused-position", question, refusal=refusal)
    game, player, listed = question.game, question.player, answer["legal"]
    legal = game.legal_moves(player)
    notations = [move.notation() for move in legal]
    if listed == notations:
        return None
    if not all(isinstance(move, str) for move in listed):
        raise CannotCheck(f'Each legal move must be text, such as "pass", not: {excerpt(listed)}')
    ours = {notation: index for index, notation in enumerate(notations)}
    unlisted = ours.copy()
    extra: list[Extra] = []
    for text in dict.fromkeys(listed):
        if text in ours:
            unlisted.pop(text, None)
        elif len(extra) < MOST_EXTRA_MOVES:
            try:
                unlisted.pop(str(game.resolve(text, player)), None)
            except IllegalMove as illegal:
                extra.append(Extra(excerpt(text), illegal.rule, illegal.violation.message))
    if not extra and not unlisted:
        return None
    extra.sort()
    missing = [legal[index] for index in unlisted.values()]
    kind = f"missing-{verb_of(missing[0])}" if missing else f"extra-{min(e.rule for e in extra)}"
    return Difference(slug(kind), question, missing=[*missing], extra=extra)


def judge_position(
    question: Question, answer: Json, after: Game, before: Json, whole: Json
) -> Difference | None:
    """`before` and `whole` are our positions before the move, and in the game `after` it."""
    if refusal := refusal_in(answer):
        return Difference(slug(f"refused-{_verb(question)}"), question, refusal=refusal)
    fields = position_mismatches(answer["position"], after, before, whole)
    status, ours = answer.get("status") or {}, status_of(after)
    if not isinstance(status, dict):
        raise CannotCheck(f"The adapter's status must be an object, not: {excerpt(status)}")
    fields += mismatches({key: status[key] for key in ours if key in status}, ours, "status")
    return in_fields(question, fields)


def in_fields(question: Question, fields: list[Mismatch]) -> Difference | None:
    if not fields:
        return None
    name = fields[0].path.replace("[", ".").partition(".")[0]
    return Difference(slug(f"{name} after {_verb(question)}"), question, fields=fields)


def _verb(question: Question) -> str:
    return verb_of(question.moves[0]) if question.moves else "deal"


def judge_verdict(question: Question, answer: Json) -> Difference | None:
    [(player, move)] = question.attempts
    violation = question.game.validate(move, player)
    refusal, rule = refusal_in(answer), answer.get("rule")
    accepted = answer.get("legal") is True and not refusal
    if violation is None:
        if accepted:
            return None
        fields = [Mismatch("legal", False, True)]
        kind = slug(f"rejected {verb_of(move)}")
        return Difference(kind, question, fields=fields, refusal=refusal or None)
    if accepted:
        fields = [Mismatch("legal", True, False)]
        return Difference(slug(f"accepted {violation.rule}"), question, fields=fields)
    if rule in (None, "", violation.rule):
        return None
    fields = [Mismatch("rule", rule, violation.rule)]
    return Difference(slug(f"other rule than {violation.rule}"), question, fields=fields)
