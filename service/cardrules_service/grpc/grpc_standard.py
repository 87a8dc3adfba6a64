"""gRPC's standard services, health and reflection, each on threads that calls cannot take."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import grpc
from google.protobuf.message import DecodeError, Message
from grpc import ServicerContext
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_reflection.v1alpha import reflection
from grpc_reflection.v1alpha.reflection_pb2 import ServerReflectionRequest

from cardrules_service.api.calls import SERVICE
from cardrules_service.api.errors import CallError, Code, overloaded, unreadable_request
from cardrules_service.api.limits import MOST_HEALTH_WATCHERS
from cardrules_service.grpc.grpc_lane import Lane, abort

M = TypeVar("M", bound=Message)
Send = Callable[[bytes | None], None]

HEALTH = "grpc.health.v1.Health"
_KNOWN_SERVICES = ("", SERVICE.full_name)
_SERVING, _NOT_SERVING, _UNKNOWN = (
    HealthCheckResponse(status=status).SerializeToString()
    for status in ("SERVING", "NOT_SERVING", "SERVICE_UNKNOWN")
)


class Health:
    """Not grpcio's servicer: there, one watcher that never reads blocks every check."""

    def __init__(self, server: grpc.Server, lane: Lane) -> None:
        self.is_serving = True
        self._lane = lane
        self._watchers: dict[Send, bool] = {}
        self._lock = threading.Lock()

        def check(requests: Iterator[bytes], context: ServicerContext) -> bytes:
            with _place_in(lane, context):
                if not self._asks_of_us(requests, context):
                    raise CallError(Code.NOT_FOUND, "NO_SUCH_ROUTE", "There is no such service.")
                return _SERVING if self.is_serving else _NOT_SERVING

        def watch(requests: Iterator[bytes], context: ServicerContext, send: Send) -> None:
            with _place_in(lane, context, ends=False):
                self._watch(self._asks_of_us(requests, context), context, send)

        handlers: dict[str, grpc.RpcMethodHandler[bytes, bytes]] = {
            "Check": grpc.stream_unary_rpc_method_handler(lane.adopt(check)),
            "Watch": grpc.stream_stream_rpc_method_handler(lane.adopt(watch, streams=True)),
        }
        server.add_registered_method_handlers(HEALTH, handlers)

    def stop_serving(self) -> None:
        """Watchers are told, and their streams ended, so that they do not hold up the exit."""
        with self._lock:
            self.is_serving = False
            watchers = self._watchers.copy()
        for send, is_known in watchers.items():
            self._lane.threads.submit(_say_last, send, is_known)

    def _asks_of_us(self, requests: Iterator[bytes], context: ServicerContext) -> bool:
        request = _parse(HealthCheckRequest, self._lane.read(requests, context))
        return request.service in _KNOWN_SERVICES

    def _watch(self, is_known: bool, context: ServicerContext, send: Send) -> None:
        if len(self._watchers) >= MOST_HEALTH_WATCHERS:
            raise overloaded()
        self._lane.wait_on_client(context)
        if self.is_serving:
            send(_SERVING if is_known else _UNKNOWN)
        with self._lock:
            if self.is_serving:
                self._watchers[send] = is_known
                forget: Callable[[], Any] = lambda: self._watchers.pop(send, None)  # noqa: E731
                if not context.add_callback(forget):
                    forget()
                return
        _say_last(send, is_known)


def _say_last(send: Send, is_known: bool) -> None:
    send(_NOT_SERVING if is_known else _UNKNOWN)
    send(None)


def add_reflection(server: grpc.Server, lane: Lane) -> None:
    servicer = reflection.ReflectionServicer([SERVICE.full_name, HEALTH, reflection.SERVICE_NAME])

    def describe(requests: Iterator[bytes], context: ServicerContext, send: Send) -> None:
        with _place_in(lane, context):
            lane.wait_on_client(context)
            questions = (_parse(ServerReflectionRequest, body) for body in requests)
            for response in servicer.ServerReflectionInfo(questions, context):
                send(response.SerializeToString())
                lane.wait_on_client(context)
            send(None)

    handler: grpc.RpcMethodHandler[bytes, bytes] = grpc.stream_stream_rpc_method_handler(
        lane.adopt(describe, streams=True)
    )
    server.add_registered_method_handlers(
        reflection.SERVICE_NAME, {"ServerReflectionInfo": handler}
    )


@contextlib.contextmanager
def _place_in(lane: Lane, context: ServicerContext, ends: bool = True) -> Iterator[None]:
    try:
        lane.enter(context)
        yield
    except CallError as error:
        abort(context, error)
    finally:
        lane.leave(context, ends)


def _parse(message_type: type[M], body: bytes) -> M:
    try:
        return message_type.FromString(body)
    except DecodeError:
        name = message_type.DESCRIPTOR.full_name
        raise unreadable_request(f"The request is not a {name} message.") from None
