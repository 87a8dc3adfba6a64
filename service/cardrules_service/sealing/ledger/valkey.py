"""A ledger in Valkey or Redis, which replicas share."""

import logging
from collections.abc import Callable
from contextlib import closing, suppress
from time import monotonic
from typing import TypeVar

from redis import Redis, RedisError
from redis.commands.core import Script
from redis.exceptions import RedisClusterException

from cardrules_service.sealing.ledger.store import (
    PATIENCE_SECONDS,
    BadLedger,
    Turn,
    Unreachable,
    Verdict,
)
from cardrules_service.sealing.ledger.valkey_clients import (
    Address,
    Client,
    eviction_policy,
    primaries,
    primary_for,
)

KEY_PREFIX = "cardrules:ledger:"
# A value is `revision:digest`. The script returns a `Verdict`. Before it refuses, it makes a write
# that changes nothing, so that a replica, whose entry may be stale, fails and gives no verdict.
_ADVANCE = b"""
local entry = redis.call('GET', KEYS[1])
local wanted = ARGV[1] .. ':' .. ARGV[2]
if entry == wanted or entry and tonumber(string.match(entry, '^%d+')) < tonumber(ARGV[1]) then
  redis.call('SET', KEYS[1], wanted, 'PX', ARGV[3])
  return 1
end
redis.call('SET', KEYS[1], '', entry and 'NX' or 'XX')
return entry and 2 or 0
"""
_FAILURES = (RedisError, RedisClusterException, OSError)
# After a failure that took longer, the call has no time left for a second try.
_QUICK_FAILURE_SECONDS = PATIENCE_SECONDS / 4
_REPLICATION_MS = PATIENCE_SECONDS * 1000 // 2

T = TypeVar("T")
logger = logging.getLogger(__name__)


class ValkeyStore:
    """Each write is answered only once that many `replicas` of the server have it."""

    def __init__(
        self, url: str, lifetime_seconds: float, replicas: int = 0, allow_eviction: bool = False
    ) -> None:
        self._address = Address(url)
        self._lifetime_ms = max(1, round(lifetime_seconds * 1000))
        self._replicas = replicas
        self._knows_of_eviction = allow_eviction
        self._connecting = Turn()
        self._client: Client | None = None
        self._advance = Script(Redis(), _ADVANCE)

    def check(self) -> None:
        try:
            with closing(self._address.connect(is_hurried=True)) as client:
                policy = eviction_policy(client)
        except _FAILURES as error:
            raise Unreachable(error) from None
        if policy and not self._knows_of_eviction:
            raise BadLedger(_evicts(policy))

    def add(self, name: bytes) -> None:
        key = KEY_PREFIX + name.hex()
        self._write(key, lambda client: client.set(key, "0:", px=self._lifetime_ms))

    def advance(self, name: bytes, revision: int, digest: bytes) -> Verdict:
        key, values = KEY_PREFIX + name.hex(), (revision, digest.hex(), self._lifetime_ms)
        verdict = Verdict(self._write(key, lambda client: self._advance([key], values, client)))
        if verdict is Verdict.NO_ENTRY:
            self._warn_of_eviction()
        return verdict

    def _write(self, key: str, command: Callable[[Client], T]) -> T:
        """Every command here can be repeated, so a failover often costs the caller nothing."""
        started = monotonic()
        try:
            return self._attempt(key, command)
        except Unreachable:
            if monotonic() - started > _QUICK_FAILURE_SECONDS:
                raise
        return self._attempt(key, command)

    def _attempt(self, key: str, command: Callable[[Client], T]) -> T:
        try:
            client = self._client or self._connect()
            if not self._replicas:
                return command(client)
            # WAIT is about the writes of its own connection.
            with primary_for(client, key).client() as connection:
                answer = command(connection)
                if (count := connection.wait(self._replicas, _REPLICATION_MS)) < self._replicas:
                    raise Unreachable(f"only {count} of {self._replicas} replicas have the write")
                return answer
        except (*_FAILURES, BadLedger, Unreachable) as error:
            # Whatever went wrong, the address may lead to another server by now.
            for server in primaries(self._client) if self._client else ():
                server.connection_pool.disconnect(inuse_connections=False)
            raise Unreachable(error) from None

    def _connect(self) -> Client:
        with self._connecting:
            if self._client is None:
                self._client = self._address.connect()
                self._warn_of_eviction()
            return self._client

    def _warn_of_eviction(self) -> None:
        """Once serving, to refuse the server would stop every match for fear of losing some."""
        with suppress(*_FAILURES):
            if self._knows_of_eviction or self._client is None:
                return
            if policy := eviction_policy(self._client):
                self._knows_of_eviction = True
                logger.error("The ledger can lose matches: %s.", _evicts(policy))


def _evicts(policy: str) -> str:
    return (
        f"its server has maxmemory-policy {policy}, so when full it drops entries, and their "
        "matches cannot go on; set noeviction, or accept that with --ledger-allow-eviction"
    )
