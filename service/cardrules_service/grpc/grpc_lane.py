"""Threads for one kind of gRPC call, which no client can hold for long.

grpcio gives a call a thread before its message has come, and would wait for it for ever. So every
method is registered as taking a stream, which looks the same on the wire and lets us time the wait.
"""

import threading
from collections.abc import Callable, Iterator
from functools import partial
from time import monotonic
from typing import Any, NoReturn, TypeVar

import grpc
from grpc import ServicerContext

from cardrules_service.api.errors import CallError, overloaded, unreadable_request
from cardrules_service.grpc.grpc_threads import CallThreads

F = TypeVar("F", bound=Callable[..., Any])

# They are never held, so a call that finds no place is refused at once and not queued.
SPARE_THREADS = 8
# When places run out, a client that has kept its call waiting this long loses it to a newcomer.
STALLED_SECONDS = 0.25
# In a crowd, calls take turns from start to end, so that new ones are let in faster than old
# ones finish. A backlog then fills the places and is refused. Otherwise it would grow unseen inside
# gRPC's core, which can only cancel. A slow client delays the next by one turn.
CROWD = 64
TURN_SECONDS = 0.005


class Lane:
    """Each change to its sets is one atomic step, so the hot path takes no lock."""

    def __init__(self, places: int, patience_seconds: float) -> None:
        self.threads = CallThreads(places + SPARE_THREADS)
        self._places = places
        self._patience_seconds = patience_seconds
        self._running: set[ServicerContext] = set()
        # Since when each has waited: with a thread, or only for its client to take the response.
        self._waiting: dict[ServicerContext, float] = {}
        self._sending: dict[ServicerContext, float] = {}
        self._line = threading.Lock()
        self._latest_turn_is_over = threading.Event()

    @property
    def is_idle(self) -> bool:
        return not self._running and not self._sending

    def adopt(self, behaviour: F, streams: bool = False) -> F:
        """With `streams`, grpcio passes a function that sends a response, or with None the end."""
        vars(behaviour).update(
            experimental_thread_pool=self.threads, experimental_non_blocking=streams
        )
        return behaviour

    def enter(self, context: ServicerContext) -> None:
        if len(self._running) >= self._places and not self._drop_one_stalled():
            raise overloaded()
        self._running.add(context)

    def wait_on_client(self, context: ServicerContext) -> None:
        self._waiting[context] = monotonic()

    def read(self, requests: Iterator[bytes], context: ServicerContext) -> bytes:
        if len(self._running) > CROWD:
            self._take_turn(context)
        self._waiting[context] = monotonic()
        body = next(requests, None)
        self._waiting.pop(context, None)
        if body is None:
            abort(context, unreadable_request("The call has no request message."))
        return body

    def leave(self, context: ServicerContext, has_ended: bool = True) -> None:
        if has_ended:
            self._sending[context] = monotonic()
            forget: Callable[[], Any] = partial(self._sending.pop, context, None)
            if not context.add_callback(forget):
                forget()
        self._waiting.pop(context, None)
        self._running.discard(context)

    def drop_overdue(self) -> None:
        too_early = monotonic() - self._patience_seconds
        for context, since in (self._waiting | self._sending).items():
            if since < too_early:
                context.cancel()

    def _take_turn(self, context: ServicerContext) -> None:
        with self._line:
            self._latest_turn_is_over.wait(TURN_SECONDS)
            self._latest_turn_is_over = is_over = threading.Event()
            if not context.add_callback(is_over.set):
                is_over.set()

    def _drop_one_stalled(self) -> bool:
        too_early = monotonic() - STALLED_SECONDS
        for context, since in self._waiting.copy().items():
            if since < too_early and self._waiting.pop(context, 0):
                context.cancel()
                return True
        return False


def abort(context: ServicerContext, error: CallError) -> NoReturn:
    status = error.to_status().SerializeToString()
    context.set_trailing_metadata((("grpc-status-details-bin", status),))
    context.abort(grpc.StatusCode[error.code.name], error.message)
