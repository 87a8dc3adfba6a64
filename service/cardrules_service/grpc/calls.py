"""The service's calls, as gRPC methods."""

from collections.abc import Iterator
from concurrent.futures import CancelledError, Future
from functools import partial

import grpc
from grpc import ServicerContext

from cardrules_service.api.calls import CALLS, SERVICE, Call
from cardrules_service.api.errors import CallError
from cardrules_service.api.limits import Limits
from cardrules_service.dispatch.dispatcher import Dispatcher, Job
from cardrules_service.dispatch.tracing import Arrival
from cardrules_service.grpc.callers import admit, caller_of, header
from cardrules_service.grpc.places import Places, abort, when_ended


class GrpcCalls:
    def __init__(self, dispatcher: Dispatcher, limits: Limits) -> None:
        self.places = Places(limits.max_calls, limits.request_seconds, dispatcher.unsent)
        self._dispatcher = dispatcher
        self._postponed: set[Future[bytes]] = set()

    @property
    def are_idle(self) -> bool:
        return self.places.are_free and not self._postponed and not self._dispatcher.unsent.bytes

    def add_to(self, server: grpc.Server) -> None:
        # With no serializers grpcio passes bytes, so a malformed request is ours to refuse:
        # grpcio itself would call it INTERNAL.
        handlers: dict[str, grpc.RpcMethodHandler[bytes, bytes]] = {
            call.name: grpc.stream_unary_rpc_method_handler(partial(self._answer, call))
            for call in CALLS
        }
        server.add_registered_method_handlers(SERVICE.full_name, handlers)

    def _answer(self, call: Call, requests: Iterator[bytes], context: ServicerContext) -> bytes:
        dispatcher = self._dispatcher
        arrival = Arrival.now(header(context, "traceparent")) if dispatcher.tracer else None
        try:
            if dispatcher.api_keys:
                admit(context, dispatcher.api_keys)
            self.places.take(context)
        except CallError as error:
            abort(context, dispatcher.count_refusal(call, arrival, error))
        try:
            body, language = self.places.read(requests, context), header(context, "accept-language")
            caller = partial(caller_of, context)
            job = Job(call, call.read_binary, call.write_binary, body, language, caller, arrival)
            answer = dispatcher.answer(job)
            if not isinstance(answer, bytes):
                answer = self._wait_for(answer, context)
            return self.places.send(context, answer)
        except CallError as error:
            abort(context, error)
        finally:
            self.places.free(context)

    def _wait_for(self, answer: Future[bytes], context: ServicerContext) -> bytes:
        """The call now has a place in a queue, so it leaves the port's to cheap calls."""
        self._postponed.add(answer)
        self.places.free(context)
        when_ended(context, answer.cancel)
        try:
            return answer.result()
        except CancelledError:
            context.abort(grpc.StatusCode.CANCELLED, "The caller has left.")
        finally:
            self._postponed.discard(answer)
