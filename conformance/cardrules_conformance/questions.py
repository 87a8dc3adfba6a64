"""Putting the two questions to an adapter, and finding how its answers differ from ours."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from cardrules import Game, IllegalMove, Move
from cardrules_conformance.basics import (
    CannotCheck,
    Json,
    excerpt,
    shuffles,
    slug,
    status_of,
    verb_of,
    whole_position,
)
from cardrules_conformance.comparing import Mismatch, mismatches, position_mismatches

# Past this many, more wrong moves in one answer tell nothing and only take time.
MOST_EXTRA_MOVES = 500


class Adapter(Protocol):
    def ask(self, message: Json) -> object:
        """The answer, as it was parsed. Raises `CannotCheck`."""

    def close(self) -> None:
        """Lets go of everything. A later question starts afresh."""


class Question(NamedTuple):
    """What is legal in this game, and what does each of these moves lead to?"""

    game: Game
    moves: tuple[Move, ...] = ()


class Extra(NamedTuple):
    move: str
    rule: str
    reason: str


@dataclass(frozen=True)
class Difference:
    """`kind` names it briefly. `move` is None when the legal moves differ."""

    kind: str
    game: Game
    move: Move | None = None
    missing: list[Move] = field(default_factory=list)
    extra: list[Extra] = field(default_factory=list)
    fields: list[Mismatch] = field(default_factory=list)
    refusal: str | None = None

    @property
    def question(self) -> Question:
        return Question(self.game, () if self.move is None else (self.move,))


class Examiner:
    """Counts the questions that were answered, and those that were not supported."""

    def __init__(self, adapter: Adapter) -> None:
        self.adapter = adapter
        self.answered = 0
        self.unsupported = 0
        self.latest: Question | None = None

    def differences(self, question: Question) -> Iterator[Difference]:
        game = question.game
        about = {"game": game.game, "rules": game.rules, "position": whole_position(game)}
        self.latest = Question(game)
        answer = self._ask({"ask": "legal"} | about, "legal", list)
        wrong = None if answer is None else _judge_moves(game, answer)
        if wrong is not None:
            yield wrong
        for move in question.moves:
            # An engine may crash on a move that it holds illegal, and that is reported already.
            if wrong is not None and (wrong.refusal is not None or move in wrong.missing):
                continue
            after = game.apply(move)
            if shuffles(after.events):
                continue
            self.latest = Question(game, (move,))
            answer = self._ask({"ask": "apply"} | about | {"move": str(move)}, "position", dict)
            if answer is not None and (found := _judge_position(game, move, after, answer)):
                yield found

    def _ask(self, message: Json, key: str, kind: type) -> Json | None:
        answer = self.adapter.ask(message)
        if isinstance(answer, dict):
            if answer.get("unsupported") is True:
                self.unsupported += 1
                return None
            if isinstance(answer.get(key), kind) or _refusal(answer):
                self.answered += 1
                return answer
        example = "[…]" if kind is list else "{…}"
        raise CannotCheck(
            f'The answer to "{message["ask"]}" must be {{"{key}": {example}}} '
            f'or {{"unsupported": true}}, not: {excerpt(answer)}'
        )


def _refusal(answer: Json) -> str:
    refused = answer.get("refused")
    return excerpt(refused) if isinstance(refused, str) else ""


def _judge_moves(game: Game, answer: Json) -> Difference | None:
    if refusal := _refusal(answer):
        return Difference("refused-position", game, refusal=refusal)
    listed = answer["legal"]
    if not all(isinstance(move, str) for move in listed):
        raise CannotCheck(f'Each legal move must be text, such as "pass", not: {excerpt(listed)}')
    ours = {str(move): move for move in game.legal_moves()}
    unlisted = ours.copy()
    extra: list[Extra] = []
    for text in dict.fromkeys(listed):
        if text in ours:
            unlisted.pop(text, None)
        elif len(extra) < MOST_EXTRA_MOVES:
            try:
                unlisted.pop(str(game.resolve(text)), None)
            except IllegalMove as illegal:
                extra.append(Extra(excerpt(text), illegal.rule, illegal.violation.message))
    if not extra and not unlisted:
        return None
    extra.sort()
    missing = list(unlisted.values())
    kind = f"missing-{verb_of(missing[0])}" if missing else f"extra-{min(e.rule for e in extra)}"
    return Difference(slug(kind), game, missing=missing, extra=extra)


def _judge_position(game: Game, move: Move, after: Game, answer: Json) -> Difference | None:
    if refusal := _refusal(answer):
        return Difference(f"refused-{verb_of(move)}", game, move, refusal=refusal)
    fields = position_mismatches(answer["position"], after, whole_position(game))
    status, ours = answer.get("status") or {}, status_of(after)
    if not isinstance(status, dict):
        raise CannotCheck(f"The adapter's status must be an object, not: {excerpt(status)}")
    fields += mismatches({key: status[key] for key in ours if key in status}, ours, "status")
    if not fields:
        return None
    name = fields[0].path.replace("[", ".").partition(".")[0]
    return Difference(slug(f"{name} after {verb_of(move)}"), game, move, fields=fields)
