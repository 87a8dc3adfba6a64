"""Putting questions about one game to an adapter."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Protocol

import cardrules
from cardrules import Game
from cardrules_conformance import judging, shuffling, timing
from cardrules_conformance.common import CannotCheck, Json
from cardrules_conformance.engine import whole_position
from cardrules_conformance.gaps import Coverage
from cardrules_conformance.questions import Attempt, Difference, Exchange, Question
from cardrules_conformance.scope import FIRST_EDITION, LATEST_EDITION, Scope
from cardrules_conformance.text import excerpt

MOST_VALIDATED = 24
LARGEST_SAMPLE = 2400
# Comparing so many listed moves takes about as long as one more question.
MOVES_TO_A_QUESTION = 100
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
    """`latest` is the question that was being asked, should the adapter break down.

    `sample` has one in `stride` of the exchanges in which the adapter was right, or right about
    some moves. Beside each are the moves that it had wrong.

    `work` counts the questions so far, and a long list of moves as several. Unlike a clock, it
    gives a limit that falls at the same point in every run.
    """

    def __init__(self, adapter: Adapter, scope: Scope) -> None:
        self.adapter = adapter
        self.scope = scope
        self.coverage = Coverage(scope.game)
        self.latest: Question | None = None
        self.sample: list[tuple[Exchange, set[str]]] = []
        self.stride = 1
        self.work = 0
        self._noted_so_far = 0

    def introduce(self) -> None:
        """Fits the scope to what the adapter can do.

        It says so beside the legal moves of a fresh deal, since an older adapter might not survive
        a question of another kind.
        """
        scope = self.scope
        deals = [
            cardrules.new_game(scope.game, n, rules=scope.rules, seed=0) for n in scope.players
        ]
        for game in deals:
            self.latest = Question(game)
            answer = self._ask({"ask": "legal"} | self._about(self.latest, whole_position(game)))
            self._note_offers(answer)
            if answer.get("unsupported") is not True:
                # Only so that a list of anything but moves is an error at once.
                judging.judge_moves(self.latest, answer)
                return
            if self.scope != scope:
                break
        if any(map(self._validates, deals)):
            self.scope = replace(self.scope, lists=False, refusals=True)

    def _validates(self, game: Game) -> bool:
        attempt = Attempt(game.players_to_act[0], str(game.legal_moves()[0]))
        about = self._about(Question(game), whole_position(game))
        try:
            answer = self._ask({"ask": "validate"} | about | attempt._asdict())
        except CannotCheck:
            # Nothing said that it can, so it is no fault of the adapter's if it cannot.
            return False
        self._note_offers(answer)
        return answer.get("unsupported") is not True

    def _note_offers(self, answer: Json) -> None:
        scope, edition = self.scope, answer.get("edition", FIRST_EDITION)
        if type(edition) is not int or edition < FIRST_EDITION:
            raise CannotCheck(f'"edition" must be a number from 1, not: {excerpt(edition)}')
        edition = max(scope.edition, min(edition, LATEST_EDITION))
        deals = scope.has_deals and (scope.deals or answer.get("deals") is True)
        self.scope = replace(scope, edition=edition, deals=deals)

    def with_legal_moves(self, question: Question) -> Question:
        """An engine that lists no moves must accept ours. Of very many, it is asked about some."""
        game, player = question.game, question.player
        if self.scope.lists or question.deal_seed is not None or game.finished:
            return question
        legal = game.legal_moves(player)
        step = len(legal) // MOST_VALIDATED + 1
        mover = game.players_to_act[0] if player is None else player
        moves = [*question.moves, *(legal[at] for at in range(len(legal) - 1, -1, -step))]
        attempts = [*question.attempts, *(Attempt(mover, str(move)) for move in moves)]
        return question._replace(attempts=tuple(dict.fromkeys(attempts)))

    def differences(self, question: Question) -> Iterator[Difference]:
        if question.deal_seed is not None:
            yield from filter(None, [self.compare("apply", question)])
            return
        game, player, lists = question.game, question.player, self.scope.lists
        before = whole_position(game)
        verdicts = (
            self.compare("validate", Question(game, attempts=(attempt,)), before)
            for attempt in (question.attempts if self.scope.refusals else ())
        )
        first = [self.compare("legal", Question(game, (), player), before)] if lists else verdicts
        # An engine may crash on a move that it holds illegal, and that is reported already.
        held_illegal: set[str] = set()
        for found in filter(None, first):
            yield found
            if lists and found.refusal is not None:
                return
            held_illegal.update(map(str, found.missing))
            held_illegal.update(attempt.move for attempt in found.question.attempts)
        for move in question.moves:
            if str(move) not in held_illegal:
                asked = Question(game, (move,), player)
                yield from filter(None, [self.compare("apply", asked, before)])
        yield from filter(None, verdicts)

    def compare(
        self, ask: str, question: Question, before: Json | None = None
    ) -> Difference | None:
        """Asks one thing, as in an `Exchange`. `before` is the question's whole position."""
        if question.deal_seed is not None:
            return self._first_deal(question, question.deal_seed)
        before = before or whole_position(question.game)
        message = {"ask": ask} | self._about(question, before)
        if ask == "apply":
            return self._apply(question, message, before)
        if ask == "validate":
            message |= question.attempts[0]._asdict()
        self.latest = question
        if (answer := self._answer(message)) is None:
            return None
        if ask == "legal":
            self.work += len(question.game.legal_moves(question.player)) // MOVES_TO_A_QUESTION
            return self._noted(ask, question, answer, judging.judge_moves(question, answer))
        self.coverage.note_verdict(answer)
        return self._noted(ask, question, answer, judging.judge_verdict(question, answer))

    def answer_to(self, question: Question) -> Json | None:
        """The answer about the question's move, unjudged, and even if the move shuffles."""
        before = whole_position(question.game)
        message, *_ = self._to_apply(question, self._about(question, before), before)
        return self._answer(message)

    def _to_apply(
        self, question: Question, about: Json, before: Json
    ) -> tuple[Json, Game | None, Json]:
        """The message, our game after the move, and its position. No game, if luck decides it."""
        game, [move], player = question.game, question.moves, question.player
        message = {"ask": "apply"} | about | {"move": str(move)}
        after = game.apply(move, player)
        whole = whole_position(after)
        if not shuffling.shuffles(game, move, player, before, whole):
            return message, after, whole
        if not self.scope.deals:
            return message, None, whole
        seed, dealt, after = shuffling.later_shuffle(game, move, player)
        message |= {"ask": "deal", "dealt": dealt, "seed": str(seed)}
        return message, after, whole_position(after)

    def _apply(self, question: Question, about: Json, before: Json) -> Difference | None:
        message, after, whole = self._to_apply(question, about, before)
        if after is None:
            return None
        found = self._position(question, message, after, before, whole)
        if found is not None and (own := timing.own_timing(question.game, before, self._follow)):
            message = message | {"position": message["position"] | own}
            return self._position(question, message, after, before, whole) and found
        return found

    def _follow(self, game: Game, fields: Json, move: str) -> Json:
        about = self._about(Question(game), whole_position(game) | fields)
        position = self._ask({"ask": "apply"} | about | {"move": move}).get("position")
        return position if isinstance(position, dict) else {}

    def _first_deal(self, question: Question, seed: int) -> Difference | None:
        game = question.game
        dealt = shuffling.first_deal(game.game, game.rules, game.players, seed).dealt
        rules = self.scope.rules_to_send(game.rules)
        message = {"ask": "deal", "game": game.game, "rules": rules}
        message |= {"dealt": dealt, "seed": str(seed)}
        return self._position(question, message, game, {}, whole_position(game))

    def _position(
        self, question: Question, message: Json, after: Game, before: Json, whole: Json
    ) -> Difference | None:
        self.latest = question
        if (answer := self._answer(message)) is None:
            return None
        found = judging.judge_position(question, answer, after, before, whole)
        if found is None:
            late = timing.mistimed(after, whole, answer["position"], self._follow)
            found = judging.in_fields(question, late)
        if found is None or found.refusal is None:
            self.coverage.note_position(answer, after, before, self.scope.position_to_send(whole))
        return self._noted("apply", question, answer, found)

    def _noted(
        self, ask: str, question: Question, answer: Json, found: Difference | None
    ) -> Difference | None:
        wrong = found.wrong_moves if found else set()
        if found is None or wrong:
            self._noted_so_far += 1
            if self._noted_so_far % self.stride == 0:
                self.sample.append((Exchange(ask, question, answer), wrong))
            if len(self.sample) == LARGEST_SAMPLE:
                self.sample, self.stride = self.sample[1::2], 2 * self.stride
        return found and replace(found, answer=answer)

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
        self.work += 1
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
