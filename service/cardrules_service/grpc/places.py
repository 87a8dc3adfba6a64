"""Places for one kind of gRPC call, which no client can hold for long.

grpcio gives a call a thread before its message has come, and would wait for it for ever. So every
method is registered as taking a stream, which looks the same on the wire and lets us time the wait.
The port's pool has a thread for every place of every kind, so no kind can starve another.
"""

import threading
from collections.abc import Callable, Iterator
from functools import partial
from time import monotonic
from typing import Any, NoReturn, TypeVar

import grpc
from google.protobuf.message import DecodeError, Message
from grpc import ServicerContext

from cardrules_service.api.errors import CallError, overloaded, unreadable_request
from cardrules_service.dispatch.unsent import UnsentAnswers

M = TypeVar("M", bound=Message)

# When places run out, a client that has kept its call waiting this long loses it to a newcomer.
STALLED_SECONDS = 0.25
# With more calls than this, each waits until the one before it is done, or for `TURN_SECONDS`.
# Otherwise they would leave the accepting thread so little of the interpreter that a backlog
# grew inside gRPC, which can only cancel. This way it fills the places, and gets `OVERLOADED`.
CROWD = 64
TURN_SECONDS = 0.005
# About what gRPC keeps for a call, besides its answer.
CALL_BYTES = 8 * 1024
# Asking gRPC whose a call is slows it, so this many unsent bytes count against no connection.
UNATTRIBUTED_BYTES = 512 * 1024


class Places:
    """Each change to its sets is one atomic step, so taking a place needs no lock."""

    def __init__(self, count: int, patience_seconds: float, unsent: UnsentAnswers) -> None:
        self.count = count
        self._patience_seconds = patience_seconds
        self._unsent = unsent
        self._taken: set[ServicerContext] = set()
        self._waiting_since: dict[ServicerContext, float] = {}
        self._crowd = threading.Lock()
        self._latest_turn_is_over = threading.Event()

    @property
    def are_free(self) -> bool:
        return not self._taken

    def take(self, context: ServicerContext) -> None:
        if len(self._taken) >= self.count and not self._drop_one_stalled():
            raise overloaded()
        self._taken.add(context)

    def free(self, context: ServicerContext) -> None:
        self._waiting_since.pop(context, None)
        self._taken.discard(context)

    def wait_on_client(self, context: ServicerContext) -> None:
        self._waiting_since[context] = monotonic()

    def stop_waiting(self, context: ServicerContext) -> None:
        self._waiting_since.pop(context, None)

    def read(self, requests: Iterator[bytes], context: ServicerContext) -> bytes:
        if len(self._taken) > CROWD:
            self._wait_for_turn(context)
        self._waiting_since[context] = monotonic()
        body = next(requests, None)
        self._waiting_since.pop(context, None)
        if body is None:
            abort(context, unreadable_request("The call has no request message."))
        return body

    def send(self, context: ServicerContext, answer: bytes) -> bytes:
        """Returns the answer, which counts as unsent until the call has ended."""
        size = len(answer) + CALL_BYTES
        peer = context.peer() if self._unsent.bytes + size > UNATTRIBUTED_BYTES else ""
        self._unsent.hold(context, peer, size, context.cancel)
        when_ended(context, partial(self._unsent.release, context))
        return answer

    def drop_overdue(self) -> None:
        too_early = monotonic() - self._patience_seconds
        for context, since in self._waiting_since.copy().items():
            if since < too_early:
                context.cancel()

    def _wait_for_turn(self, context: ServicerContext) -> None:
        with self._crowd:
            self._latest_turn_is_over.wait(TURN_SECONDS)
            self._latest_turn_is_over = threading.Event()
            when_ended(context, self._latest_turn_is_over.set)

    def _drop_one_stalled(self) -> bool:
        too_early = monotonic() - STALLED_SECONDS
        for context, since in self._waiting_since.copy().items():
            if since < too_early and self._waiting_since.pop(context, 0):
                context.cancel()
                return True
        return False


def when_ended(context: ServicerContext, action: Callable[[], Any]) -> None:
    """At once, if the call has ended already."""
    if not context.add_callback(action):
        action()


def parse(message_type: type[M], body: bytes) -> M:
    try:
        return message_type.FromString(body)
    except DecodeError:
        name = message_type.DESCRIPTOR.full_name
        raise unreadable_request(f"The request is not a {name} message.") from None


def abort(context: ServicerContext, error: CallError) -> NoReturn:
    status = error.to_status().SerializeToString()
    context.set_trailing_metadata((("grpc-status-details-bin", status),))
    context.abort(grpc.StatusCode[error.code.name], error.message)
