"""A running copy of this API, as an adapter and as a referee for the suite's cases."""

from typing import Any, Protocol

from cardrules.registry import find_game
from cardrules_conformance.basics import CannotCheck, Json, excerpt
from cardrules_conformance.cases import CaseFailed, expect


class Refused(CaseFailed):
    """The service answered a call with an error of the rules, or of the request."""

    def __init__(self, call: str, status: str, reason: str, message: str) -> None:
        super().__init__(f"{call} gave {excerpt(f'{status} {reason}: {message}')}")
        self.status, self.reason = status, reason


class Port(Protocol):
    def call(self, name: str, request: Json) -> Json:
        """ProtoJSON in and out. Raises `Refused` or `CannotCheck`."""

    def close(self) -> None: ...


class Target:
    def __init__(self, port: Port) -> None:
        self._port = port
        self._latest: tuple[list[object], str] | None = None

    def ask(self, message: Json) -> Json:
        start = [message["game"], message["rules"], message["position"]]
        try:
            if self._latest is None or self._latest[0] != start:
                self._latest = start, self.start(*start)
            if message["ask"] == "legal":
                return {"legal": self.legal(self._latest[1])}
            _, status, position, _ = self.apply(self._latest[1], message["move"])
        except Refused as refusal:
            return {"refused": str(refusal)}
        # A later release may have added fields.
        known = find_game(message["game"]).position_fields
        return {"position": {k: v for k, v in position.items() if k in known}, "status": status}

    def close(self) -> None:
        self._latest = None
        self._port.close()

    def start(self, game: str, rules: Json, position: Json, preset: str | None = None) -> str:
        key = find_game(game).listing.json_name
        request = {"game": game, "rules": {key: rules}, "position": {key: position}, "seed": "0"}
        request |= _given(preset=preset)
        return str(_part(self._port.call("NewGame", request), "state", str))

    def deal(self, game: str, players: int, rules: Json, seed: str) -> Json:
        key = find_game(game).listing.json_name
        request = {"game": game, "players": players, "rules": {key: rules}, "seed": seed}
        started = self._port.call("NewGame", request)
        return {
            "matchId": _part(started, "status", dict).get("matchId"),
            "position": self._position(_part(started, "state", str)),
        }

    def legal(self, state: str, player: int | None = None) -> list[str]:
        request = _given(state=state, player=player)
        moves = _part(self._port.call("LegalMoves", request), "moves", list)
        return [_part(move, "notation", str) for move in moves]

    def refusal(self, state: str, move: str, player: int | None = None) -> str | None:
        """`ValidateMove` and `ApplyMove` must agree."""
        request = _given(state=state, move={"notation": move}, player=player)
        verdict = self._port.call("ValidateMove", request)
        if _part(verdict, "legal", bool):
            return None
        rule: str = _part(_part(verdict, "violation", dict), "rule", str)
        try:
            self._port.call("ApplyMove", request)
        except Refused as error:
            status = "INVALID_ARGUMENT" if rule == "UNREADABLE_MOVE" else "FAILED_PRECONDITION"
            wanted = {"status": status, "reason": rule}
            expect(f"ApplyMove of {move}", wanted, status=error.status, reason=error.reason)
            return rule
        raise CaseFailed(f"ApplyMove accepts {move}, which ValidateMove refuses.")

    def apply(
        self, state: str, move: str, player: int | None = None
    ) -> tuple[str, Json, Json, str | None]:
        request = _given(state=state, move={"notation": move}, player=player)
        after = self._port.call("ApplyMove", request)
        warning = _part(after["warning"], "rule", str) if after.get("warning") else None
        state = _part(after, "state", str)
        return state, _part(after, "status", dict), self._position(state), warning

    def absent(self, state: str, call: str, player: int) -> tuple[str, Json, Json] | str:
        try:
            after = self._port.call(call[0].upper() + call[1:], _given(state=state, player=player))
        except Refused as refusal:
            return refusal.reason
        state = _part(after, "state", str)
        return state, _part(after, "status", dict), self._position(state)

    def _position(self, state: str) -> Json:
        view = self._port.call("GetView", {"state": state, "revealAll": True})
        by_game = _part(view, "position", dict)
        position: Json = _part(by_game, next(iter(by_game), "a game"), dict)
        return position


def _given(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None}


def _part(response: object, name: str, kind: type) -> Any:
    value = response.get(name) if isinstance(response, dict) else None
    if not isinstance(value, kind):
        raise CannotCheck(f"The target's response lacks {excerpt(name)}: {excerpt(response)}")
    return value
