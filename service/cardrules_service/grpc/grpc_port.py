"""The gRPC port of one worker."""

import asyncio
from time import monotonic

import grpc

from cardrules_service.api.calls import CALLS, USUAL_REQUEST_LIMIT
from cardrules_service.api.limits import (
    GRACE_SECONDS,
    LARGEST_HEADERS,
    MOST_SIDE_STREAMS,
    MOST_STREAMS,
    MOST_UNSEEN_CALLS,
)
from cardrules_service.grpc.grpc_edge import add_calls
from cardrules_service.grpc.grpc_lane import Lane
from cardrules_service.grpc.grpc_standard import Health, add_reflection
from cardrules_service.process.ports import CannotListen
from cardrules_service.process.referee import Referee
from cardrules_service.process.settings import Settings

# With a margin, so that a request just over the limit gets our error and not gRPC's own.
LARGEST_MESSAGE = max(call.request_limit for call in CALLS) + USUAL_REQUEST_LIMIT
# How long a stopping server waits, with no call running, for clients to hang up.
FAREWELL_SECONDS = 1


class GrpcPort:
    def __init__(self, referee: Referee, settings: Settings, address: str) -> None:
        limits = settings.limits
        self._calls = Lane(limits.max_calls, limits.request_seconds)
        health = Lane(MOST_SIDE_STREAMS, limits.request_seconds)
        reflection = Lane(MOST_SIDE_STREAMS, limits.idle_seconds)
        self._lanes = self._calls, health, reflection
        self._server = grpc.server(self._calls.threads, options=_options(settings))
        add_calls(self._server, referee, self._calls)
        add_reflection(self._server, reflection)
        self.health = Health(self._server, health)
        try:
            if tls := settings.tls:
                credentials = grpc.ssl_server_credentials([(tls.key, tls.chain)])
                self._server.add_secure_port(address, credentials)
            else:
                self._server.add_insecure_port(address)
        except RuntimeError:
            hint = " with this --tls-cert and --tls-key" if settings.tls else ""
            raise CannotListen(f"gRPC cannot listen on {address}{hint}.") from None
        self._server.start()

    def drop_overdue(self) -> None:
        for lane in self._lanes:
            lane.drop_overdue()

    async def stop(self) -> None:
        stopped = self._server.stop(GRACE_SECONDS)
        last_busy = monotonic()
        while not stopped.is_set():
            await asyncio.sleep(0.02)
            if not self._calls.is_idle:
                last_busy = monotonic()
            elif monotonic() > last_busy + FAREWELL_SECONDS:
                await asyncio.to_thread(self._server.stop, None)


def _options(settings: Settings) -> list[tuple[str, int]]:
    limits = settings.limits
    request_ms, idle_ms = round(limits.request_seconds * 1000), round(limits.idle_seconds * 1000)
    return [
        ("grpc.so_reuseport", int(settings.workers > 1)),
        ("grpc.max_receive_message_length", LARGEST_MESSAGE),
        # Between the two, gRPC refuses at random.
        ("grpc.max_metadata_size", LARGEST_HEADERS),
        ("grpc.absolute_max_metadata_size", LARGEST_HEADERS),
        ("grpc.max_allowed_incoming_connections", limits.max_connections),
        ("grpc.max_concurrent_streams", MOST_STREAMS),
        # Otherwise streams within that limit are reset at random while the server is busy.
        ("grpc.http.overload_protection", 0),
        ("grpc.server.max_pending_requests", MOST_UNSEEN_CALLS),
        ("grpc.server.max_pending_requests_hard_limit", MOST_UNSEEN_CALLS),
        ("grpc.server_handshake_timeout_ms", request_ms),
        ("grpc.http2.settings_timeout", request_ms),
        ("grpc.max_connection_idle_ms", idle_ms),
        # Pings find a peer that has gone, or has stopped reading.
        ("grpc.keepalive_time_ms", idle_ms),
        ("grpc.keepalive_timeout_ms", request_ms),
        ("grpc.http2.ping_timeout_ms", request_ms),
        # Mobile clients ping to keep a connection through NAT; by default that gets them cut off.
        ("grpc.keepalive_permit_without_calls", 1),
        ("grpc.http2.min_ping_interval_without_data_ms", 5000),
    ]
