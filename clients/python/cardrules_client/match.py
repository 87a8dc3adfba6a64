from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from cardrules.v1 import service_pb2 as api
from cardrules.v1.games_pb2 import Move
from cardrules.v1.service_pb2_grpc import RulesServiceStub


@dataclass
class Match:
    """Carries one game's state, and a sealed game's tokens, from call to call."""

    referee: RulesServiceStub = field(repr=False)
    state: bytes = field(repr=False)
    status: api.Status
    player_tokens: Sequence[str] = field(default=(), repr=False)

    @classmethod
    def start(cls, referee: RulesServiceStub, request: api.NewGameRequest) -> Self:
        started = referee.NewGame(request)
        return cls(referee, started.state, started.status, tuple(started.player_tokens))

    def legal_moves(self) -> list[Move]:
        """The moves of the player to act."""
        player = self._mover()
        request = api.LegalMovesRequest(
            state=self.state, player=player, player_token=self._token(player)
        )
        return list(self.referee.LegalMoves(request).moves)

    def apply(self, move: Move) -> api.ApplyMoveResponse:
        """Moves for the player to act. A refusal leaves the match as it was."""
        player = self._mover()
        request = api.ApplyMoveRequest(
            state=self.state, player=player, player_token=self._token(player), move=move
        )
        after = self.referee.ApplyMove(request)
        self.state, self.status = after.state, after.status
        return after

    def view(self, player: int | None = None) -> api.GetViewResponse:
        """What a player sees, or with no player, a spectator."""
        request = api.GetViewRequest(
            state=self.state, player=player, player_token=self._token(player)
        )
        return self.referee.GetView(request)

    def _mover(self) -> int:
        # Once the game is over nobody is to act, and any player gets the same answer.
        return next(iter(self.status.players_to_act), 0)

    def _token(self, player: int | None) -> str:
        if player is None or not 0 <= player < len(self.player_tokens):
            return ""
        return self.player_tokens[player]
