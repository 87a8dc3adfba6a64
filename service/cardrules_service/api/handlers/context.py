"""What a handler knows of a call besides its request."""

from typing import Protocol

from cardrules_service.api.language import choose_language
from cardrules_service.sealing.vault import Table, Vault


class PlayersRequest(Protocol):
    """A request that carries a state, for one player."""

    state: bytes
    player: int
    player_token: str

    def HasField(self, field_name: str, /) -> bool: ...


class Context:
    """`game` is filled in once the handler learns it, for metrics and logs."""

    __slots__ = ("game", "preference", "vault")

    def __init__(self, vault: Vault, accept_language: str) -> None:
        self.vault = vault
        self.preference = accept_language
        self.game = ""

    @property
    def language(self) -> str:
        return choose_language(self.preference)

    def prefer(self, language: str) -> str:
        """The language to use. A request's own comes before the `Accept-Language` header."""
        if language:
            self.preference = language
        return self.language

    def open(self, state: bytes) -> Table:
        table = self.vault.open(state)
        self.game = table.game.game
        return table

    def open_for_mover(self, request: PlayersRequest) -> tuple[Table, int | None]:
        """The table and who is at it. That is None only when the game is over."""
        table = self.open(request.state)
        player = named_player(request)
        if player is None and (to_act := table.game.players_to_act):
            player = to_act[0]
        table.admit(player, request.player_token)
        return table, player


def named_player(request: PlayersRequest) -> int | None:
    return request.player if request.HasField("player") else None
