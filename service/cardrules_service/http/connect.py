"""Connect and gRPC-Web, by the connectrpc library.

The library speaks the protocols. Bodies are taken, unpacked and decoded by our own code, so that
every limit and every refusal is the one that REST and gRPC give.
"""

from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote_from_bytes

from connectrpc.code import Code as ConnectCode
from connectrpc.errors import ConnectError, ErrorDetail
from connectrpc.method import IdempotencyLevel, MethodInfo, StreamType
from connectrpc.request import RequestContext
from connectrpc.server import ConnectASGIApplication, Endpoint
from google.protobuf.descriptor_pb2 import MethodOptions
from protobuf.wkt import Any as PackedMessage

from cardrules_service.api.calls import CALLS, SERVICE, Call
from cardrules_service.api.errors import CallError, Code, request_too_large, unreadable_request
from cardrules_service.dispatch.dispatcher import Reader, Writer
from cardrules_service.http.asgi import Request, Response, response_of
from cardrules_service.http.calls import HttpCalls
from cardrules_service.http.compression import ENCODINGS, decompress
from cardrules_service.wire.writing import write_json

_FRAME_HEADER = 5
_CONTENT_TYPES = [
    f"application/{name}"
    for name in ("json", "proto", "grpc-web", "grpc-web+proto", "grpc-web+json")
]
# The library fails on a header that is not UTF-8, so it sees only these, made safe. Without the
# accept-encoding headers it leaves responses uncompressed, as they are over REST and gRPC.
_PASSED_HEADERS = (
    b"connect-protocol-version",
    b"connect-timeout-ms",
    b"content-encoding",
    b"grpc-encoding",
    b"grpc-timeout",
)


# The request that the library is serving, for the handler that it then calls.
_request: ContextVar[Request] = ContextVar("request")


class ConnectCalls:
    def __init__(self, calls: HttpCalls) -> None:
        self._calls = calls
        self._applications = {call.name: _Application(call, calls) for call in CALLS}

    async def serve(self, call: Call, request: Request) -> Response:
        content_type = _content_type(request)
        if request.scope["method"] != "POST":
            content_type = ""
        elif content_type not in _CONTENT_TYPES:
            message = f"The Content-Type must be one of {', '.join(_CONTENT_TYPES)}."
            error = CallError(Code.INVALID_ARGUMENT, "UNSUPPORTED_ENCODING", message, None, 415)
            raise self._calls.refuse(call, request, error)
        has_body = False

        async def receive() -> Mapping[str, Any]:
            nonlocal has_body
            if has_body:
                return await request.receive()
            has_body = True
            try:
                body = await self._body(call, request, "grpc-web" in content_type)
            except CallError as error:
                raise _connect_error(error) from None
            except ConnectionError:
                return {"type": "http.disconnect"}
            return {"type": "http.request", "body": body}

        passed = {name: request.header(name) for name in _PASSED_HEADERS if name in request.headers}
        passed[b"content-type"] = content_type
        scope = {
            **request.scope,
            "headers": [(name, text.encode("ascii", "replace")) for name, text in passed.items()],
            "query_string": quote_from_bytes(request.scope["query_string"], "&=%+").encode(),
        }
        _request.set(request)
        return await response_of(self._applications[call.name], scope, receive)

    async def refusal(self, call: Call, request: Request, error: CallError) -> Response:
        """The error in the caller's protocol, whatever else is wrong. No body is read."""

        async def receive() -> Mapping[str, Any]:
            raise _connect_error(error)

        named = _content_type(request)
        content_type = named if named in _CONTENT_TYPES else _CONTENT_TYPES[0]
        headers = [(b"content-type", content_type.encode())]
        scope = {**request.scope, "method": "POST", "headers": headers, "query_string": b""}
        return await response_of(self._applications[call.name], scope, receive)

    async def _body(self, call: Call, request: Request, is_framed: bool) -> bytes:
        body = await self._calls.body(call, request, _FRAME_HEADER if is_framed else 0)
        if is_framed and (error := _frame_error(call, body, request.header(b"grpc-encoding"))):
            raise self._calls.refuse(call, request, error)
        return body


def _content_type(request: Request) -> str:
    return request.header(b"content-type").partition(";")[0].strip().lower()


def _frame_error(call: Call, body: bytes, encoding: str) -> CallError | None:
    length = int.from_bytes(body[1:_FRAME_HEADER])
    if len(body) != _FRAME_HEADER + length or body[0] > 1:
        if length > call.request_limit and body[0] <= 1:
            return request_too_large(call.request_limit)
        return unreadable_request("The body is not exactly one gRPC-Web frame.")
    if body[0] and encoding not in ENCODINGS:
        return unreadable_request("The frame is compressed, but grpc-encoding does not say how.")
    return None


def _connect_error(error: CallError) -> ConnectError:
    [info] = error.to_status().details
    detail = ErrorDetail(PackedMessage(type_url=info.type_url, value=info.value))
    return ConnectError(ConnectCode[error.code.name], error.message, [detail])


@dataclass
class _Unread:
    """A request's bytes, left for the dispatcher to decode, since that may be costly."""

    body: bytes
    read: Reader
    write: Writer


@dataclass
class _Codec:
    codec_name: str
    read: Reader
    write: Writer

    def name(self) -> str:
        return self.codec_name

    def decode(self, data: bytes | bytearray, message_class: type[_Unread]) -> _Unread:
        return message_class(bytes(data), self.read, self.write)

    def encode(self, message: bytes) -> bytes:
        return message


@dataclass
class _Compression:
    encoding: str
    call: Call
    calls: HttpCalls

    def name(self) -> str:
        return self.encoding

    def compress(self, data: bytes | bytearray | memoryview) -> bytes:
        raise NotImplementedError("Responses are never compressed.")

    def decompress(
        self, data: bytes | bytearray | memoryview, read_max_bytes: int | None = None
    ) -> bytes:
        try:
            return decompress(bytes(data), self.encoding, self.call.request_limit)
        except CallError as error:
            raise _connect_error(self.calls.refuse(self.call, _request.get(), error)) from None


class _Application(ConnectASGIApplication[None]):
    """One for each call, since the library has one size limit and one set of codecs for each."""

    def __init__(self, call: Call, calls: HttpCalls) -> None:
        self._call, self._calls = call, calls
        takes_get = call.method.GetOptions().idempotency_level == MethodOptions.NO_SIDE_EFFECTS
        method = MethodInfo(
            name=call.name,
            service_name=SERVICE.full_name,
            input=_Unread,
            output=bytes,
            idempotency_level=IdempotencyLevel["NO_SIDE_EFFECTS" if takes_get else "UNKNOWN"],
            stream_type=StreamType.UNARY,
        )
        endpoints: Any = {call.rpc_path: Endpoint.unary(method, self._answer)}
        super().__init__(
            service=None,
            endpoints=lambda _service: endpoints,
            read_max_bytes=call.request_limit,
            compressions=[_Compression(encoding, call, calls) for encoding in ENCODINGS],
            codecs=[
                _Codec("proto", call.read_binary, call.write_binary),
                _Codec("json", call.read_json, write_json),
            ],
        )

    @property
    def path(self) -> str:
        return f"/{SERVICE.full_name}"

    async def _answer(self, message: _Unread, _context: RequestContext[_Unread, bytes]) -> bytes:
        try:
            return await self._calls.answer(
                self._call, _request.get(), message.read, message.write, message.body
            )
        except CallError as error:
            raise _connect_error(error) from None
