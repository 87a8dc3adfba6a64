"""The HTTP port of one worker."""

import asyncio
import socket
import ssl
from email.utils import formatdate
from operator import attrgetter
from time import monotonic
from typing import cast

import uvicorn
from uvicorn.server import ServerState

from cardrules_service.api.limits import BACKLOG, GRACE_SECONDS, Limits
from cardrules_service.http.asgi import Application
from cardrules_service.http.connection import HttpConnection

# Connections taken in one turn of the loop, before any is counted against the limit.
ACCEPTED_AT_ONCE = 64


class HttpPort:
    """uvicorn's connections without its server, which would take the signals and the log."""

    def __init__(self, routes: Application, limits: Limits, cors_origins: frozenset[str]) -> None:
        self._limits = limits
        self._loop = asyncio.get_running_loop()
        if cors_origins:
            # Imported here, to keep Starlette out of a start-up that does not need it.
            from cardrules_service.http.cors import Cors

            routes = Cors(routes, cors_origins)
        self._config = uvicorn.Config(
            routes,
            interface="asgi3",
            http=HttpConnection,
            lifespan="off",
            ws="none",
            log_config=None,
            log_level="warning",
            access_log=False,
            proxy_headers=False,
        )
        self._state = ServerState()
        self._connections = cast("set[HttpConnection]", self._state.connections)

    async def start(self, listener: socket.socket, tls: ssl.SSLContext | None) -> None:
        patience = self._limits.request_seconds if tls else None
        self._server = await self._loop.create_server(
            self._new_connection,
            sock=listener,
            backlog=ACCEPTED_AT_ONCE,
            ssl=tls,
            ssl_handshake_timeout=patience,
            ssl_shutdown_timeout=patience,
        )
        # asyncio takes its `backlog` for the kernel's queue too.
        listener.listen(BACKLOG)

    def tick(self) -> None:
        self._state.default_headers = [(b"date", formatdate(usegmt=True).encode())]
        now = monotonic()
        for connection in list(self._connections):
            connection.drop_if_overdue(now, self._limits)

    def drain(self) -> None:
        """From now on each response closes its connection, so that clients move elsewhere."""
        self._state.lame_duck = True
        for connection in self._connections:
            connection.retire(within=0)

    async def stop(self) -> None:
        self._server.close()
        # A connection that was only just accepted has its request on the way.
        await asyncio.sleep(0.05)
        deadline = monotonic() + GRACE_SECONDS
        while monotonic() < deadline and any(each.is_busy for each in self._connections):
            await asyncio.sleep(0.02)
        for connection in list(self._connections):
            connection.transport.abort()

    def _new_connection(self) -> HttpConnection:
        # Making room, and not refusing, means that idle connections cannot lock out health checks.
        excess = len(self._connections) + 1 - self._limits.max_connections
        if excess > 0:
            waiting = [each for each in self._connections if each.waits_on_client]
            for stalest in sorted(waiting, key=attrgetter("waiting_since"))[:excess]:
                self._connections.discard(stalest)
                stalest.transport.abort()
        return HttpConnection(self._config, self._state, {}, self._loop)
