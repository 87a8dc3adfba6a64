from collections.abc import Callable, Mapping

from google.protobuf.message import Message

from cardrules import InvalidArgument
from cardrules_service.api.errors import CallError, Code, bad_field
from cardrules_service.api.handlers.context import Context
from cardrules_service.v1.service_pb2 import BatchCall, BatchRequest
from cardrules_service.wire.encoder import Encoded, Plain

MOST_CALLS = 256
# Under the 4 MiB that a gRPC client takes by default. It also bounds a batch's work.
LARGEST_ANSWERS = 3 * 1024 * 1024

# Each gives a call's response, and that response's bytes.
Answerers = Mapping[type[Message], Callable[[Message, Context], tuple[Plain, bytes]]]

_JSON_NAMES = {field.name: field.json_name for field in BatchCall.DESCRIPTOR.fields}


def batch(answerers: Answerers, request: BatchRequest, context: Context) -> Plain:
    if len(request.calls) > MOST_CALLS:
        raise InvalidArgument("calls", f"has {len(request.calls)} calls; the limit is {MOST_CALLS}")
    results: list[Plain] = []
    room = LARGEST_ANSWERS
    for call in request.calls:
        try:
            if room < 0:
                raise _no_room()
            name, inner = _unpack(call)
            own_context = Context(context.vault, context.preference)
            answer, encoded = answerers[type(inner)](inner, own_context)
            room -= len(encoded)
            if room < 0:
                raise _no_room()
            results.append({name: Encoded([encoded], answer)})
        except CallError as error:
            results.append({"error": _batch_error(error)})
    return {"results": results}


def _unpack(call: BatchCall) -> tuple[str, Message]:
    name = call.WhichOneof("call")
    if name is None:
        known = ", ".join(_JSON_NAMES.values())
        raise bad_field(InvalidArgument("calls", f"has an empty entry; each is one of {known}"))
    return _JSON_NAMES[name], getattr(call, name)


def _no_room() -> CallError:
    return CallError(
        Code.RESOURCE_EXHAUSTED,
        "BATCH_FULL",
        f"The batch's answers have reached {LARGEST_ANSWERS} bytes; send this call again.",
        {"limit": str(LARGEST_ANSWERS)},
    )


def _batch_error(error: CallError) -> Plain:
    return {
        "status": error.code.name,
        "message": error.message,
        "reason": error.reason,
        "metadata": error.metadata,
    }
