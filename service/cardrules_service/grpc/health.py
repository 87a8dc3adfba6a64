"""gRPC's standard health service, with places that other calls cannot take."""

import threading
from collections.abc import Callable, Iterator
from functools import partial

import grpc
from grpc import ServicerContext
from grpc_health.v1 import health_pb2
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse

from cardrules_service.api.calls import SERVICE
from cardrules_service.api.errors import CallError, Code
from cardrules_service.api.limits import MOST_HEALTH_WATCHERS, MOST_SIDE_STREAMS
from cardrules_service.dispatch.unsent import UnsentAnswers
from cardrules_service.grpc.places import Places, abort, parse, when_ended

HEALTH = "grpc.health.v1.Health"
_KNOWN_SERVICES = ("", SERVICE.full_name)


class Health:
    """Not grpcio's servicer: there, one watcher that never reads blocks every check."""

    def __init__(self, patience_seconds: float) -> None:
        self.is_serving = True
        # Its own, so that the unread answers of other calls cannot fail a check.
        self.unsent = UnsentAnswers()
        self.checks = Places(MOST_SIDE_STREAMS, patience_seconds, self.unsent)
        self.watches = Places(MOST_HEALTH_WATCHERS, patience_seconds, self.unsent)
        self._watchers: set[threading.Event] = set()

    def add_to(self, server: grpc.Server) -> None:
        handlers: dict[str, grpc.RpcMethodHandler[bytes, bytes]] = {
            "Check": grpc.stream_unary_rpc_method_handler(partial(self._answer, self._check)),
            "List": grpc.stream_unary_rpc_method_handler(partial(self._answer, self._list)),
            "Watch": grpc.stream_stream_rpc_method_handler(self._watch),
        }
        server.add_registered_method_handlers(HEALTH, handlers)

    def stop_serving(self) -> None:
        """Watchers are told, and their streams ended, so that they do not hold up the exit."""
        self.is_serving = False
        for watcher in self._watchers.copy():
            watcher.set()

    def _answer(
        self, reply: Callable[[bytes], bytes], requests: Iterator[bytes], context: ServicerContext
    ) -> bytes:
        try:
            self.unsent.require_room(context.peer())
            self.checks.take(context)
            answer = reply(self.checks.read(requests, context))
            return self.checks.send(context, answer)
        except CallError as error:
            abort(context, error)
        finally:
            self.checks.free(context)

    def _check(self, body: bytes) -> bytes:
        service = parse(HealthCheckRequest, body).service
        if service not in _KNOWN_SERVICES:
            raise CallError(Code.NOT_FOUND, "NO_SUCH_ROUTE", "There is no such service.")
        return self._status(service).SerializeToString()

    def _list(self, _body: bytes) -> bytes:
        statuses = {service: self._status(service) for service in _KNOWN_SERVICES}
        # The published type stubs do not have this message yet.
        response = health_pb2.HealthListResponse(statuses=statuses)  # type: ignore[attr-defined]
        return bytes(response.SerializeToString())

    def _watch(self, requests: Iterator[bytes], context: ServicerContext) -> Iterator[bytes]:
        has_news = threading.Event()
        try:
            self.watches.take(context)
            service = parse(HealthCheckRequest, self.watches.read(requests, context)).service
            self._watchers.add(has_news)
            when_ended(context, has_news.set)
            status = self._status(service)
            if self.is_serving:
                yield from self._tell(status, context)
                has_news.wait()
            yield from self._tell(self._status(service), context)
        except CallError as error:
            abort(context, error)
        finally:
            self._watchers.discard(has_news)
            self.watches.free(context)

    def _tell(self, status: HealthCheckResponse, context: ServicerContext) -> Iterator[bytes]:
        self.watches.wait_on_client(context)
        yield status.SerializeToString()
        self.watches.stop_waiting(context)

    def _status(self, service: str) -> HealthCheckResponse:
        if service not in _KNOWN_SERVICES:
            return HealthCheckResponse(status="SERVICE_UNKNOWN")
        return HealthCheckResponse(status="SERVING" if self.is_serving else "NOT_SERVING")
