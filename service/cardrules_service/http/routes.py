"""What the HTTP port serves: the calls as REST and Connect, health, metrics, OpenAPI and pages."""

import json
from collections.abc import Awaitable, Callable
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING

from cardrules.core.text import quoted
from cardrules_service.api.calls import CALLS, Call
from cardrules_service.api.errors import CallError, Code
from cardrules_service.dispatch import metrics
from cardrules_service.dispatch.dispatcher import Dispatcher
from cardrules_service.dispatch.tracing import Arrival
from cardrules_service.http.asgi import Receive, Request, Response, Scope, Send, error_response
from cardrules_service.http.calls import HttpCalls
from cardrules_service.http.compression import decompress
from cardrules_service.http.openapi import openapi_description
from cardrules_service.http.sending import respond
from cardrules_service.wire.writing import write_json

if TYPE_CHECKING:
    from cardrules_service.http.connect import ConnectCalls
    from cardrules_service.http.static_files import WebFiles

Endpoint = Callable[[Request], Awaitable[Response]]

_CONNECT_CALLS = {call.rpc_path: call for call in CALLS}
_REST_CALLS = {call.path: call for call in CALLS}
_HEALTH = "/healthz"
_CHALLENGE = (b"www-authenticate", b'Bearer realm="cardrules"')


class Routes:
    """An ASGI application."""

    def __init__(
        self, dispatcher: Dispatcher, is_serving: Callable[[], bool], max_calls: int
    ) -> None:
        self._metrics = dispatcher.metrics
        self._unsent = dispatcher.unsent
        self._api_keys = dispatcher.api_keys
        self._is_traced = dispatcher.tracer is not None
        self._calls = HttpCalls(dispatcher, max_calls)
        self._is_serving = is_serving
        self._routes: dict[str, tuple[str, Endpoint]] = {
            call.path: (call.http_method, partial(self._rest_call, call)) for call in CALLS
        }
        self._routes[_HEALTH] = "GET", self._health
        self._routes["/metrics"] = "GET", self._metrics_page
        self._routes["/openapi.json"] = "GET", self._openapi

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, path, method = Request(scope, receive), scope["path"], scope["method"]
        if self._is_traced:
            request.arrival = Arrival.now(request.header(b"traceparent"))
        try:
            refusal = self._api_keys and self._api_keys.refusal(request.header(b"authorization"))
            if refusal and not self._is_open_to_all(path):
                response = await self._turn_away(request, refusal)
            elif path in _CONNECT_CALLS:
                response = await self._connect.serve(_CONNECT_CALLS[path], request)
            else:
                allowed, endpoint = self._routes.get(path) or self._file_route(path)
                if method == allowed or (method, allowed) == ("HEAD", "GET"):
                    response = await endpoint(request)
                else:
                    response = _wrong_method(path, allowed)
        except CallError as error:
            response = error_response(error)
        except ConnectionError:
            return
        await respond(request, response, send, self._unsent)

    # These two are imported on first use, since they would add a third to every start-up.
    @cached_property
    def _connect(self) -> "ConnectCalls":
        from cardrules_service.http.connect import ConnectCalls

        return ConnectCalls(self._calls)

    @cached_property
    def _web_files(self) -> "WebFiles":
        from cardrules_service.http.static_files import WebFiles

        return WebFiles()

    def _is_open_to_all(self, path: str) -> bool:
        """A page holds no data, and must load before it can ask for a key."""
        if path in self._routes or path in _CONNECT_CALLS:
            return path == _HEALTH
        return self._web_files.find(path) is not None

    async def _turn_away(self, request: Request, error: CallError) -> Response:
        path = request.scope["path"]
        if call := _REST_CALLS.get(path) or _CONNECT_CALLS.get(path):
            self._calls.refuse(call, request, error)
            if path in _CONNECT_CALLS:
                body, status, headers = await self._connect.refusal(call, request, error)
                return Response(body, status, [*headers, _CHALLENGE])
        return error_response(error, [_CHALLENGE])

    def _file_route(self, path: str) -> tuple[str, Endpoint]:
        if name := self._web_files.find(path):
            return "GET", partial(self._file, name)
        known = ", ".join(f"{verb} {route}" for route, (verb, _) in self._routes.items())
        raise CallError(
            Code.NOT_FOUND, "NO_SUCH_ROUTE", f"There is no {quoted(path)}. Try: {known}."
        )

    async def _rest_call(self, call: Call, request: Request) -> Response:
        body = await self._calls.body(call, request)
        if b"content-encoding" in request.headers:
            try:
                body = decompress(body, request.header(b"content-encoding"), call.request_limit)
            except CallError as error:
                raise self._calls.refuse(call, request, error) from None
        answer = await self._calls.answer(call, request, call.read_json, write_json, body)
        return Response(answer + b"\n")

    async def _health(self, request: Request) -> Response:
        if not self._is_serving():
            raise CallError(Code.UNAVAILABLE, "NOT_SERVING", "The service is not serving.")
        return Response(b'{"status": "SERVING"}\n')

    async def _metrics_page(self, request: Request) -> Response:
        self._unsent.require_room(request.connection.peer)
        return Response(self._metrics.page(), headers=[(b"content-type", metrics.CONTENT_TYPE)])

    async def _openapi(self, request: Request) -> Response:
        self._unsent.require_room(request.connection.peer, is_costly=True)
        return Response(_openapi_json(self._api_keys is not None))

    async def _file(self, name: str, request: Request) -> Response:
        response = await self._web_files.serve(name, request)
        self._unsent.require_room(request.connection.peer, is_costly=True)
        return response


def _wrong_method(path: str, allowed: str) -> Response:
    error = CallError(Code.UNIMPLEMENTED, "WRONG_METHOD", f"{path} takes {allowed}.")
    return error_response(error, [(b"allow", allowed.encode())])


@cache
def _openapi_json(needs_api_key: bool) -> bytes:
    return json.dumps(openapi_description(needs_api_key), ensure_ascii=False, indent=1).encode()
