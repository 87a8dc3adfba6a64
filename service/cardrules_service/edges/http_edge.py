"""The HTTP edge: the calls as REST, health, and the OpenAPI description."""

import json
from collections.abc import Awaitable, Callable
from functools import cache, partial

from cardrules.core.text import quoted
from cardrules_service.calls import CALLS, Call
from cardrules_service.edges.asgi import (
    Receive,
    Request,
    Response,
    Scope,
    Send,
    error_response,
    respond,
)
from cardrules_service.edges.openapi import openapi_description
from cardrules_service.errors import CallError, Code
from cardrules_service.protojson import to_json
from cardrules_service.referee import Referee

Endpoint = Callable[[Request], Awaitable[Response]]


class HttpEdge:
    """An ASGI application. Calls are short, so they run on the event loop itself."""

    def __init__(self, referee: Referee, is_serving: Callable[[], bool]) -> None:
        self._referee = referee
        self._is_serving = is_serving
        self._routes: dict[str, tuple[str, Endpoint]] = {
            call.path: (call.http_method, partial(self._call, call)) for call in CALLS
        }
        self._routes["/healthz"] = "GET", self._health
        self._routes["/openapi.json"] = "GET", self._openapi

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            response = await self._route(Request(scope, receive))
        except CallError as error:
            response = error_response(error)
        except ConnectionError:
            return
        await respond(send, response)

    async def _route(self, request: Request) -> Response:
        path, method = request.scope["path"], request.scope["method"]
        if path not in self._routes:
            known = ", ".join(f"{verb} {route}" for route, (verb, _) in self._routes.items())
            raise CallError(
                Code.NOT_FOUND, "NO_SUCH_ROUTE", f"There is no {quoted(path)}. Try: {known}."
            )
        allowed, endpoint = self._routes[path]
        if method != allowed and (method, allowed) != ("HEAD", "GET"):
            error = CallError(Code.UNIMPLEMENTED, "WRONG_METHOD", f"{path} takes {allowed}.")
            return error_response(error, [(b"allow", allowed.encode())])
        return await endpoint(request)

    async def _call(self, call: Call, request: Request) -> Response:
        body = await request.body(call.request_limit)
        language = request.header(b"accept-language")
        return Response(to_json(self._referee.answer(call, call.read_json, body, language)) + b"\n")

    async def _health(self, request: Request) -> Response:
        if not self._is_serving():
            raise CallError(Code.UNAVAILABLE, "NOT_SERVING", "The service is not serving.")
        return Response(b'{"status": "SERVING"}\n')

    async def _openapi(self, request: Request) -> Response:
        return Response(_openapi_json())


@cache
def _openapi_json() -> bytes:
    return json.dumps(openapi_description(), ensure_ascii=False, indent=1).encode()
