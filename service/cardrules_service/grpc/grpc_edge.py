"""The gRPC edge: the calls."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from typing import Any

import grpc

from cardrules_service.api.calls import CALLS, SERVICE, Call
from cardrules_service.api.errors import CallError
from cardrules_service.grpc.grpc_lane import Lane, abort
from cardrules_service.process.referee import Referee

Behaviour = Callable[[Iterator[bytes], grpc.ServicerContext], bytes]


def add_calls(server: grpc.Server, referee: Referee, lane: Lane) -> None:
    # With no serializers grpcio passes bytes, so a malformed request is ours to refuse:
    # grpcio itself would call it INTERNAL.
    handlers: dict[str, grpc.RpcMethodHandler[bytes, bytes]] = {
        call.name: grpc.stream_unary_rpc_method_handler(_behaviour(call, referee, lane))
        for call in CALLS
    }
    server.add_registered_method_handlers(SERVICE.full_name, handlers)


def _behaviour(call: Call, referee: Referee, lane: Lane) -> Behaviour:
    read, write = call.read_binary, call.write_binary

    def behave(requests: Iterator[bytes], context: grpc.ServicerContext) -> bytes:
        try:
            lane.enter(context)
        except CallError as error:
            referee.record_refusal(call, error)
            abort(context, error)
        try:
            body, language = lane.read(requests, context), _accept_language(context)
            if not call.is_long:
                return referee.answer(call, read, write, body, language)
            answer = referee.answer_in_turn(call, read, write, body, language)
            give_up: Callable[[], Any] = answer.cancel
            context.add_callback(give_up)
            return answer.result()
        except CallError as error:
            abort(context, error)
        except CancelledError:
            context.abort(grpc.StatusCode.CANCELLED, "The caller has left.")
        finally:
            lane.leave(context)

    return lane.adopt(behave)


def _accept_language(context: grpc.ServicerContext) -> str:
    for key, value in context.invocation_metadata():
        if key == "accept-language":
            return str(value)
    return ""
