"""Letting pages of other origins call the service, by REST, Connect or gRPC-Web."""

from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any

from cardrules_service.api.errors import CallError, Code
from cardrules_service.http.asgi import (
    Headers,
    Receive,
    Response,
    Scope,
    Send,
    error_response,
    respond,
)

Application = Callable[[Scope, Receive, Send], Awaitable[None]]

_PREFLIGHT = (
    (b"access-control-allow-methods", b"GET, POST"),
    (
        b"access-control-allow-headers",
        b"content-type, content-encoding, accept-language, "
        b"connect-protocol-version, connect-timeout-ms, "
        b"grpc-timeout, grpc-encoding, grpc-accept-encoding, x-grpc-web, x-user-agent, "
        # For a gateway in front of the service.
        b"authorization, traceparent, tracestate",
    ),
    (b"access-control-max-age", b"7200"),
)
_EXPOSED = (
    b"access-control-expose-headers",
    b"grpc-status, grpc-message, grpc-status-details-bin, grpc-encoding, retry-after",
)


def with_cors(application: Application, origins: frozenset[str]) -> Application:
    """`origins` are spelled as browsers send them; `*` stands for all."""
    if not origins:
        return application

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope["headers"])
        added = cors_headers(origins, headers)

        def send_with_cors(event: Any) -> Awaitable[None]:
            if event["type"] == "http.response.start":
                event["headers"] = [*event["headers"], *added]
            return send(event)

        if scope["method"] == "OPTIONS" and b"access-control-request-method" in headers:
            is_allowed = _allowed_origin(origins, headers) is not None
            await respond(send_with_cors, _preflight(is_allowed))
        else:
            await application(scope, receive, send_with_cors)

    return serve


def cors_headers(origins: frozenset[str], request_headers: dict[bytes, bytes]) -> Headers:
    origin = _allowed_origin(origins, request_headers)
    if origin is None:
        return [(b"vary", b"origin")]
    return [(b"vary", b"origin"), (b"access-control-allow-origin", origin), _EXPOSED]


def _allowed_origin(origins: frozenset[str], request_headers: dict[bytes, bytes]) -> bytes | None:
    origin = b"*" if "*" in origins else request_headers.get(b"origin", b"")
    return origin if origin.decode("latin-1") in origins else None


def _preflight(is_allowed: bool) -> Response:
    if is_allowed:
        return Response(b"", HTTPStatus.NO_CONTENT, headers=_PREFLIGHT)
    return error_response(
        CallError(
            Code.PERMISSION_DENIED, "ORIGIN_NOT_ALLOWED", "The origin is not in --cors-origins."
        )
    )
