"""The one error that a call can end in, whatever the transport."""

from enum import Enum

from google.rpc import code_pb2, error_details_pb2, status_pb2

from cardrules import BrokenPlugin, InvalidArgument, Violation

ERROR_DOMAIN = "cardrules"


class Code(Enum):
    """A gRPC status code, with the HTTP status that goes with it."""

    INVALID_ARGUMENT = code_pb2.INVALID_ARGUMENT, 400
    FAILED_PRECONDITION = code_pb2.FAILED_PRECONDITION, 400
    UNAUTHENTICATED = code_pb2.UNAUTHENTICATED, 401
    PERMISSION_DENIED = code_pb2.PERMISSION_DENIED, 403
    NOT_FOUND = code_pb2.NOT_FOUND, 404
    UNIMPLEMENTED = code_pb2.UNIMPLEMENTED, 405
    DEADLINE_EXCEEDED = code_pb2.DEADLINE_EXCEEDED, 408
    ABORTED = code_pb2.ABORTED, 409
    RESOURCE_EXHAUSTED = code_pb2.RESOURCE_EXHAUSTED, 429
    INTERNAL = code_pb2.INTERNAL, 500
    UNAVAILABLE = code_pb2.UNAVAILABLE, 503

    def __init__(self, number: int, http_status: int) -> None:
        self.number = number
        self.http_status = http_status


class CallError(Exception):
    """`reason` is a stable code for programs: a violation's rule, or one that docs/api.md lists."""

    def __init__(
        self,
        code: Code,
        reason: str,
        message: str,
        metadata: dict[str, str] | None = None,
        http_status: int | None = None,
    ) -> None:
        super().__init__(message)
        self.code = code
        self.reason = reason
        self.message = message
        self.metadata = dict(sorted((metadata or {}).items()))
        self.http_status = http_status or code.http_status

    def info(self) -> error_details_pb2.ErrorInfo:
        return error_details_pb2.ErrorInfo(
            reason=self.reason, domain=ERROR_DOMAIN, metadata=self.metadata
        )

    def to_status(self) -> status_pb2.Status:
        status = status_pb2.Status(code=self.code.number, message=self.message)
        status.details.add().Pack(self.info(), deterministic=True)
        return status

    def to_json(self) -> dict[str, object]:
        """Google's shape for an HTTP error, AIP-193."""
        info = {
            "@type": "type.googleapis.com/google.rpc.ErrorInfo",
            "reason": self.reason,
            "domain": ERROR_DOMAIN,
            "metadata": self.metadata,
        }
        return {
            "error": {
                "code": self.http_status,
                "status": self.code.name,
                "message": self.message,
                "details": [info],
            }
        }


def bad_field(error: InvalidArgument) -> CallError:
    return CallError(Code.INVALID_ARGUMENT, "INVALID_FIELD", str(error), {"field": error.field})


def illegal_move(violation: Violation) -> CallError:
    unreadable = violation.rule == "UNREADABLE_MOVE"
    code = Code.INVALID_ARGUMENT if unreadable else Code.FAILED_PRECONDITION
    return CallError(code, violation.rule, violation.message, violation.details)


def unreadable_request(cause: str) -> CallError:
    return CallError(Code.INVALID_ARGUMENT, "UNREADABLE_REQUEST", cause)


def request_too_large(limit: int) -> CallError:
    return CallError(
        Code.RESOURCE_EXHAUSTED,
        "REQUEST_TOO_LARGE",
        f"The request is larger than this call's limit of {limit} bytes.",
        {"limit": str(limit)},
        http_status=413,
    )


def bug() -> CallError:
    return CallError(Code.INTERNAL, "BUG", "The service has a bug; its log has the details.")


def broken_plugin(error: BrokenPlugin) -> CallError:
    return CallError(Code.INTERNAL, "BROKEN_PLUGIN", f"A plug-in has a bug: {error}.")


def too_many_moves(limit: int) -> CallError:
    return CallError(
        Code.FAILED_PRECONDITION,
        "TOO_MANY_MOVES",
        f"The player has more than {limit} legal moves, which is the most that an answer lists. "
        "Ask LegalMoves for those with certain `cards`, or send a move without listing them.",
        {"limit": str(limit)},
    )


def answer_too_large(limit: int) -> CallError:
    message = f"The answer would have more than {limit} bytes. Send the call with fewer flags."
    return CallError(Code.FAILED_PRECONDITION, "ANSWER_TOO_LARGE", message, {"limit": str(limit)})


def replay_too_long(cause: str, limit: int) -> CallError:
    message = f"{cause}. Ask for less, as with moveCount, or use `cardrules verify`."
    return CallError(Code.FAILED_PRECONDITION, "REPLAY_TOO_LONG", message, {"limit": str(limit)})


def overloaded() -> CallError:
    return CallError(
        Code.RESOURCE_EXHAUSTED, "OVERLOADED", "The service is overloaded; try again shortly."
    )
