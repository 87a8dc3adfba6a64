"""The little of ASGI that the HTTP edge needs. A framework would cost more than a call does."""

import json
from collections.abc import Awaitable, Callable, Mapping, MutableMapping, Sequence
from http import HTTPStatus
from typing import Any, NamedTuple

from cardrules_service.api.errors import CallError

Scope = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Any], Awaitable[None]]
Headers = Sequence[tuple[bytes, bytes]]

JSON_TYPE = b"application/json; charset=utf-8"
_BODILESS = {HTTPStatus.NO_CONTENT, HTTPStatus.NOT_MODIFIED}


class Response(NamedTuple):
    body: bytes
    status: int = 200
    content_type: bytes = JSON_TYPE
    headers: Headers = ()


class Request:
    __slots__ = ("headers", "receive", "scope")

    def __init__(self, scope: Scope, receive: Receive) -> None:
        self.scope = scope
        self.receive = receive
        self.headers: dict[bytes, bytes] = dict(scope["headers"])

    def header(self, name: bytes) -> str:
        return self.headers.get(name, b"").decode("latin-1")


def error_response(error: CallError, headers: Headers = ()) -> Response:
    body = json.dumps(error.to_json(), ensure_ascii=False).encode() + b"\n"
    if error.http_status == HTTPStatus.TOO_MANY_REQUESTS:
        headers = [*headers, (b"retry-after", b"1")]
    return Response(body, error.http_status, headers=headers)


def headers_of(response: Response) -> Headers:
    headers = [(b"x-content-type-options", b"nosniff"), *response.headers]
    if response.status not in _BODILESS:
        headers += (
            (b"content-type", response.content_type),
            (b"content-length", b"%d" % len(response.body)),
        )
    return headers


async def respond(send: Send, response: Response) -> None:
    headers = headers_of(response)
    await send({"type": "http.response.start", "status": response.status, "headers": headers})
    await send({"type": "http.response.body", "body": response.body})
