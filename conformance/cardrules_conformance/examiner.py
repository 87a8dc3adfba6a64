"""Putting questions about one game to an adapter."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Protocol

import cardrules
from cardrules import Move
from cardrules_conformance import judging, shuffling
from cardrules_conformance.common import CannotCheck, Json
from cardrules_conformance.engine import whole_position
from cardrules_conformance.gaps import Coverage
from cardrules_conformance.questions import Difference, Question
from cardrules_conformance.scope import FIRST_EDITION, LATEST_EDITION, Scope
from cardrules_conformance.text import excerpt

# For each kind of question: its answer's key, the type of that, and an example.
_ANSWERS: dict[str, tuple[str, type, str]] = {
    "legal": ("legal", list, "[…]"),
    "apply": ("position", dict, "{…}"),
    "deal": ("position", dict, "{…}"),
    "validate": ("legal", bool, "true or false"),
}


class Adapter(Protocol):
    def ask(self, message: Json) -> object:
        """The answer, as it was parsed. Raises `CannotCheck`."""

    def close(self) -> None:
        """Lets go of everything. A later question starts afresh."""


class Examiner:
    """`latest` is the question that was being asked, should the adapter break down."""

    def __init__(self, adapter: Adapter, scope: Scope) -> None:
        self.adapter = adapter
        self.scope = scope
        self.coverage = Coverage(scope.game)
        self.latest: Question | None = None

    def introduce(self) -> None:
        """Widens the scope to what the adapter says that it can do.

        It says so beside the legal moves of a fresh deal, since an older adapter might not survive
        a question of another kind.
        """
        scope = self.scope
        for players in scope.players:
            game = cardrules.new_game(scope.game, players, rules=scope.rules, seed=0)
            self.latest = Question(game)
            answer = self._ask({"ask": "legal"} | self._about(self.latest, whole_position(game)))
            edition = answer.get("edition", FIRST_EDITION)
            if type(edition) is not int or edition < FIRST_EDITION:
                raise CannotCheck(f'"edition" must be a number from 1, not: {excerpt(edition)}')
            edition = max(scope.edition, min(edition, LATEST_EDITION))
            deals = scope.has_deals and answer.get("deals") is True
            self.scope = replace(scope, edition=edition, deals=deals)
            if answer.get("unsupported") is not True or self.scope != scope:
                return

    def differences(self, question: Question) -> Iterator[Difference]:
        if question.deal_seed is not None:
            yield from self._first_deal(question, question.deal_seed)
            return
        before = whole_position(question.game)
        about = self._about(question, before)
        self.latest = bare = Question(question.game, player=question.player)
        answer = self._answer({"ask": "legal"} | about)
        wrong = None if answer is None else judging.judge_moves(bare, answer)
        if wrong is not None:
            yield wrong
            if wrong.refusal is not None:
                return
        for move in question.moves:
            # An engine may crash on a move that it holds illegal, and that is reported already.
            if wrong is None or move not in wrong.missing:
                yield from self._apply(bare, move, about, before)
        for attempt in question.attempts if self.scope.refusals else ():
            self.latest = asked = Question(question.game, attempts=(attempt,))
            answer = self._answer({"ask": "validate"} | about | attempt._asdict())
            if answer is not None:
                self.coverage.note_verdict(answer)
                yield from filter(None, [judging.judge_verdict(asked, answer)])

    def _apply(self, bare: Question, move: Move, about: Json, before: Json) -> Iterator[Difference]:
        game, player = bare.game, bare.player
        message = {"ask": "apply"} | about | {"move": str(move)}
        after = game.apply(move, player)
        whole = whole_position(after)
        if shuffling.shuffles(game, move, player, before, whole):
            if not self.scope.deals:
                return
            seed, dealt, after = shuffling.later_shuffle(game, move, player)
            message |= {"ask": "deal", "dealt": dealt, "seed": str(seed)}
            whole = whole_position(after)
        yield from self._position(Question(game, (move,), player), message, after, before, whole)

    def _first_deal(self, question: Question, seed: int) -> Iterator[Difference]:
        game = question.game
        dealt = shuffling.first_deal(game.game, game.rules, game.players, seed).dealt
        rules = self.scope.rules_to_send(game.rules)
        message = {"ask": "deal", "game": game.game, "rules": rules}
        message |= {"dealt": dealt, "seed": str(seed)}
        return self._position(question, message, game, {}, whole_position(game))

    def _position(
        self, question: Question, message: Json, after: cardrules.Game, before: Json, whole: Json
    ) -> Iterator[Difference]:
        self.latest = question
        answer = self._answer(message)
        if answer is None:
            return
        found = judging.judge_position(question, answer, after, before, whole)
        if found is None or found.refusal is None:
            self.coverage.note_position(answer, after, before, self.scope.position_to_send(whole))
        if found is not None:
            yield found

    def _about(self, question: Question, position: Json) -> Json:
        scope, game = self.scope, question.game
        about = {
            "game": game.game,
            "rules": scope.rules_to_send(game.rules),
            "position": scope.position_to_send(position),
        }
        return about if question.player is None else about | {"player": question.player}

    def _answer(self, message: Json) -> Json | None:
        """None if the adapter does not support the question."""
        answer = self._ask(message)
        supported = answer.get("unsupported") is not True
        self.coverage.note_question(message, supported)
        return answer if supported else None

    def _ask(self, message: Json) -> Json:
        key, kind, example = _ANSWERS[message["ask"]]
        answer = self.adapter.ask(message)
        if isinstance(answer, dict) and (
            isinstance(answer.get(key), kind)
            or answer.get("unsupported") is True
            or judging.refusal_in(answer)
        ):
            return answer
        raise CannotCheck(
            f'The answer to "{message["ask"]}" must be {{"{key}": {example}}} '
            f'or {{"unsupported": true}}, not: {excerpt(answer)}'
        )
