"""Opening the state of a request and closing the state of a response, sealed or not."""

import cardrules
from cardrules import Game
from cardrules.core.fields import whole_number
from cardrules_service.api.errors import CallError, Code
from cardrules_service.sealing.keys import SEALED_MARK, Keyring
from cardrules_service.sealing.tokens import HASH_BYTES, token_owner


class Table:
    """A game, and who may sit at it. An open game has no token hashes and admits anyone."""

    __slots__ = ("game", "token_hashes")

    def __init__(self, game: Game, token_hashes: bytes) -> None:
        self.game = game
        self.token_hashes = token_hashes

    def admit(self, player: int | None, token: str) -> None:
        """Raises unless the token is the player's, or any player's when `player` is None."""
        if not self.token_hashes:
            return
        if player is not None:
            whole_number(player, "player", 0, self.game.players - 1)
        if not token:
            raise CallError(
                Code.UNAUTHENTICATED,
                "TOKEN_REQUIRED",
                "This game is sealed: send the player's playerToken.",
            )
        owner = token_owner(self.token_hashes, token)
        if owner is None:
            raise _wrong_token("The playerToken is not one of this match.")
        if player is not None and owner != player:
            raise _wrong_token(
                f"The playerToken is not player {player}'s. "
                "`player`, when left out, means the player to act."
            )

    def allow_revealing(self) -> None:
        if self.token_hashes and not self.game.finished:
            raise CallError(
                Code.PERMISSION_DENIED,
                "GAME_NOT_OVER",
                "revealAll is refused in a sealed game until the game is over.",
            )


def _wrong_token(message: str) -> CallError:
    return CallError(Code.PERMISSION_DENIED, "WRONG_TOKEN", message)


class Vault:
    """Inside the seal are the number of players, their token hashes, and the open state."""

    def __init__(self, keyring: Keyring | None = None, require_sealed: bool = False) -> None:
        self._keyring = keyring
        self._require_sealed = require_sealed

    def allow(self, sealed: bool) -> None:
        """Raises unless this service takes games of that sort."""
        if sealed:
            self._keys()
        elif self._require_sealed:
            raise CallError(
                Code.FAILED_PRECONDITION,
                "SEALED_REQUIRED",
                "This service takes sealed games only: start one with sealed set to true.",
            )

    def open(self, state: bytes) -> Table:
        if not state.startswith(SEALED_MARK):
            if state:
                self.allow(sealed=False)
            return Table(cardrules.load(state), b"")
        contents = self._keys().unseal(state)
        end_of_hashes = 1 + contents[0] * HASH_BYTES
        return Table(cardrules.load(contents[end_of_hashes:]), contents[1:end_of_hashes])

    def close(self, game: Game, token_hashes: bytes) -> bytes:
        if not token_hashes:
            return game.dump()
        return self._keys().seal(bytes([game.players]) + token_hashes + game.dump())

    def _keys(self) -> Keyring:
        if self._keyring is None:
            raise CallError(
                Code.FAILED_PRECONDITION,
                "NO_KEY",
                "Sealed games need a key, and this service has none. "
                "Make one with `cardrules keygen`, and start the service with CARDRULES_KEYS set.",
            )
        return self._keyring
