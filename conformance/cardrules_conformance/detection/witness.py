"""Putting probes to the engine, and weighing two sets of rules by its answers."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

import cardrules
from cardrules import Game, IllegalMove, InvalidArgument, Move
from cardrules_conformance.common import Crashed, Json
from cardrules_conformance.detection.probes import ANY_MOVE, Probe
from cardrules_conformance.engine import set_up, whole_position
from cardrules_conformance.examiner import Adapter, Examiner
from cardrules_conformance.play.near_misses import fair_attempt
from cardrules_conformance.questions import Attempt, Difference, Question
from cardrules_conformance.scope import Scope

MOST_CRASHES = 150
MOST_FILLERS = 6
# A refusal is further from any answer than two answers are from each other.
REFUSAL = 1000
# So that no one probe outweighs all the others.
WIDEST_MARGIN = 12
# The phases in which a probe's next move may have to wait for others.
_BETWEEN_TURNS = ("PHASE_EFFECT", "PHASE_CLAIM")


class Patient:
    """An adapter whose crashes count as refusals: it is asked about rules that it may not have."""

    def __init__(self, adapter: Adapter) -> None:
        self._adapter = adapter
        self._crashes = 0
        self._answers = 0
        self.close = adapter.close

    def ask(self, message: Json) -> object:
        try:
            answer = self._adapter.ask(message)
        except Crashed as crash:
            self._crashes += 1
            if self._crashes > (MOST_CRASHES if self._answers else MOST_CRASHES // 10):
                raise
            return {"refused": " ".join(str(crash).split("\n")[-1].strip(" |").split())}
        self._answers += 1
        return answer


class _Remembering:
    """Sends the same rules with every question, and no question twice."""

    def __init__(self, adapter: Adapter, rules: Json) -> None:
        self._adapter = adapter
        self._rules = rules
        self._answers: dict[str, object] = {}
        self.close = adapter.close

    def ask(self, message: Json) -> object:
        key = repr(message | {"rules": None})
        if key not in self._answers:
            self._answers[key] = self._adapter.ask(message | {"rules": self._rules})
        return self._answers[key]


class _Step(NamedTuple):
    """`cost` is how far the engine's answer was from ours, or None if it gave none.

    `is_alien` says that the engine could make nothing of the position.
    """

    asked: tuple[str, int]
    cost: int | None
    is_alien: bool = False

    @property
    def is_filler(self) -> bool:
        """Whether it is a move that the probe had to wait for."""
        return self.asked[1] < 0


class Witness:
    """The engine, as the `Table` of the game's topics."""

    def __init__(self, adapter: Adapter, scope: Scope, rules: Json, sizes: list[int]) -> None:
        remembering = _Remembering(adapter, scope.rules_to_send(rules))
        self._examiner = Examiner(remembering, replace(scope, rules=None, refusals=True))
        self._walks: dict[tuple[str, str], list[_Step]] = {}
        self.game = scope.game
        self.rules = rules
        self.sizes = sizes
        self.knows_deals = scope.deals

    def takes(self, position: Json, changes: Json) -> bool:
        game = set_up(self.game, self.rules | changes, position)
        step = self._step(game, game.legal_moves()[0], 0)
        return step.cost is not None and not step.is_alien

    def after(self, position: Json, move: str, changes: Json) -> Json | None:
        game = set_up(self.game, self.rules | changes, position)
        answer = self._examiner.answer_to(Question(game, (game.resolve(move),)))
        return answer if answer and isinstance(answer.get("position"), dict) else None

    def differs(self, probe: Probe) -> bool:
        """Whether the rules so far fail to give one of the engine's answers."""
        return any(step.cost for walk in self._walked(self.rules, [probe]) for step in walk)

    def sets_up(self, probe: Probe) -> bool:
        return all(self._walked(self.rules, [probe]))

    @property
    def work(self) -> int:
        return self._examiner.work

    @property
    def has_answered(self) -> bool:
        return bool(self._examiner.coverage.answered)

    def margin(self, other: Json, probes: list[Probe]) -> int:
        """How much nearer the engine is to the other rules than to those so far."""
        pairs = zip(self._walked(self.rules, probes), self._walked(other, probes), strict=True)
        return sum(_margin(*pair) for pair in pairs)

    def _walked(self, rules: Json, probes: Iterable[Probe]) -> Iterator[list[_Step]]:
        written = repr(rules)
        for probe in probes:
            if (key := (written, repr(probe))) not in self._walks:
                self._walks[key] = list(self._walk(rules, probe))
            yield self._walks[key]

    def _walk(self, rules: Json, probe: Probe) -> Iterator[_Step]:
        """It has no steps if the rules have no such position."""
        if (game := self._start(rules, probe)) is None:
            return
        if probe.seed is not None and self.knows_deals:
            yield self._compared("apply", Question(game, deal_seed=probe.seed), 0)
        script, fillers = list(enumerate(probe.moves)), 0
        while not game.finished and fillers < MOST_FILLERS:
            number, wanted = script[0] if script else (len(probe.moves), None)
            is_between = whole_position(game).get("phase") in _BETWEEN_TURNS
            if wanted is None and not is_between:
                return
            wanted = str(game.legal_moves()[0]) if wanted == ANY_MOVE else wanted
            player, move = _who_may(game, wanted)
            if wanted is not None:
                step = self._step(game, move or wanted, number, player)
                yield step
                if step.is_alien:
                    return
            if move is None and is_between:
                fillers += 1
                number, move = -fillers, game.passive_move()
            else:
                del script[0]
            if move is not None:
                step = self._compared("apply", _question(game, player, move), number)
                yield step
                if step.cost == REFUSAL:
                    return
                game = game.apply(move, player)

    def _start(self, rules: Json, probe: Probe) -> Game | None:
        with suppress(InvalidArgument):
            if probe.seed is not None:
                return cardrules.new_game(self.game, probe.players, rules=rules, seed=probe.seed)
            game = set_up(self.game, rules, probe.position)
            # Loading may itself make moves, as it pays an automatic tribute.
            hands = zip(probe.position["hands"], whole_position(game)["hands"], strict=True)
            if all(len(a.get("cards", ())) >= len(b["cards"]) for a, b in hands):
                return game
        return None

    def _step(self, game: Game, move: object, number: int, player: int | None = None) -> _Step:
        """Asks whether the move may be made, in whichever way the engine can say."""
        scope = self._examiner.scope
        if scope.lists:
            return self._compared("legal", _question(game, player), number)
        mover = game.players_to_act[0] if player is None else player
        attempt = fair_attempt(scope, game, mover, str(move)) or Attempt(mover, str(move))
        return self._compared("validate", Question(game, attempts=(attempt,)), number)

    def _compared(self, ask: str, question: Question, number: int) -> _Step:
        answered = self._examiner.coverage.answered.total()
        found = self._examiner.compare(ask, question)
        if self._examiner.coverage.answered.total() == answered:
            return _Step((ask, number), None)
        if found is None:
            return _Step((ask, number), 0)
        legal = len(question.game.legal_moves(question.player))
        is_alien = ask != "apply" and (found.refusal is not None or len(found.missing) == legal)
        return _Step((ask, number), _cost(found), is_alien)


def _margin(ours: list[_Step], others: list[_Step]) -> int:
    """It is decided at the first step in which one does better, so other faults cancel out."""
    if bool(ours) != bool(others):
        first = (ours or others)[0]
        for_the_position = -1 if first.is_alien else int(first.cost == 0)
        return for_the_position if others else -for_the_position
    are_both_wrong = False
    for one, other in zip(ours, others, strict=False):
        # After a play that both get wrong, the moves that finish it are not the engine's own.
        if one.asked != other.asked or (are_both_wrong and one.is_filler):
            break
        are_both_wrong = are_both_wrong or (one.asked[0] == "apply" and bool(one.cost))
        if one.cost is not None and other.cost is not None and one.cost != other.cost:
            return max(-WIDEST_MARGIN, min(one.cost - other.cost, WIDEST_MARGIN))
    return 0


def _who_may(game: Game, move: str | None) -> tuple[int | None, Move | None]:
    for player in game.players_to_act if move else ():
        with suppress(IllegalMove):
            return player, game.resolve(str(move), player)
    return None, None


def _question(game: Game, player: int | None, *moves: Move) -> Question:
    to_act = game.players_to_act
    return Question(
        game, moves, None if len(to_act) == 1 else to_act[0] if player is None else player
    )


def _cost(difference: Difference) -> int:
    if difference.refusal is not None:
        return REFUSAL
    cost = len(difference.missing) + len(difference.extra)
    for _, theirs, ours in difference.fields:
        # A list of effects that has one of two right is nearer than one that has neither.
        one, other = (Counter(map(repr, _as_list(each))) for each in (theirs, ours))
        cost += 2 + min(4, (one - other).total() + (other - one).total())
    return cost


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []
