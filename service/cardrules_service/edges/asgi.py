"""The little of ASGI that the HTTP edge needs. A framework would cost more than a call does."""

import json
from collections.abc import Awaitable, Callable, Mapping, MutableMapping, Sequence
from typing import Any, NamedTuple

from cardrules_service.errors import CallError, request_too_large

Scope = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Any], Awaitable[None]]
Headers = Sequence[tuple[bytes, bytes]]

JSON_TYPE = b"application/json; charset=utf-8"


class Response(NamedTuple):
    body: bytes
    status: int = 200
    content_type: bytes = JSON_TYPE
    headers: Headers = ()


class Request:
    __slots__ = ("_receive", "scope")

    def __init__(self, scope: Scope, receive: Receive) -> None:
        self.scope = scope
        self._receive = receive

    def header(self, name: bytes) -> str:
        for key, value in self.scope["headers"]:
            if key == name:
                return str(value, "latin-1")
        return ""

    async def body(self, limit: int) -> bytes:
        """Raises `ConnectionError` if the client has left."""
        body = b""
        while True:
            event = await self._receive()
            if event["type"] == "http.disconnect":
                raise ConnectionError
            chunk: bytes = event.get("body", b"")
            body += chunk
            if len(body) > limit:
                raise request_too_large(limit)
            if not event.get("more_body"):
                return body


def error_response(error: CallError, headers: Headers = ()) -> Response:
    body = json.dumps(error.to_json(), ensure_ascii=False).encode() + b"\n"
    return Response(body, error.http_status, headers=headers)


async def respond(send: Send, response: Response) -> None:
    headers = [
        (b"content-type", response.content_type),
        (b"content-length", b"%d" % len(response.body)),
        (b"x-content-type-options", b"nosniff"),
        *response.headers,
    ]
    await send({"type": "http.response.start", "status": response.status, "headers": headers})
    await send({"type": "http.response.body", "body": response.body})
