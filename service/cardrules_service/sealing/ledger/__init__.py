"""The ledger, which lets each state of a sealed game be moved on in one way only."""

import logging
from collections.abc import Callable
from hashlib import blake2b
from typing import TypeVar

from cardrules.referee.moment import Moment
from cardrules_service.api.errors import CallError, Code
from cardrules_service.sealing.ledger.breaker import Breaker
from cardrules_service.sealing.ledger.store import BadLedger, Store, Unreachable, Verdict

__all__ = ["LEDGER_REFUSALS", "BadLedger", "Ledger", "open_ledger"]

LEDGER_REFUSALS = ("STATE_ALREADY_USED", "NOT_IN_LEDGER", "LEDGER_UNAVAILABLE")
MOST_DAYS = 36_500
_SECONDS_A_DAY = 24 * 60 * 60
_DIGEST_BYTES = 16
_SERVER_SCHEMES = ("redis", "rediss", "redis+sentinel", "rediss+sentinel")

T = TypeVar("T")
logger = logging.getLogger(__name__)


class Ledger:
    """Its methods block, and raise `CallError`. With no store it is unavailable at once."""

    def __init__(self, store: Store | None) -> None:
        self._store = store
        self._breaker = Breaker()

    def begin(self, dealt: Moment) -> None:
        self._ask(lambda store: store.add(_name(dealt)))

    def record(self, after: Moment, entry: str) -> None:
        """Raises if any change but this one, as a record has it, was made to the state before."""
        name, digest = _name(after), _digest(after, entry)
        verdict = self._ask(lambda store: store.advance(name, after.revision, digest))
        if verdict is Verdict.ALREADY_USED:
            raise CallError(
                Code.ABORTED,
                "STATE_ALREADY_USED",
                "The game has already moved on from this state: use the newest one.",
            )
        if verdict is Verdict.NO_ENTRY:
            raise CallError(
                Code.FAILED_PRECONDITION,
                "NOT_IN_LEDGER",
                "The ledger has no entry for this match, so it cannot go on: it was idle for too "
                "long, or began under another ledger.",
            )

    def _ask(self, question: Callable[[Store], T]) -> T:
        store = self._store
        if store is None:
            raise _unavailable()
        try:
            return self._breaker.call(lambda: question(store))
        except Unreachable:
            raise _unavailable() from None


def _unavailable() -> CallError:
    message = "The ledger cannot be reached. Send the same call again shortly."
    return CallError(Code.UNAVAILABLE, "LEDGER_UNAVAILABLE", message)


def _name(moment: Moment) -> bytes:
    """Unlike the match's id, the secret of a sealed game is nothing that a caller can choose."""
    return _keyed(moment, "cardrules ledger name")


def _digest(moment: Moment, entry: str) -> bytes:
    return _keyed(moment, f"cardrules ledger change {moment.revision} {entry}")


def _keyed(moment: Moment, text: str) -> bytes:
    """A plain hash would let a reader of the ledger find a hidden move by trying each."""
    return blake2b(text.encode(), key=moment.match.secret, digest_size=_DIGEST_BYTES).digest()


def open_ledger(url: str, days: float, replicas: int = 0, allow_eviction: bool = False) -> Ledger:
    """Raises `BadLedger`. It keeps no connection, so it may be called before a fork."""
    if not 0 < days <= MOST_DAYS:
        raise BadLedger(f"its days must be more than 0 and at most {MOST_DAYS}")
    scheme, _, rest = url.strip().partition(":")
    scheme, seconds = scheme.lower().replace("valkey", "redis"), days * _SECONDS_A_DAY
    store: Store
    if scheme == "sqlite":
        from cardrules_service.sealing.ledger.sqlite import SqliteStore

        if replicas:
            raise BadLedger("a file has no replicas, so leave out --ledger-replicas")
        store = SqliteStore(rest, seconds)
    elif scheme in _SERVER_SCHEMES and rest.startswith("//"):
        from cardrules_service.sealing.ledger.valkey import ValkeyStore

        store = ValkeyStore(f"{scheme}:{rest}", seconds, replicas, allow_eviction)
    else:
        raise BadLedger("it must be sqlite:FILE, redis://HOST:PORT, or rediss://HOST:PORT for TLS")
    try:
        store.check()
    except Unreachable as error:
        logger.warning("Starting without an answer from the ledger: %s", error)
    return Ledger(store)
