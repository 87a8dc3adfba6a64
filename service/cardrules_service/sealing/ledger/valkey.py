"""A ledger in Valkey or Redis, which replicas share."""

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.exceptions import ConnectionError as LostConnection
from redis.retry import Retry

from cardrules_service.sealing.ledger.store import (
    PATIENCE_SECONDS,
    BadLedger,
    Unreachable,
    Verdict,
)

KEY_PREFIX = "cardrules:ledger:"
# A value is `revision:digest`. The script returns a `Verdict`.
_ADVANCE = """
local entry = redis.call('GET', KEYS[1])
if not entry then return 0 end
local wanted = ARGV[1] .. ':' .. ARGV[2]
if entry ~= wanted and tonumber(string.match(entry, '^%d+')) >= tonumber(ARGV[1]) then return 2 end
redis.call('SET', KEYS[1], wanted, 'PX', ARGV[3])
return 1
"""


class ValkeyStore:
    def __init__(self, url: str, lifetime_seconds: float) -> None:
        self._lifetime_ms = max(1, round(lifetime_seconds * 1000))
        try:
            self._client = Redis.from_url(
                url,
                socket_timeout=PATIENCE_SECONDS,
                socket_connect_timeout=PATIENCE_SECONDS,
                # Once, for a connection that died while idle. Every command here can be repeated.
                retry=Retry(NoBackoff(), 1, (LostConnection,)),
            )
            # This opens no socket, but finds a setting in the URL that the client does not have.
            pool = self._client.connection_pool
            pool.connection_class(**pool.connection_kwargs)
        except (ValueError, TypeError, RedisError):
            raise BadLedger(
                "its URL cannot be read; it looks like redis://:PASSWORD@HOST:6379/0, with any "
                "special character of the password percent-encoded"
            ) from None
        self._advance = self._client.register_script(_ADVANCE)

    def add(self, name: bytes) -> None:
        try:
            self._client.set(KEY_PREFIX + name.hex(), "0:", px=self._lifetime_ms)
        except (RedisError, OSError) as error:
            raise Unreachable(error) from None

    def advance(self, name: bytes, revision: int, digest: bytes) -> Verdict:
        try:
            return Verdict(
                self._advance(
                    [KEY_PREFIX + name.hex()], [revision, digest.hex(), self._lifetime_ms]
                )
            )
        except (RedisError, OSError) as error:
            raise Unreachable(error) from None
