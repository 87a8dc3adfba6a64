"""Making a difference small. It knows no game: whatever still loads and still differs is kept."""

from collections.abc import Callable, Iterator
from typing import Any

from cardrules import Game, IllegalMove, InvalidArgument
from cardrules_conformance.causes.symptoms import split
from cardrules_conformance.common import Json
from cardrules_conformance.engine import set_up, whole_position
from cardrules_conformance.examiner import Examiner
from cardrules_conformance.games.knowledge import Knowledge
from cardrules_conformance.play.near_misses import fair_attempt
from cardrules_conformance.questions import Difference, Question

MOST_TRIES = 3000


def shrunk(
    examiner: Examiner, difference: Difference, has_cause: Callable[[Difference], bool]
) -> tuple[Difference, Json]:
    """The same difference where nothing more can be taken away, and that position."""
    search, scope = _Search(examiner, difference, has_cause), examiner.scope
    before = None
    while before != (search.rules, search.position):
        before = (search.rules, search.position)
        if scope.rules is None:
            for option in scope.options:
                if search.rules[option.json_name] != option.default:
                    search.accepts(search.rules | {option.json_name: option.default})
        for player in reversed(range(len(search.position["hands"]))):
            search.accepts_without(player)
        _shrink_value(search.position, lambda smaller: search.accepts(position=smaller))
    return search.difference, search.position


def recurrences(examiner: Examiner, part: Difference, question: Question) -> Iterator[Difference]:
    """The parts of the answer to the question that show the same symptom, or less of it."""
    [(wanted, _)] = split(part)
    for found in examiner.differences(question):
        for symptom, again in split(found):
            if symptom.is_within(wanted) and (wanted.fields or symptom == wanted):
                yield again


class _Search:
    def __init__(
        self, examiner: Examiner, difference: Difference, has_cause: Callable[[Difference], bool]
    ) -> None:
        self._has_cause = has_cause
        self._examiner = examiner
        self._scope = examiner.scope
        self._tries = 0
        self.difference = difference
        self.rules = difference.game.rules
        self.position = whole_position(difference.game)

    def accepts_without(self, gone: int) -> bool:
        position = _without_player(self.position, gone, self._scope.knowledge)
        return self.accepts(position=position, gone=gone)

    def accepts(
        self, rules: Json | None = None, position: Json | None = None, gone: int | None = None
    ) -> bool:
        """Takes the candidate in place of the best so far, if it shows the same difference."""
        rules = self.rules if rules is None else rules
        position = self.position if position is None else position
        best = self.difference
        try:
            game = set_up(self._scope.game, rules, position)
            question = self._moved(best.question, game, gone)
        except (InvalidArgument, IllegalMove):
            return False
        if not self._scope.knowledge.can_read_position(rules, position):
            return False
        if game.players not in self._scope.players or self._tries >= MOST_TRIES:
            return False
        if game != best.game:
            self._tries += 1
            same = [*filter(self._has_cause, recurrences(self._examiner, best, question))]
            if not same:
                return False
            self.difference = same[0]
        self.rules, self.position = rules, position
        return True

    def _moved(self, question: Question, game: Game, gone: int | None) -> Question:
        """The same question about another game, which lacks the player `gone`."""

        def renumbered(player: int) -> int:
            return player - 1 if gone is not None and player > gone else player

        player = None if question.player is None else renumbered(question.player)
        moves = tuple(game.resolve(str(move), player) for move in question.moves)
        attempts = [
            fair_attempt(self._scope, game, renumbered(who), move)
            for who, move in question.attempts
        ]
        if player is not None and player not in game.players_to_act:
            raise InvalidArgument("player", "is no longer to act")
        return Question(game, moves, player, tuple(filter(None, attempts)))


def _shrink_value(value: Any, accepts: Callable[[Any], bool]) -> Any:
    """Takes away what `accepts` lets go, large parts first, and returns the rest."""
    if isinstance(value, dict):
        for name in list(value):
            rest = {key: item for key, item in value.items() if key != name}
            if accepts(rest):
                value = rest
        for name in list(value):
            value = _shrink_inside(value, name, accepts)
    elif isinstance(value, list):
        for width in _widths(len(value)):
            for start in reversed(range(0, len(value), width)):
                shorter = value[:start] + value[start + width :]
                if accepts(shorter):
                    value = shorter
        for index, item in enumerate(value):
            if isinstance(item, dict) and item and accepts(_replaced(value, index, {})):
                value = _replaced(value, index, {})
            value = _shrink_inside(value, index, accepts)
    return value


def _shrink_inside(outer: Any, key: Any, accepts: Callable[[Any], bool]) -> Any:
    smaller = _shrink_value(outer[key], lambda inner: accepts(_replaced(outer, key, inner)))
    return _replaced(outer, key, smaller)


def _replaced(outer: Any, key: Any, inner: Any) -> Any:
    copy = outer.copy()
    copy[key] = inner
    return copy


def _widths(length: int) -> Iterator[int]:
    """Halves, and then every small width, for cards that can only go together."""
    width = length
    while width > 3:
        yield width
        width //= 2
    yield from (width for width in (3, 2, 1) if width <= length)


def _without_player(data: Any, gone: int, knowledge: Knowledge, name: str = "turn") -> Any:
    """A guess, which takes any list of numbers that is not by player to be a list of players."""
    if isinstance(data, dict):
        return {key: _without_player(value, gone, knowledge, key) for key, value in data.items()}
    if isinstance(data, list) and name in knowledge.by_player:
        return data[:gone] + data[gone + 1 :]
    if isinstance(data, list):
        return [_without_player(item, gone, knowledge) for item in data if item != gone]
    return (
        data - 1 if type(data) is int and name in knowledge.player_fields and data > gone else data
    )
