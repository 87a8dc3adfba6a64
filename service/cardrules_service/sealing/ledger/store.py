"""What a ledger needs of a database."""

import threading
from enum import IntEnum
from time import monotonic
from typing import Protocol

# How long one attempt may wait for the database.
PATIENCE_SECONDS = 2


class BadLedger(ValueError):
    """The ledger cannot be set up. The message never holds a password."""


class Unreachable(Exception):
    """The database gave no answer. It may have made the change all the same."""


class Verdict(IntEnum):
    NO_ENTRY = 0
    ACCEPTED = 1
    ALREADY_USED = 2


class Store(Protocol):
    """An entry is a match's newest revision, and the digest of the call that led there.

    Its methods block, are safe in any thread and after a fork, and raise `Unreachable`.
    """

    def check(self) -> None:
        """Raises `BadLedger` if the database is not fit to be a ledger. Keeps no connection."""

    def add(self, name: bytes) -> None:
        """Makes an entry at revision 0."""

    def advance(self, name: bytes, revision: int, digest: bytes) -> Verdict:
        """In one step, sets the entry if it is behind `revision`, or is just this already.

        An entry more than one behind is from a database that lost its last writes. Only an
        accepted call gives out a state, so the caller's is the truer one.
        """


class Turn:
    """A lock. If its holder finds the database unreachable, those who waited do not try too."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._failed_at = 0.0
        self._cause = ""

    def __enter__(self) -> None:
        asked_at = monotonic()
        self._lock.acquire()
        if self._failed_at > asked_at:
            self._lock.release()
            raise Unreachable(self._cause)

    def __exit__(self, _kind: object, error: BaseException | None, _stack: object) -> None:
        if error is not None:
            self._failed_at, self._cause = monotonic(), str(error)
        self._lock.release()
