"""Making a difference small. It knows no game: whatever still loads and still differs is kept."""

from collections.abc import Callable, Iterator
from typing import Any

from cardrules import IllegalMove, InvalidArgument
from cardrules_conformance.basics import Json, set_up, whole_position
from cardrules_conformance.questions import Difference, Examiner, Question
from cardrules_conformance.scope import Scope

MOST_TRIES = 3000
# Guesses, for taking a player away. Any other list of numbers is taken to be of players.
_BY_PLAYER = ("hands", "scores", "charges")
_A_PLAYER = ("turn", "player", "owner", "discarder", "starter")


def shrunk(examiner: Examiner, scope: Scope, difference: Difference) -> tuple[Difference, Json]:
    """The same kind of difference where nothing more can be taken away, and that position."""
    search = _Search(examiner, scope, difference)
    before = None
    while before != (search.rules, search.position):
        before = (search.rules, search.position)
        if scope.rules is None:
            for option in scope.listing.options:
                if search.rules[option.json_name] != option.default:
                    search.accepts(search.rules | {option.json_name: option.default})
        for player in reversed(range(len(search.position["hands"]))):
            search.accepts(position=_without_player(search.position, player))
        _shrink_value(search.position, lambda smaller: search.accepts(position=smaller))
    return search.difference, search.position


class _Search:
    def __init__(self, examiner: Examiner, scope: Scope, difference: Difference) -> None:
        self._examiner = examiner
        self._scope = scope
        self._tries = 0
        self.difference = difference
        self.rules = difference.game.rules
        self.position = whole_position(difference.game)

    def accepts(self, rules: Json | None = None, position: Json | None = None) -> bool:
        """Takes the candidate in place of the best so far, if it shows the same difference."""
        rules = self.rules if rules is None else rules
        position = self.position if position is None else position
        best = self.difference
        try:
            game = set_up(self._scope.game, rules, position)
            moves = () if best.move is None else (game.resolve(str(best.move)),)
        except (InvalidArgument, IllegalMove):
            return False
        if game.players not in self._scope.players or self._tries >= MOST_TRIES:
            return False
        if game != best.game:
            self._tries += 1
            found = list(self._examiner.differences(Question(game, moves)))
            same = [each for each in found if each.kind == best.kind]
            if not same:
                return False
            self.difference = same[0]
        self.rules, self.position = rules, position
        return True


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


def _without_player(data: Any, gone: int, name: str = "") -> Any:
    if isinstance(data, dict):
        return {key: _without_player(value, gone, key) for key, value in data.items()}
    if isinstance(data, list) and name in _BY_PLAYER:
        return data[:gone] + data[gone + 1 :]
    if isinstance(data, list):
        return [_without_player(item, gone, "player") for item in data if item != gone]
    return data - 1 if type(data) is int and name in _A_PLAYER and data > gone else data
