"""The gRPC edge: the calls, health and reflection."""

from collections.abc import Callable

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from cardrules_service.calls import CALLS, SERVICE, Call
from cardrules_service.errors import CallError
from cardrules_service.referee import Referee


def add_services(server: grpc.Server, referee: Referee) -> health.HealthServicer:
    # With no serializers grpcio passes bytes, so a malformed request is ours to refuse:
    # grpcio itself would call it INTERNAL.
    handlers: dict[str, grpc.RpcMethodHandler[bytes, bytes]] = {
        call.name: grpc.unary_unary_rpc_method_handler(_behaviour(call, referee)) for call in CALLS
    }
    server.add_generic_rpc_handlers(
        [grpc.method_handlers_generic_handler(SERVICE.full_name, handlers)]
    )
    health_service = health.HealthServicer()
    health_service.set(SERVICE.full_name, health_pb2.HealthCheckResponse.SERVING)
    health_pb2_grpc.add_HealthServicer_to_server(health_service, server)
    reflection.enable_server_reflection(
        [SERVICE.full_name, health.SERVICE_NAME, reflection.SERVICE_NAME], server
    )
    return health_service


def _behaviour(call: Call, referee: Referee) -> Callable[[bytes, grpc.ServicerContext], bytes]:
    def behave(body: bytes, context: grpc.ServicerContext) -> bytes:
        try:
            response = referee.answer(call, call.read_binary, body, _accept_language(context))
        except CallError as error:
            status = error.to_status().SerializeToString()
            context.set_trailing_metadata((("grpc-status-details-bin", status),))
            context.abort(grpc.StatusCode[error.code.name], error.message)
        return response.SerializeToString(deterministic=True)

    return behave


def _accept_language(context: grpc.ServicerContext) -> str:
    for key, value in context.invocation_metadata():
        if key == "accept-language":
            return str(value)
    return ""
