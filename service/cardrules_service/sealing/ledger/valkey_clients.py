"""From a ledger's URL to redis-py's client: for one server, a cluster, or a Sentinel's primary."""

from typing import Any
from urllib.parse import unquote, urlsplit

from redis import ConnectionPool, Redis, RedisCluster, RedisError, ResponseError, Sentinel
from redis.backoff import NoBackoff
from redis.connection import parse_url
from redis.retry import Retry

from cardrules_service.sealing.ledger.store import PATIENCE_SECONDS, BadLedger

Client = Redis | RedisCluster

_SENTINEL_PORT = 26379
_SENTINEL_URL = "redis+sentinel://:PASSWORD@HOST:26379,HOST:26379/NAME"
_TIMEOUTS: dict[str, Any] = dict.fromkeys(
    ("socket_timeout", "socket_connect_timeout"), PATIENCE_SECONDS
)
# A silent Sentinel must leave time to ask the next.
_SENTINEL_TIMEOUTS = dict.fromkeys(_TIMEOUTS, PATIENCE_SECONDS / 4)


class Address:
    """Reading the URL opens no socket. Raises `BadLedger`."""

    def __init__(self, url: str) -> None:
        self._sentinels: list[tuple[str, int]] = []
        has_sentinels = "+sentinel" in url.partition(":")[0]
        try:
            options = parse_url(self._take_sentinels(url) if has_sentinels else url)
            self._sentinel_password = options.pop("sentinel_password", None)
            # The store makes the one retry itself, on a new connection.
            self._options: dict[str, Any] = _TIMEOUTS | {"retry": Retry(NoBackoff(), 0)} | options
            # This finds a setting in the URL that the client does not have.
            pool = ConnectionPool(**self._options)
            pool.connection_class(**pool.connection_kwargs)
        except (ValueError, TypeError, RedisError):
            example = _SENTINEL_URL if has_sentinels else "redis://:PASSWORD@HOST:6379/0"
            raise BadLedger(
                f"its URL cannot be read; it looks like {example}, with any special character of "
                "the password percent-encoded"
            ) from None

    def connect(self, is_hurried: bool = False) -> Client:
        """Asks the server what it is. In a hurry, a longer timeout in the URL does not count."""
        options = self._options | (_TIMEOUTS if is_hurried else {})
        if self._sentinels:
            return self._by_sentinel(options)
        server = Redis.from_pool(ConnectionPool(**options))
        try:
            mode = _mode_of(server)
        finally:
            server.close()
        if mode == "sentinel":
            raise BadLedger(f"that server is a Sentinel: name its primary, as in {_SENTINEL_URL}")
        if mode != "cluster":
            return server
        options.pop("db", None)
        options.setdefault("host", "localhost")
        # The URL's host stays among those asked for the cluster's map, in case all others move.
        return RedisCluster(
            **_with_ssl_flag(options),
            dynamic_startup_nodes=False,
            require_full_coverage=False,
        )

    def _take_sentinels(self, url: str) -> str:
        """Keeps the Sentinels and the primary's name, and gives the URL of all else."""
        parts = urlsplit(url)
        login, at, hosts = parts.netloc.rpartition("@")
        name, _, database = parts.path.strip("/").partition("/")
        for host in (urlsplit(f"//{each.strip()}") for each in hosts.split(",")):
            if not (name and host.hostname):
                raise ValueError
            self._sentinels.append((host.hostname, host.port or _SENTINEL_PORT))
        self._primary_name = unquote(name)
        return f"{parts.scheme.removesuffix('+sentinel')}://{login}{at}/{database}?{parts.query}"

    def _by_sentinel(self, options: dict[str, Any]) -> Redis:
        options = _with_ssl_flag(options)
        for_sentinels = {name: value for name, value in options.items() if name.startswith("ssl")}
        for_sentinels |= _SENTINEL_TIMEOUTS | {"password": self._sentinel_password}
        sentinel = Sentinel(self._sentinels, sentinel_kwargs=for_sentinels, **options)
        primary: Redis = sentinel.master_for(self._primary_name)
        return primary


def primaries(client: Client) -> list[Redis]:
    if isinstance(client, Redis):
        return [client]
    return [client.get_redis_connection(node) for node in client.get_primaries()]


def primary_for(client: Client, key: str) -> Redis:
    if isinstance(client, Redis):
        return client
    # By a command of its own, the cluster's client learns that the key has moved.
    client.get(key)
    return client.get_redis_connection(client.get_node_from_key(key))


def eviction_policy(client: Client) -> str:
    """By which a server would drop entries when it is full; empty if none is known to."""
    for server in primaries(client):
        memory = _info(server, "memory")
        policy = str(memory.get("maxmemory_policy", "noeviction"))
        if memory.get("maxmemory") and policy != "noeviction":
            return policy
    return ""


def _mode_of(server: Redis) -> str:
    about = _info(server, "server")
    if mode := about.get("server_mode") or about.get("redis_mode"):
        return str(mode)
    try:
        server.execute_command("CLUSTER SLOTS")
    except ResponseError:
        return "standalone"
    return "cluster"


def _info(server: Redis, section: str) -> dict[str, Any]:
    """Nothing, where this user may not ask."""
    try:
        return server.info(section)
    except ResponseError:
        return {}


def _with_ssl_flag(options: dict[str, Any]) -> dict[str, Any]:
    """These clients choose the class of their connections themselves."""
    others = {name: value for name, value in options.items() if name != "connection_class"}
    return others | {"ssl": True} if "connection_class" in options else others
