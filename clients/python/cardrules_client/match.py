from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self, TypedDict, TypeVar

from cardrules.v1 import service_pb2 as api
from cardrules.v1.common_pb2 import CarryOver
from cardrules.v1.games_pb2 import Move
from cardrules.v1.record_pb2 import GameRecord
from cardrules.v1.service_pb2_grpc import RulesServiceStub

_After = TypeVar("_After", api.ApplyMoveResponse, api.ResignResponse, api.TimeOutResponse)


class _SharedFields(TypedDict):
    state: bytes
    player: int | None
    player_token: str
    host_token: str
    explain: bool
    with_scene: bool
    player_names: Sequence[str]
    language: str


@dataclass
class Match:
    """Carries one game's state, and a sealed game's tokens, from call to call.

    A refusal leaves it as it was. It is not safe for concurrent use.
    """

    referee: RulesServiceStub = field(repr=False)
    state: bytes = field(repr=False)
    status: api.Status
    player_tokens: Sequence[str] = field(default=(), repr=False)
    host_token: str = field(default="", repr=False)
    commitment: str = ""
    """What to show the players at the start, so that they can check the record at the end."""
    setup: api.NewGameRequest = field(default_factory=api.NewGameRequest, repr=False)
    """What began the game. Its explain, player_names, language, with_views and with_scene stay."""
    moves: list[str] = field(default_factory=list, repr=False)
    """The record's moves so far. They can name hidden cards."""
    opening: api.NewGameResponse | None = field(default=None, repr=False)
    """The answer to `start`, with the deal's events and views."""

    @classmethod
    def start(cls, referee: RulesServiceStub, request: api.NewGameRequest) -> Self:
        opening = referee.NewGame(request)
        match = cls(referee, opening.state, opening.status, tuple(opening.player_tokens))
        match.host_token, match.commitment = opening.host_token, opening.commitment
        match.setup.CopyFrom(request)
        match.opening = opening
        return match

    def legal_moves(self, player: int | None = None) -> list[Move]:
        """A player's moves. Default: those of the first player to act."""
        request = api.LegalMovesRequest(**self._as(self._mover(player)))
        return list(self.referee.LegalMoves(request).moves)

    def apply(self, move: Move, player: int | None = None) -> api.ApplyMoveResponse:
        """Moves for a player. Name them, and a double tap cannot move for the next player too."""
        views = self.setup.with_views
        fields = self._as(self._mover(player), host=views)
        request = api.ApplyMoveRequest(move=move, with_views=views, **fields)
        return self._follow(self.referee.ApplyMove(request))

    def resign(self, player: int) -> api.ResignResponse:
        """Gives up the match for a player, in turn or not."""
        views = self.setup.with_views
        request = api.ResignRequest(with_views=views, **self._as(player, host=views))
        return self._follow(self.referee.Resign(request))

    def time_out(self, player: int | None = None) -> api.TimeOutResponse:
        """Ends a player's turn with passive moves, or with no player, everyone's who is to act."""
        views = self.setup.with_views
        fields = self._as(player, host=views or player is None)
        return self._follow(self.referee.TimeOut(api.TimeOutRequest(with_views=views, **fields)))

    def view(self, player: int | None = None) -> api.GetViewResponse:
        """What a player sees, or with no player, a spectator."""
        return self.referee.GetView(api.GetViewRequest(**self._as(player)))

    def views(self) -> api.GetViewResponse:
        """Every player's view and moves, and the spectator's view."""
        request = api.GetViewRequest(with_views=True, **self._as(None, host=True))
        return self.referee.GetView(request)

    def record(self) -> GameRecord:
        """The record of a finished game, which anyone can check against the commitment."""
        if not self.status.finished:
            raise RuntimeError("A game has no record until it is over.")
        if len(self.moves) != self.status.revision:
            raise RuntimeError("This match did not see every move.")
        request = api.GetViewRequest(reveal_all=True, **self._as(None, host=True))
        shown, setup = self.referee.GetView(request), self.setup
        return GameRecord(
            version=2,
            game=self.status.game,
            match_id=self.status.match_id,
            players=len(self.status.scores),
            rules=shown.rules,
            secret=shown.secret,
            commitment=shown.commitment,
            position=setup.position if setup.HasField("position") else None,
            carry_over=setup.carry_over if setup.HasField("carry_over") else None,
            moves=self.moves,
        )

    def carry_over(self, seats: Sequence[int]) -> CarryOver | None:
        """What a next table takes over. None before the end, and for a game of one deal.

        `seats` has each of its players' numbers here, or -1 for a newcomer.
        """
        view = self.view()
        if not view.HasField("carry_over"):
            return None
        scores = dict(enumerate(view.carry_over.scores))
        return CarryOver(
            scores=[scores.get(player, 0) for player in seats],
            previous_order=[seats.index(p) for p in view.carry_over.previous_order if p in seats],
            deals_played=view.carry_over.deals_played or None,
        )

    def _follow(self, after: _After) -> _After:
        self.state, self.status = after.state, after.status
        if after.record_entry:
            self.moves.append(after.record_entry)
        return after

    def _mover(self, player: int | None) -> int:
        # Once the game is over nobody is to act, and any player gets the same answer.
        return next(iter(self.status.players_to_act), 0) if player is None else player

    def _as(self, player: int | None, *, host: bool = False) -> _SharedFields:
        """The host stands in for a player whose token is not here. A spectator needs neither."""
        own = ""
        if not host and player is not None and 0 <= player < len(self.player_tokens):
            own = self.player_tokens[player]
        return {
            "state": self.state,
            "player": player,
            "player_token": own,
            "host_token": self.host_token if host or (player is not None and not own) else "",
            "explain": self.setup.explain,
            "with_scene": self.setup.with_scene,
            "player_names": self.setup.player_names,
            "language": self.setup.language,
        }
