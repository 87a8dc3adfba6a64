"""Running a case of the suite against a referee: this engine, or a copy of the API."""

from collections import Counter
from typing import Any, Protocol

from cardrules import Game, IllegalMove, InvalidArgument
from cardrules.registry import find_game
from cardrules_conformance.basics import Json, excerpt, set_up, status_of, whole_position
from cardrules_conformance.comparing import mismatches


class CaseFailed(Exception):
    """A referee did not do what the suite says."""


class Referee(Protocol):
    def start(self, game: str, rules: Json, position: Json, /) -> Any:
        """The state that the other methods take."""

    def legal(self, state: Any, /) -> list[str]: ...

    def refusal(self, state: Any, move: str, player: int | None, /) -> str | None:
        """The rule that refuses the move, if any. With no player, it is the one to act."""

    def apply(self, state: Any, move: str, /) -> tuple[Any, Json, Json, str | None]:
        """The next state, its status and whole position, and the rule of the move's warning."""


class EngineReferee:
    def start(self, game: str, rules: Json, position: Json) -> Game:
        return set_up(game, rules, position)

    def legal(self, state: Game) -> list[str]:
        return [str(move) for move in state.legal_moves()]

    def refusal(self, state: Game, move: str, player: int | None) -> str | None:
        violation = state.validate(move, player)
        return None if violation is None else violation.rule

    def apply(self, state: Game, move: str) -> tuple[Game, Json, Json, str | None]:
        after, warning = state.apply(move), state.warning(move)
        status = status_of(after) | {"revision": after.revision}
        return after, status, whole_position(after), None if warning is None else warning.rule


def run_case(referee: Referee, game: str, case: Json) -> None:
    """Raises `CaseFailed`, or whatever the referee raises for a position or move it refuses."""
    state = referee.start(game, case["rules"], case["position"])
    for number, step in enumerate(case["steps"], 1):
        where = f"Step {number}, {step.get('move', 'the legal moves')}"
        if "legal" in step:
            _expect_moves(where, game, step["legal"], referee.legal(state))
        elif "refused" in step:
            rule = referee.refusal(state, step["move"], step.get("player"))
            expect(where, {"refused": step["refused"]}, refused=rule)
        else:
            state, status, position, warning = referee.apply(state, step["move"])
            wanted = {"warning": None} | {key: step[key] for key in step if key != "move"}
            expect(where, wanted, status=status, position=position, warning=warning)


def holds(game: str, case: Json) -> bool:
    try:
        run_case(EngineReferee(), game, case)
    except (CaseFailed, IllegalMove, InvalidArgument):
        return False
    return True


def expect(where: str, expected: Json, **actual: object) -> None:
    faults = [
        f"{path} should be {excerpt(wanted)}, not {excerpt(found)}"
        for path, wanted, found in mismatches(expected, actual)
    ]
    if faults:
        raise CaseFailed(f"{where}: {'; '.join(faults)}.")


def _expect_moves(where: str, game: str, expected: list[str], listed: list[str]) -> None:
    wanted, found = (Counter(_usual(game, move) for move in moves) for moves in (expected, listed))
    if wanted != found:
        missing, extra = (excerpt(list(moves)) for moves in (wanted - found, found - wanted))
        raise CaseFailed(f"{where}: missing {missing}, extra {extra}.")


def _usual(game: str, move: str) -> str:
    try:
        return str(find_game(game).move_from_notation(move))
    except IllegalMove:
        return move
