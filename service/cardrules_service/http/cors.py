"""Letting pages of other origins call the service, by REST, Connect or gRPC-Web."""

from http import HTTPStatus

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import JSONResponse, Response

from cardrules_service.api.errors import CallError, Code
from cardrules_service.http.asgi import Application

_PROTOCOL_HEADERS = (
    "content-type, content-encoding, accept-language, connect-protocol-version, "
    "connect-timeout-ms, grpc-timeout, grpc-encoding, grpc-accept-encoding, x-grpc-web, "
    "x-user-agent, authorization, traceparent"
)
_EXPOSED = [
    "grpc-status",
    "grpc-message",
    "grpc-status-details-bin",
    "grpc-encoding",
    "retry-after",
]


class Cors(CORSMiddleware):
    """`origins` are spelled as browsers send them; `*` stands for all."""

    def __init__(self, application: Application, origins: frozenset[str]) -> None:
        super().__init__(
            application,
            allow_origins=origins,
            allow_methods=["GET", "POST"],
            # Gateways and tracing libraries add headers of their own, and a page must know a key
            # to send it.
            allow_headers=["*"],
            allow_private_network=True,
            expose_headers=_EXPOSED,
            max_age=7200,
        )

    def preflight_response(self, request_headers: Headers) -> Response:
        """Starlette's decision, with the service's own statuses and error."""
        if not self.is_allowed_origin(request_headers["origin"]):
            message = "The origin is not in --cors-origins."
            error = CallError(Code.PERMISSION_DENIED, "ORIGIN_NOT_ALLOWED", message)
            return JSONResponse(error.to_json(), error.http_status, {"vary": "Origin"})
        headers = super().preflight_response(request_headers).headers
        headers.setdefault("access-control-allow-headers", _PROTOCOL_HEADERS)
        del headers["content-length"], headers["content-type"]
        return Response(None, HTTPStatus.NO_CONTENT, headers)
