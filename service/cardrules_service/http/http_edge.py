"""The HTTP edge: the calls as REST and Connect, health, metrics, OpenAPI and the web pages."""

import json
from collections.abc import Awaitable, Callable
from functools import cache, cached_property, partial

from cardrules.core.text import quoted
from cardrules_service.api.calls import CALLS, Call
from cardrules_service.api.errors import CallError, Code
from cardrules_service.api.limits import Limits
from cardrules_service.http.asgi import (
    Receive,
    Request,
    Response,
    Scope,
    Send,
    error_response,
    respond,
)
from cardrules_service.http.compression import decompress
from cardrules_service.http.http_calls import HttpCalls
from cardrules_service.http.openapi import openapi_description
from cardrules_service.http.static_files import static_files
from cardrules_service.process import metrics
from cardrules_service.process.referee import Reader, Referee
from cardrules_service.wire.writing import write_json

Endpoint = Callable[[Request], Awaitable[Response]]

_CONNECT_CALLS = {call.rpc_path: call for call in CALLS}
_SHORT_POSTS = {
    call.path: call for call in CALLS if call.http_method == "POST" and not call.is_long
}


class HttpEdge:
    """An ASGI application. A POST to one of `quick_paths` may go to `quick_answer` instead."""

    quick_paths = frozenset(_SHORT_POSTS)

    def __init__(
        self, referee: Referee, is_serving: Callable[[], bool], max_calls: int = Limits.max_calls
    ) -> None:
        self._metrics = referee.metrics
        self._calls = HttpCalls(referee, max_calls)
        self._is_serving = is_serving
        self._routes: dict[str, tuple[str, Endpoint]] = {
            call.path: (call.http_method, partial(self._call, call)) for call in CALLS
        }
        self._routes["/healthz"] = "GET", self._health
        self._routes["/metrics"] = "GET", self._metrics_page
        self._routes["/openapi.json"] = "GET", self._openapi

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, path, method = Request(scope, receive), scope["path"], scope["method"]
        try:
            if path in _CONNECT_CALLS:
                await self._connect(_CONNECT_CALLS[path], request, send)
                return
            allowed, endpoint = self._routes.get(path) or self._file_route(path)
            if method == allowed or (method, allowed) == ("HEAD", "GET"):
                response = await endpoint(request)
            else:
                error = CallError(Code.UNIMPLEMENTED, "WRONG_METHOD", f"{path} takes {allowed}.")
                response = error_response(error, [(b"allow", allowed.encode())])
        except CallError as error:
            response = error_response(error)
        except ConnectionError:
            return
        await respond(send, response)

    def quick_answer(self, path: str, headers: dict[bytes, bytes], body: bytes) -> Response:
        call, language = _SHORT_POSTS[path], headers.get(b"accept-language", b"").decode("latin-1")
        try:
            read = _reader(call, headers)
            return Response(
                self._calls.answer_short(call, read, write_json, body, language) + b"\n"
            )
        except CallError as error:
            return error_response(error)

    @cached_property
    def _connect(self) -> Callable[[Call, Request, Send], Awaitable[None]]:
        # Imported on first use: it would add a fifth to every start-up.
        from cardrules_service.http.connect_edge import ConnectEdge

        return ConnectEdge(self._calls).serve

    def _file_route(self, path: str) -> tuple[str, Endpoint]:
        if file := static_files().get(path):
            return "GET", file.serve
        known = ", ".join(f"{verb} {route}" for route, (verb, _) in self._routes.items())
        raise CallError(
            Code.NOT_FOUND, "NO_SUCH_ROUTE", f"There is no {quoted(path)}. Try: {known}."
        )

    async def _call(self, call: Call, request: Request) -> Response:
        body = await self._calls.body(call, request)
        read, language = _reader(call, request.headers), request.header(b"accept-language")
        return Response(await self._calls.answer(call, read, write_json, body, language) + b"\n")

    async def _health(self, request: Request) -> Response:
        if not self._is_serving():
            raise CallError(Code.UNAVAILABLE, "NOT_SERVING", "The service is not serving.")
        return Response(b'{"status": "SERVING"}\n')

    async def _metrics_page(self, request: Request) -> Response:
        return Response(self._metrics.page(), content_type=metrics.CONTENT_TYPE)

    async def _openapi(self, request: Request) -> Response:
        return Response(_openapi_json())


def _reader(call: Call, headers: dict[bytes, bytes]) -> Reader:
    if not (encoding := headers.get(b"content-encoding", b"").decode("latin-1")):
        return call.read_json
    return lambda body: call.read_json(decompress(body, encoding, call.request_limit))


@cache
def _openapi_json() -> bytes:
    return json.dumps(openapi_description(), ensure_ascii=False, indent=1).encode()
