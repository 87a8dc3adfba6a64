from collections.abc import Callable, Iterable, Mapping

from google.protobuf.message import Message

from cardrules import InvalidArgument
from cardrules_service.api.errors import CallError, Code, bad_field
from cardrules_service.api.handlers.context import Context
from cardrules_service.sealing.ledger import LEDGER_REFUSALS
from cardrules_service.v1.service_pb2 import BatchCall, BatchRequest, BatchResult
from cardrules_service.wire.encoder import Plain, encode
from cardrules_service.wire.writing import Prepared, write_json

MOST_CALLS = 256
# Under the 4 MiB that a gRPC client takes by default.
LARGEST_ANSWERS = 3 * 1024 * 1024
# In the units of `cost.Meter`. Calls reach it before they fill the answers only by listing many
# moves and keeping few.
MOST_WORK = 200_000
# Of the processor's time, for the work that cannot be counted beforehand.
MOST_SECONDS = 1
_WORK_A_CALL = 20
_BYTES_A_UNIT_OF_WORK = 100

Answerers = Mapping[type[Message], Callable[[Message, Context], Plain]]

_JSON_NAMES = {field.name: field.json_name for field in BatchCall.DESCRIPTOR.fields}


class _Results(Prepared):
    """Each is written as it comes, so that what it was made from can be freed.

    It is always encoded as protobuf, since the limit on the answers counts those bytes.
    """

    def __init__(self, needs_json: bool) -> None:
        self._needs_json = needs_json
        self._json: list[bytes] = []
        self._binary: list[bytes] = []

    def add(self, result: Plain, encoded: bytes | None = None) -> None:
        if self._needs_json:
            self._json.append(write_json(result))
        self._binary.append(encoded or encode(BatchResult, result))

    def as_binary(self) -> Iterable[bytes]:
        return self._binary

    def as_json(self) -> Iterable[bytes]:
        return self._json


def batch(answerers: Answerers, request: BatchRequest, context: Context) -> Plain:
    if len(request.calls) > MOST_CALLS:
        raise InvalidArgument("calls", f"has {len(request.calls)} calls; the limit is {MOST_CALLS}")
    vault, meter, room = context.vault, context.meter, LARGEST_ANSWERS
    results = _Results(needs_json=not context.is_binary)
    meter.will_work(_WORK_A_CALL * len(request.calls))
    for call in request.calls:
        work_before = meter.work
        try:
            if room < 0:
                raise _no_room()
            if meter.work > MOST_WORK:
                raise _no_work()
            if meter.seconds() > MOST_SECONDS:
                raise _no_time()
            name, inner = _unpack(call)
            own_context = Context(vault, context.accept_language, meter)
            result: Plain = {name: answerers[type(inner)](inner, own_context)}
            encoded = encode(BatchResult, result)
            room -= len(encoded)
            if room < 0:
                raise _no_room()
            if len(encoded) > _BYTES_A_UNIT_OF_WORK * _WORK_A_CALL:
                meter.will_work(len(encoded) // _BYTES_A_UNIT_OF_WORK)
            results.add(result, encoded)
        except CallError as error:
            if error.reason in LEDGER_REFUSALS:
                # Where a batch fills up must not show what a refused change would have led to.
                meter.work = work_before
            if error.code is Code.UNAVAILABLE:
                vault = vault.with_ledger_given_up()
            results.add({"error": _batch_error(error)})
    return {"results": results}


def _unpack(call: BatchCall) -> tuple[str, Message]:
    name = call.WhichOneof("call")
    if name is None:
        known = ", ".join(_JSON_NAMES.values())
        raise bad_field(InvalidArgument("calls", f"has an empty entry; each is one of {known}"))
    return _JSON_NAMES[name], getattr(call, name)


def _no_room() -> CallError:
    return _full(f"The batch's answers have reached {LARGEST_ANSWERS} bytes", LARGEST_ANSWERS)


def _no_work() -> CallError:
    return _full(f"The batch has done the work of listing {MOST_WORK} moves", MOST_WORK)


def _no_time() -> CallError:
    return _full(f"The batch has had the processor for {MOST_SECONDS} s", MOST_SECONDS)


def _full(cause: str, limit: int) -> CallError:
    message = f"{cause}; send this call again."
    return CallError(Code.RESOURCE_EXHAUSTED, "BATCH_FULL", message, {"limit": str(limit)})


def _batch_error(error: CallError) -> Plain:
    return {
        "status": error.code.name,
        "message": error.message,
        "reason": error.reason,
        "metadata": error.metadata,
    }
