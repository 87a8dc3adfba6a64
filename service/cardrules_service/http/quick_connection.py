"""Answering a small REST call as its last byte arrives, which saves a fifth of its cost.

The way through ASGI takes a task, a turn of the loop, and a write each for the head and the body.
"""

from collections.abc import Callable
from typing import Any

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, RequestResponseCycle

from cardrules_service.http.asgi import Response, headers_of
from cardrules_service.http.http_connection import HttpConnection

# From a request's path, headers and body. The paths that it takes are a connection's `quick_paths`.
QuickAnswer = Callable[[str, dict[bytes, bytes], bytes], Response]

# Bodies this small need no place in the limit on those that have partly arrived.
LARGEST_QUICK_BODY = 2048


class QuickConnection(HttpConnection):
    quick_paths: frozenset[str]
    quick_answer: QuickAnswer
    _quick_headers: dict[bytes, bytes] | None = None

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        is_arriving = cycle is self.cycle and cycle.more_body
        if is_arriving and cycle.scope["path"] in self.quick_paths:
            headers = dict(self.headers)
            length = headers.get(b"content-length", b"")
            is_small = 0 < len(length) <= 4 and int(length) <= LARGEST_QUICK_BODY
            if is_small and cycle.scope["method"] == "POST" and not cycle.waiting_for_100_continue:
                self._quick_headers = headers
                return
        super()._start_asgi_task(cycle, app)

    def on_message_complete(self) -> None:
        super().on_message_complete()
        headers, self._quick_headers = self._quick_headers, None
        if headers is None or self.transport.is_closing():
            return
        cycle = self.cycle
        if self.flow.write_paused:
            super()._start_asgi_task(cycle, self.app)
        else:
            self._send(cycle, self.quick_answer(cycle.scope["path"], headers, bytes(cycle.body)))

    def _send(self, cycle: RequestResponseCycle, response: Response) -> None:
        lines = [*cycle.default_headers, *headers_of(response)]
        if not cycle.keep_alive:
            lines.append((b"connection", b"close"))
        head = STATUS_LINE[response.status] + b"\r\n".join(map(b": ".join, lines))
        self.transport.write(head + b"\r\n\r\n" + response.body)
        cycle.response_started = cycle.response_complete = True
        if not cycle.keep_alive:
            self.transport.close()
        self.on_response_complete()
