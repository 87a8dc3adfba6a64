"""Requests and responses over ASGI. A framework's own would cost a large part of a call."""

import json
from collections.abc import Awaitable, Callable, Mapping, MutableMapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from cardrules_service.api.errors import CallError
from cardrules_service.dispatch.tracing import Arrival
from cardrules_service.dispatch.turns import Caller

if TYPE_CHECKING:
    from cardrules_service.http.connection import HttpConnection

Scope = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Any], Awaitable[None]]
Application = Callable[[Scope, Any, Send], Awaitable[None]]
Headers = Sequence[tuple[bytes, bytes]]

JSON_TYPE = b"application/json; charset=utf-8"
_JSON_HEADERS = ((b"content-type", JSON_TYPE),)


class Response(NamedTuple):
    body: bytes
    status: int = 200
    headers: Headers = _JSON_HEADERS


class Request:
    __slots__ = ("arrival", "connection", "headers", "receive", "scope")

    def __init__(self, scope: Scope, receive: Receive) -> None:
        self.scope = scope
        self.receive = receive
        self.headers: dict[bytes, bytes] = dict(scope["headers"])
        self.connection: HttpConnection = scope["state"]["connection"]
        self.arrival: Arrival | None = None

    def header(self, name: bytes) -> str:
        return self.headers.get(name, b"").decode("latin-1")

    def caller(self) -> Caller:
        connection = self.connection
        return Caller.of(connection.address, self.header(b"x-forwarded-for"), connection.peer)


def error_response(error: CallError, headers: Headers = ()) -> Response:
    body = json.dumps(error.to_json(), ensure_ascii=False).encode() + b"\n"
    return Response(body, error.http_status, (*_JSON_HEADERS, *headers))


async def response_of(application: Application, scope: Scope, receive: Receive) -> Response:
    """What a library's application answers, whole. Raises `ConnectionError` if the client left."""
    events: list[Any] = []

    async def keep(event: Any) -> None:
        events.append(event)

    await application(scope, receive, keep)
    if not events:
        raise ConnectionError
    start, *pieces = events
    headers = [header for header in start["headers"] if header[0] != b"content-length"]
    return Response(b"".join(piece.get("body", b"") for piece in pieces), start["status"], headers)
