"""uvicorn's HTTP/1.1 connection, with what it lacks: limits on headers, and on slow clients.

uvicorn takes such a subclass as its `http` setting. This is the only file that knows the inside of
a connection, and the reason why pyproject.toml holds uvicorn to one minor version.
"""

import asyncio
from concurrent.futures import Future
from itertools import chain
from time import monotonic

import httptools
from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from cardrules_service.api.errors import CallError, Code, overloaded, unreadable_request
from cardrules_service.api.limits import LARGEST_HEADERS, MOST_PIPELINED_REQUESTS, Limits
from cardrules_service.http.asgi import JSON_TYPE, error_response

# What a header costs besides its text, as gRPC counts it.
_HEADER_OVERHEAD = 32
# With more than this waiting to be written, the rest of an answer stays where it is counted.
_WRITE_BUFFER_BYTES = 4096


class HttpConnection(HttpToolsProtocol):
    """It sets no timer for a request: it notes the time, and the port looks in now and then."""

    waiting_since = 0.0
    # The client's address, and that with its port.
    address = peer = ""
    # The answer to a call that waits in a queue. It is cancelled if the client leaves.
    postponed: Future[bytes] | None = None
    # The request being answered. uvicorn's own `cycle` is the latest to have been pipelined.
    _current: RequestResponseCycle | None = None
    _is_reading = False
    _has_refused = False
    _has_head = False
    # Bytes that were no part of a body. The parser collects an unfinished header without telling
    # us, so this is the only way to notice one that never ends.
    _framing_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        transport.set_write_buffer_limits(_WRITE_BUFFER_BYTES)
        self.waiting_since = monotonic()
        self.address, port = self.client or ("", 0)
        self.peer = f"{self.address}:{port}"
        # Each request's scope gets a copy, as its "state".
        self.app_state = {"connection": self}

    def connection_lost(self, exc: Exception | None) -> None:
        self._abandon_answer()
        super().connection_lost(exc)
        self.app_state.clear()

    def abort(self) -> None:
        """From any thread."""
        self.loop.call_soon_threadsafe(self.transport.abort)

    def data_received(self, data: bytes) -> None:
        self._framing_bytes += len(data)
        while not self._has_refused:
            try:
                self.parser.feed_data(data)
            except httptools.HttpParserUpgrade as upgrade:
                # The parser skips the body of a request that offers an upgrade, such as h2c.
                data = self._head_without_upgrade() + data[upgrade.args[0] :]
                self.parser = httptools.HttpRequestParser(self)
                self.parser.set_dangerous_leniencies(lenient_data_after_close=True)
                continue
            except httptools.HttpParserError as error:
                cause = error.__context__
                self._refuse(cause if isinstance(cause, CallError) else _not_http())
            else:
                if self._framing_bytes > LARGEST_HEADERS:
                    self._refuse(_headers_too_large())
            return

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._is_reading, self._has_head = True, False
        self.waiting_since = monotonic()

    def on_headers_complete(self) -> None:
        size = sum(map(len, chain(*self.headers)), len(self.url))
        if size + _HEADER_OVERHEAD * len(self.headers) > LARGEST_HEADERS:
            raise _headers_too_large()
        if len(self.pipeline) >= MOST_PIPELINED_REQUESTS:
            raise overloaded()
        if not self.parser.should_upgrade():
            super().on_headers_complete()
            self._has_head = True
            if not self.pipeline:
                self._current = self.cycle
        elif self.parser.get_method() == b"CONNECT":
            raise unreadable_request("This service is not a proxy.")

    def on_body(self, body: bytes) -> None:
        self._framing_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        if self._has_head:
            self._is_reading, self._framing_bytes = False, 0
            super().on_message_complete()

    def on_response_complete(self) -> None:
        if not self._is_reading:
            self.waiting_since = monotonic()
        if self.pipeline:
            self._current, _ = self.pipeline[-1]
            super().on_response_complete()
        elif not self.transport.is_closing():
            # All that uvicorn would do besides is to set a timer, which `drop_if_overdue` replaces.
            self.flow.resume_reading()

    @property
    def is_busy(self) -> bool:
        has_unsent = self.transport.get_write_buffer_size() > 0
        return not self._has_refused and (self._is_reading or self._is_answering or has_unsent)

    @property
    def waits_on_client(self) -> bool:
        return (
            self._is_reading
            or self._has_refused
            or self.flow.write_paused
            or not self._is_answering
        )

    @property
    def _is_answering(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def drop_if_overdue(self, now: float, limits: Limits) -> None:
        waited = now - self.waiting_since
        if waited < min(limits.request_seconds, limits.idle_seconds) or not self.waits_on_client:
            return
        if (
            self._has_refused
            or self.transport.is_closing()
            or self.transport.get_write_buffer_size()
        ):
            if waited > limits.request_seconds:
                self.transport.abort()
        elif self._is_reading:
            if waited > limits.request_seconds:
                self._refuse(_too_slow(limits.request_seconds))
                self.transport.close()
        elif self.cycle is None or waited > limits.idle_seconds:
            self.transport.close()

    def _head_without_upgrade(self) -> bytes:
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        return b"\r\n".join(lines) + b"\r\n\r\n"

    def _refuse(self, error: CallError) -> None:
        """Reads on, and discards: to close on unread data would destroy the answer."""
        self._has_refused = True
        if self.pipeline:
            # An answer now would be taken for that of an earlier request.
            self.transport.abort()
            return
        if not self._has_begun_answer:
            body = error_response(error).body
            self.transport.write(
                b"%scontent-type: %s\r\ncontent-length: %d\r\nconnection: close\r\n\r\n%s"
                % (STATUS_LINE[error.http_status], JSON_TYPE, len(body), body)
            )
        self._abandon_answer()
        self.flow.resume_reading()
        if self.transport.can_write_eof():
            self.transport.write_eof()

    @property
    def _has_begun_answer(self) -> bool:
        """Whether an error now would land inside an answer, or be its request's second."""
        is_same_request = self._is_reading and self._has_head
        return (is_same_request or self._is_answering) and self.cycle.response_started

    def _abandon_answer(self) -> None:
        if self._current is not None:
            self._current.disconnected = True
            self._current.message_event.set()
        if self.postponed is not None:
            self.postponed.cancel()


def _not_http() -> CallError:
    return unreadable_request("The request is not valid HTTP/1.1. gRPC has a port of its own.")


def _headers_too_large() -> CallError:
    return CallError(
        Code.RESOURCE_EXHAUSTED,
        "HEADERS_TOO_LARGE",
        f"The URL and headers are larger than the limit of {LARGEST_HEADERS} bytes.",
        {"limit": str(LARGEST_HEADERS)},
        http_status=431,
    )


def _too_slow(seconds: float) -> CallError:
    message = f"The request did not arrive within {seconds:g} seconds."
    return CallError(Code.DEADLINE_EXCEEDED, "REQUEST_TOO_SLOW", message)
