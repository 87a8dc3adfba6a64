"""Who may act and look in a game."""

from hmac import compare_digest
from typing import NamedTuple, Protocol

from cardrules.referee.moment import Moment
from cardrules_service.api.errors import CallError, Code
from cardrules_service.sealing.tokens import HASH_BYTES, hash_token


class Tokens(Protocol):
    """A request, as far as it says who is calling."""

    player_token: str
    host_token: str


class Access(NamedTuple):
    """What a seal holds besides the game. An open game has no hashes, and admits anyone."""

    # By player, in a row.
    player_hashes: bytes = b""
    host_hash: bytes = b""
    has_ledger: bool = False

    def admit_player(self, moment: Moment, player: int | None, tokens: Tokens) -> None:
        """Raises unless the caller is the host or that player; with None, any player."""
        if not self.player_hashes:
            return
        if player is not None:
            moment.checked_player(player)
        if self.is_host(tokens):
            return
        if not tokens.player_token:
            raise _token_required("the player's playerToken")
        owner = self._owner(tokens.player_token)
        if owner is None:
            raise _wrong_token("The playerToken is not one of this match.")
        if player is not None and owner != player:
            raise _wrong_token(
                f"The playerToken is not player {player}'s. "
                "`player`, when left out, means the player to act."
            )

    def admit_host(self, tokens: Tokens, what: str) -> None:
        if not self.player_hashes or self.is_host(tokens):
            return
        if self.host_hash and not tokens.player_token:
            raise _token_required(f"the hostToken, which {what} takes")
        raise self._host_only(what)

    def allow_revealing(self, moment: Moment, tokens: Tokens) -> None:
        if not self.player_hashes:
            return
        if not moment.finished:
            raise CallError(
                Code.PERMISSION_DENIED,
                "GAME_NOT_OVER",
                "revealAll is refused in a sealed game until the game is over.",
            )
        # Any player can resign a copy of the state, while the real game goes on.
        if moment.ended_by_resignation and not self.is_host(tokens):
            raise self._host_only("revealAll after a resignation")

    def is_host(self, tokens: Tokens) -> bool:
        """Raises for a `hostToken` that is given to a sealed game, and wrong."""
        if not tokens.host_token or not self.player_hashes:
            return False
        if not self.host_hash:
            raise _wrong_token("This match has no host, so it takes no hostToken.")
        if not compare_digest(self.host_hash, hash_token(tokens.host_token)):
            raise _wrong_token("The hostToken is not that of this match.")
        return True

    def _owner(self, token: str) -> int | None:
        presented, hashes = hash_token(token), self.player_hashes
        for player, start in enumerate(range(0, len(hashes), HASH_BYTES)):
            if compare_digest(hashes[start : start + HASH_BYTES], presented):
                return player
        return None

    def _host_only(self, what: str) -> CallError:
        remedy = "send the hostToken" if self.host_hash else "this match has none"
        return host_only(f"In a sealed game, {what} is for the host alone: {remedy}.")


OPEN = Access()


def host_only(message: str) -> CallError:
    return CallError(Code.PERMISSION_DENIED, "HOST_ONLY", message)


def _token_required(which: str) -> CallError:
    return CallError(Code.UNAUTHENTICATED, "TOKEN_REQUIRED", f"This game is sealed: send {which}.")


def _wrong_token(message: str) -> CallError:
    return CallError(Code.PERMISSION_DENIED, "WRONG_TOKEN", message)
