import grpc
from cardrules.v1.common_pb2 import Violation
from google.rpc.error_details_pb2 import ErrorInfo
from google.rpc.status_pb2 import Status


def refusal_of(error: BaseException) -> Violation | None:
    """Why the service refused a call: a move's rule, or another reason such as INVALID_FIELD.

    None for an error that is not the service's answer, such as a lost connection.
    """
    if not isinstance(error, grpc.Call | grpc.aio.AioRpcError):
        return None
    packed = dict(iter(error.trailing_metadata() or ())).get("grpc-status-details-bin")
    if not isinstance(packed, bytes):
        return None
    status = Status.FromString(packed)
    for detail in status.details:
        info = ErrorInfo()
        if detail.Unpack(info) and info.domain == "cardrules":
            return Violation(rule=info.reason, message=status.message, details=info.metadata)
    return None
