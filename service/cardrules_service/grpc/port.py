"""The gRPC port of one worker."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from time import monotonic

import grpc

from cardrules_service.api.calls import CALLS
from cardrules_service.api.limits import (
    GRACE_SECONDS,
    LARGEST_HEADERS,
    MOST_STREAMS,
    MOST_UNSEEN_CALLS,
    USUAL_REQUEST_LIMIT,
    Limits,
)
from cardrules_service.dispatch.dispatcher import Dispatcher
from cardrules_service.grpc.calls import GrpcCalls
from cardrules_service.grpc.health import Health
from cardrules_service.grpc.reflection import Reflection

# With a margin, so that a request just over the limit gets our error and not gRPC's own.
LARGEST_MESSAGE = max(call.request_limit for call in CALLS) + USUAL_REQUEST_LIMIT
# How long a stopping server waits, with no call running, for clients to hang up.
FAREWELL_SECONDS = 1
# No call holds these, so a call that finds no place is refused at once and not queued.
SPARE_THREADS = 8


class GrpcPort:
    def __init__(self, dispatcher: Dispatcher, limits: Limits, is_shared: bool) -> None:
        """Other workers listen on a port that `is_shared`."""
        self._limits = limits
        self._calls = GrpcCalls(dispatcher, limits)
        self.health = health = Health(limits.request_seconds)
        reflection = Reflection(limits.idle_seconds, dispatcher.api_keys)
        self._places = self._calls.places, health.checks, health.watches, reflection.places
        self._unsent = dispatcher.unsent, health.unsent
        # The pool starts a thread only when none is idle.
        held = sum(places.count for places in self._places) + dispatcher.most_postponed
        threads = ThreadPoolExecutor(held + SPARE_THREADS, "grpc")
        self._server = grpc.server(threads, options=_options(limits, is_shared))
        for service in (self._calls, health, reflection):
            service.add_to(self._server)

    def start(self, address: str, credentials: grpc.ServerCredentials | None) -> None:
        """Raises `RuntimeError` if it cannot listen."""
        if credentials:
            self._server.add_secure_port(address, credentials)
        else:
            self._server.add_insecure_port(address)
        self._server.start()

    def drop_overdue(self) -> None:
        for places in self._places:
            places.drop_overdue()
        for unsent in self._unsent:
            unsent.drop_older_than(self._limits.request_seconds)

    async def stop(self) -> None:
        stopped = self._server.stop(GRACE_SECONDS)
        last_busy = monotonic()
        while not stopped.is_set():
            await asyncio.sleep(0.02)
            if not self._calls.are_idle:
                last_busy = monotonic()
            elif monotonic() > last_busy + FAREWELL_SECONDS:
                await asyncio.to_thread(self._server.stop, None)


def _options(limits: Limits, is_shared: bool) -> list[tuple[str, int]]:
    request_ms, idle_ms = round(limits.request_seconds * 1000), round(limits.idle_seconds * 1000)
    return [
        ("grpc.so_reuseport", int(is_shared)),
        ("grpc.enable_channelz", 0),
        ("grpc.max_receive_message_length", LARGEST_MESSAGE),
        # gRPC has a soft limit and a hard one, and refuses sizes between them at random.
        ("grpc.max_metadata_size", LARGEST_HEADERS),
        ("grpc.absolute_max_metadata_size", LARGEST_HEADERS),
        ("grpc.max_allowed_incoming_connections", limits.max_connections),
        ("grpc.max_concurrent_streams", MOST_STREAMS),
        # With this on, a busy server resets streams at random, even within the limit above.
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
