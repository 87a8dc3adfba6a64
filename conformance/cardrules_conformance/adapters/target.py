"""A running copy of this API, as an adapter and as a referee for the suite's cases."""

from typing import Any, Protocol

from cardrules.core.listing import EXTRA
from cardrules_conformance.cases import CaseFailed, expect
from cardrules_conformance.common import CannotCheck, Json
from cardrules_conformance.engine import CARD_EFFECTS, games, position_fields
from cardrules_conformance.scope import EDITIONS, FIRST_EDITION, Scope
from cardrules_conformance.text import excerpt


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
        self._is_first_release = True
        self._editions: dict[str, int] = {}

    def ask(self, message: Json) -> Json:
        try:
            return self._answer(message)
        except Refused as refusal:
            return {"refused": str(refusal)}

    def _answer(self, message: Json) -> Json:
        game, rules, player = message["game"], message["rules"], message.get("player")
        if "position" not in message:
            players = len(message["dealt"]["hands"])
            return self._outcome(game, *self.deal(game, players, rules, message["seed"]))
        # A copy of the API cannot be told how cards fell, but the same seed makes them fall so.
        seed = message.get("seed", "0")
        asked = [game, rules, message["position"], seed]
        if self._latest is None or self._latest[0] != asked:
            self._latest = asked, self.start(game, rules, message["position"], seed=seed)
        state = self._latest[1]
        if message["ask"] == "legal":
            legal = self.legal(state, player)
            return {"legal": legal, "edition": self._edition_of(game), "deals": True}
        if message["ask"] == "validate":
            rule = self._verdict(
                _given(state=state, move={"notation": message["move"]}, player=player)
            )
            return {"legal": rule is None, "rule": rule}
        _, status, position, _ = self.apply(state, message["move"], player)
        return self._outcome(game, status, position)

    def _edition_of(self, game: str) -> int:
        """The latest edition whose options the target lists, and so is ready to be asked about."""
        if self._is_first_release:
            return FIRST_EDITION
        if game not in self._editions:
            listings = _part(self._port.call("ListGames", {}), "games", list)
            ours = [each for each in listings if _part(each, "id", str) == game]
            listed = {_part(o, "name", str) for each in ours for o in _part(each, "options", list)}
            listed |= {CARD_EFFECTS for each in ours if each.get("cardEffects")}
            scopes = [Scope(game, (), edition=edition) for edition in EDITIONS]
            known = [each.edition for each in scopes if {o.name for o in each.options} <= listed]
            self._editions[game] = max(known, default=FIRST_EDITION)
        return self._editions[game]

    def _outcome(self, game: str, status: Json, position: Json) -> Json:
        """An earlier release has no reason for an ending, and a later one may have more fields."""
        if self._is_first_release:
            status.pop("endReason", None)
        known = {name: value for name, value in position.items() if name in position_fields(game)}
        return {"position": known, "status": status}

    def close(self) -> None:
        self._latest = None
        self._port.close()

    def start(
        self, game: str, rules: Json, position: Json, preset: str | None = None, seed: str = "0"
    ) -> str:
        own = {name: value for name, value in position.items() if name != EXTRA}
        wrapped = _given(**{games()[game].json_name: own, EXTRA: position.get(EXTRA)})
        request = {"game": game, "rules": _wrapped(game, rules), "position": wrapped, "seed": seed}
        started = self._port.call("NewGame", request | _given(preset=preset))
        # Only the first release gives no commitment.
        self._is_first_release = not started.get("commitment")
        return str(_part(started, "state", str))

    def deal(self, game: str, players: int, rules: Json, seed: str) -> tuple[Json, Json]:
        """The status and the whole position of a new game."""
        request = {"game": game, "players": players, "rules": _wrapped(game, rules), "seed": seed}
        started = self._port.call("NewGame", request)
        return _part(started, "status", dict), self._position(_part(started, "state", str))

    def legal(self, state: str, player: int | None = None) -> list[str]:
        request = _given(state=state, player=player)
        moves = _part(self._port.call("LegalMoves", request), "moves", list)
        return [_part(move, "notation", str) for move in moves]

    def refusal(self, state: str, move: str, player: int | None = None) -> str | None:
        """`ValidateMove` and `ApplyMove` must agree."""
        request = _given(state=state, move={"notation": move}, player=player)
        rule = self._verdict(request)
        if rule is None:
            return None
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

    def _verdict(self, request: Json) -> str | None:
        verdict = self._port.call("ValidateMove", request)
        if _part(verdict, "legal", bool):
            return None
        return str(_part(_part(verdict, "violation", dict), "rule", str))

    def _position(self, state: str) -> Json:
        view = self._port.call("GetView", {"state": state, "revealAll": True})
        by_game = _part(view, "position", dict)
        key = next((key for key in by_game if key != EXTRA), "a game")
        position: Json = _part(by_game, key, dict)
        return position | _given(**{EXTRA: by_game.get(EXTRA)})


def _wrapped(game: str, rules: Json) -> Json:
    """As the message `Rules`, where a package's house rules lie beside the game's own."""
    info = games()[game]
    extra = {o.json_name: rules[o.json_name] for o in info.extra_options if o.json_name in rules}
    own = {name: value for name, value in rules.items() if name not in extra}
    return _given(**{info.json_name: own, EXTRA: extra or None})


def _given(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None}


def _part(response: object, name: str, kind: type) -> Any:
    value = response.get(name) if isinstance(response, dict) else None
    if not isinstance(value, kind):
        raise CannotCheck(f"The target's response lacks {excerpt(name)}: {excerpt(response)}")
    return value
