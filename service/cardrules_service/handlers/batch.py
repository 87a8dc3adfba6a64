from collections.abc import Callable, Mapping

from google.protobuf.message import Message

from cardrules import InvalidArgument
from cardrules_service.errors import CallError, Code, bad_field
from cardrules_service.handlers.context import Context
from cardrules_service.v1.service_pb2 import BatchCall, BatchError, BatchRequest, BatchResponse

MOST_CALLS = 256
# Under the 4 MiB that a gRPC client takes by default. It also bounds a batch's work.
LARGEST_ANSWERS = 3 * 1024 * 1024

Answerers = Mapping[type[Message], Callable[[Message, Context], Message]]


def batch(answerers: Answerers, request: BatchRequest, context: Context) -> BatchResponse:
    if len(request.calls) > MOST_CALLS:
        raise InvalidArgument("calls", f"has {len(request.calls)} calls; the limit is {MOST_CALLS}")
    response, room = BatchResponse(), LARGEST_ANSWERS
    for call in request.calls:
        result = response.results.add()
        try:
            if room < 0:
                raise _no_room()
            name, inner = _unpack(call)
            answer = answerers[type(inner)](inner, Context(context.vault, context.preference))
            encoded = answer.SerializeToString()
            room -= len(encoded)
            if room < 0:
                raise _no_room()
            getattr(result, name).MergeFromString(encoded)
        except CallError as error:
            result.error.CopyFrom(_batch_error(error))
    return response


def _unpack(call: BatchCall) -> tuple[str, Message]:
    name = call.WhichOneof("call")
    if name is None:
        known = ", ".join(field.json_name for field in call.DESCRIPTOR.fields)
        raise bad_field(InvalidArgument("calls", f"has an empty entry; each is one of {known}"))
    return name, getattr(call, name)


def _no_room() -> CallError:
    return CallError(
        Code.RESOURCE_EXHAUSTED,
        "BATCH_FULL",
        f"The batch's answers have reached {LARGEST_ANSWERS} bytes; send this call again.",
        {"limit": str(LARGEST_ANSWERS)},
    )


def _batch_error(error: CallError) -> BatchError:
    return BatchError(
        status=error.code.name, message=error.message, reason=error.reason, metadata=error.metadata
    )
