"""Running a case of the suite against a referee: this engine, or a copy of the API."""

from collections import Counter
from typing import Any, Protocol

from cardrules import Game, IllegalMove, InvalidArgument
from cardrules_conformance.common import Json
from cardrules_conformance.comparing import mismatches
from cardrules_conformance.engine import set_up, status_of, usual_notation, whole_position
from cardrules_conformance.text import excerpt

# The keys of the steps that are calls of their own, and not moves. Each holds a player.
ABSENCES = ("resign", "timeOut")
ANY_RULE = "*"


class CaseFailed(Exception):
    """A referee did not do what the suite says."""


class Referee(Protocol):
    """`player` left out means the first player to act."""

    def start(self, game: str, rules: Json, position: Json, preset: str | None = None) -> Any:
        """The state that the other methods take."""

    def legal(self, state: Any, player: int | None = None) -> list[str]: ...

    def refusal(self, state: Any, move: str, player: int | None = None) -> str | None:
        """The rule that refuses the move, if any."""

    def apply(
        self, state: Any, move: str, player: int | None = None
    ) -> tuple[Any, Json, Json, str | None]:
        """The next state, its status and whole position, and the rule of the move's warning."""

    def absent(self, state: Any, call: str, player: int) -> tuple[Any, Json, Json] | str:
        """After one of `ABSENCES`: the state, status and whole position; or the refusal's rule."""


class EngineReferee:
    def start(self, game: str, rules: Json, position: Json, preset: str | None = None) -> Game:
        return set_up(game, rules, position, preset)

    def legal(self, state: Game, player: int | None = None) -> list[str]:
        return [str(move) for move in state.legal_moves(player)]

    def refusal(self, state: Game, move: str, player: int | None = None) -> str | None:
        violation = state.validate(move, player)
        return None if violation is None else violation.rule

    def apply(
        self, state: Game, move: str, player: int | None = None
    ) -> tuple[Game, Json, Json, str | None]:
        after, warning = state.apply(move, player), state.warning(move, player=player)
        return *_described(after), None if warning is None else warning.rule

    def absent(self, state: Game, call: str, player: int) -> tuple[Game, Json, Json] | str:
        try:
            return _described(state.resign(player) if call == "resign" else state.time_out(player))
        except IllegalMove as refusal:
            return refusal.rule


def _described(game: Game) -> tuple[Game, Json, Json]:
    status = status_of(game) | {"revision": game.revision, "resigned": game.resigned}
    return game, status, whole_position(game)


def run_case(referee: Referee, game: str, case: Json) -> None:
    """Raises `CaseFailed`, or whatever the referee raises for a position or move it refuses."""
    state = referee.start(game, case["rules"], case["position"], case.get("preset"))
    for number, step in enumerate(case["steps"], 1):
        call = next((call for call in ABSENCES if call in step), None)
        where = f"Step {number}, {step.get('move', call or 'the legal moves')}"
        player = step.get("player")
        results = {key: step[key] for key in ("status", "position") if key in step}
        if "legal" in step:
            _expect_moves(where, game, step["legal"], referee.legal(state, player))
        elif call is not None:
            answer = referee.absent(state, call, step[call])
            _expect_refusal(where, step.get("refused"), answer if isinstance(answer, str) else None)
            if not isinstance(answer, str):
                state, status, position = answer
                expect(where, results, status=status, position=position)
        elif "refused" in step:
            rule = referee.refusal(state, step["move"], player)
            _expect_refusal(where, step["refused"], rule)
        else:
            state, status, position, warning = referee.apply(state, step["move"], player)
            results["warning"] = step.get("warning")
            expect(where, results, status=status, position=position, warning=warning)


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


def _expect_refusal(where: str, wanted: str | None, rule: str | None) -> None:
    if wanted != ANY_RULE or rule is None:
        expect(where, {"refused": wanted}, refused=rule)


def _expect_moves(where: str, game: str, expected: list[str], listed: list[str]) -> None:
    wanted, found = (Counter(_usual(game, move) for move in moves) for moves in (expected, listed))
    if wanted != found:
        missing, extra = (excerpt(list(moves)) for moves in (wanted - found, found - wanted))
        raise CaseFailed(f"{where}: missing {missing}, extra {extra}.")


def _usual(game: str, move: str) -> str:
    try:
        return usual_notation(game, move)
    except IllegalMove:
        return move
