"""What a gRPC call says of who made it."""

from grpc import ServicerContext

from cardrules_service.dispatch.api_keys import ApiKeys
from cardrules_service.dispatch.turns import Caller


def header(context: ServicerContext, name: str) -> str:
    for key, value in context.invocation_metadata():
        if key == name:
            return str(value)
    return ""


def admit(context: ServicerContext, api_keys: ApiKeys) -> None:
    if refusal := api_keys.refusal(header(context, "authorization")):
        raise refusal


def caller_of(context: ServicerContext) -> Caller:
    # Such as "ipv4:127.0.0.1:40000".
    peer = context.peer()
    return Caller.of(peer.rpartition(":")[0], header(context, "x-forwarded-for"), peer)
