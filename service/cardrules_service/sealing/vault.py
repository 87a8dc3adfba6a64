"""Opening the state of a request and closing the state of a response, sealed or not.

Inside the seal, by its version:

    0x81    players | their tokens' hashes | the open state
    0x82    players | their tokens' hashes | flags | the host's hash, if any | the open state

A game with no host and no ledger is written as 0x81, so that replicas of the first release can go
on reading it during an upgrade.
"""

from typing import TYPE_CHECKING

from cardrules import InvalidArgument
from cardrules.referee.moment import Moment, load
from cardrules.referee.state_format import FIRST_SEALED_VERSION
from cardrules_service.api.errors import CallError, Code
from cardrules_service.sealing.access import OPEN, Access
from cardrules_service.sealing.ledger import Ledger
from cardrules_service.sealing.tokens import HASH_BYTES

if TYPE_CHECKING:
    from cardrules_service.sealing.keys import Keyring

_PLAYERS_ONLY = FIRST_SEALED_VERSION
_WITH_FLAGS = FIRST_SEALED_VERSION + 1
# The engine leaves the versions up to this one to seals.
_LAST_VERSION = 0x8F
_HAS_HOST, _HAS_LEDGER = 1, 2


class Vault:
    no_key_message = (
        "Sealed games need a key, and this service has none. "
        "Make one with `cardrules keygen`, and start the service with CARDRULES_KEYS set."
    )

    def __init__(
        self,
        keyring: "Keyring | None" = None,
        require_sealed: bool = False,
        ledger: Ledger | None = None,
    ) -> None:
        self._keyring = keyring
        self._require_sealed = require_sealed
        self.ledger = ledger

    @property
    def takes_open_games(self) -> bool:
        return not self._require_sealed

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

    def open(self, state: bytes) -> tuple[Moment, Access]:
        if not state or not FIRST_SEALED_VERSION <= state[0] <= _LAST_VERSION:
            if state:
                self.allow(sealed=False)
            return load(state), OPEN
        if state[0] > _WITH_FLAGS:
            raise _too_new()
        contents = self._keys().unseal(state)
        end = 1 + contents[0] * HASH_BYTES
        player_hashes = contents[1:end]
        if state[0] == _PLAYERS_ONLY:
            return load(contents[end:]), Access(player_hashes)
        flags, host_start = contents[end], end + 1
        if flags & ~(_HAS_HOST | _HAS_LEDGER):
            raise _too_new()
        end = host_start + (HASH_BYTES if flags & _HAS_HOST else 0)
        access = Access(player_hashes, contents[host_start:end], bool(flags & _HAS_LEDGER))
        return load(contents[end:]), access

    def close(self, moment: Moment, access: Access) -> bytes:
        if not access.player_hashes:
            return moment.dump()
        players = bytes([moment.players]) + access.player_hashes
        flags = (_HAS_HOST if access.host_hash else 0) | (_HAS_LEDGER if access.has_ledger else 0)
        if not flags:
            return self._keys().seal(_PLAYERS_ONLY, players + moment.dump())
        return self._keys().seal(
            _WITH_FLAGS, players + bytes([flags]) + access.host_hash + moment.dump()
        )

    def required_ledger(self) -> Ledger:
        """For a change to a game that began under one."""
        if self.ledger is None:
            raise CallError(
                Code.FAILED_PRECONDITION,
                "LEDGER_REQUIRED",
                "This game began under a ledger and moves only under it, and this service has "
                "none: start it with --ledger.",
            )
        return self.ledger

    def with_ledger_given_up(self) -> "Vault":
        """For the rest of a batch, whose calls would otherwise each wait for it in vain."""
        return Vault(self._keyring, self._require_sealed, Ledger(None))

    def _keys(self) -> "Keyring":
        if self._keyring is None:
            raise CallError(Code.FAILED_PRECONDITION, "NO_KEY", self.no_key_message)
        return self._keyring


def _too_new() -> InvalidArgument:
    return InvalidArgument("state", "is damaged, or was sealed by a newer release")
