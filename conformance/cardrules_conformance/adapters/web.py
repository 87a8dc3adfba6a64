"""An adapter that is a URL: each question is the body of a POST, and its answer the response."""

import socket
import threading
import time
from contextlib import suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import quote, urlsplit

from cardrules_conformance.adapters import wire
from cardrules_conformance.common import CannotCheck, Crashed, Json
from cardrules_conformance.text import excerpt

_RETRY_SECONDS = 0.1


class Endpoint:
    """One kept connection. It follows no redirect and uses no proxy."""

    def __init__(
        self, url: str, timeout: float, wait: float, headers: dict[str, str] | None = None
    ) -> None:
        self._headers = {"Content-Type": "application/json", **(headers or {})}
        try:
            parts = urlsplit(url.strip())
            if parts.scheme not in ("http", "https") or not parts.hostname:
                raise ValueError("it must start with http:// or https://, and name a host")
            if "@" in parts.netloc:
                raise ValueError("a name or password in it would end up in the reports")
            kind = HTTPSConnection if parts.scheme == "https" else HTTPConnection
            self._connection = kind(
                parts.hostname, parts.port or kind.default_port, timeout=timeout
            )
        except (ValueError, HTTPException) as error:
            raise CannotCheck(f"The URL cannot be used: {error}.") from None
        self._host = excerpt(parts.netloc)
        self._timeout = timeout
        self._wait_until = time.monotonic() + wait
        self.path = parts.path
        self.query = f"?{parts.query}" if parts.query else ""

    def send(self, method: str, path: str, message: Json) -> tuple[int, bytes]:
        body = wire.encode(message) if method == "POST" else None
        request = method, quote(path or "/", safe="/?&=%:+,;@"), body
        while True:
            reused = self._connection.sock is not None
            try:
                response = self._exchange(*request)
            except (OSError, HTTPException, UnicodeError) as error:
                self.close()
                if isinstance(error, TimeoutError):
                    raise CannotCheck(
                        f"{self._host} gave no answer in {self._timeout:g} s. "
                        "If it is only slow, raise --timeout."
                    ) from None
                # A server may close a kept connection at any time, and asking again is safe.
                if not reused and time.monotonic() >= self._wait_until:
                    cause = excerpt(getattr(error, "strerror", None) or repr(error))
                    raise CannotCheck(f"No answer from {self._host}: {cause}.") from None
                time.sleep(0 if reused else _RETRY_SECONDS)
            else:
                self._wait_until = 0
                return response

    def close(self) -> None:
        self._connection.close()

    def _exchange(self, method: str, path: str, body: bytes | None) -> tuple[int, bytes]:
        connection = self._connection
        connection.request(method, path, body, self._headers)
        if hasattr(socket, "TCP_QUICKACK"):
            # Or a server that sends headers and body apart waits 40 ms for each acknowledgement.
            connection.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
        # A socket's timeout is for each read, so it would never end an answer that trickles.
        expired = threading.Event()
        watchdog = threading.Timer(self._timeout, _cut, (connection.sock, expired))
        watchdog.start()
        try:
            with connection.getresponse() as response:
                data = response.read(wire.LARGEST_ANSWER + 1)
        finally:
            watchdog.cancel()
            if expired.is_set():
                raise TimeoutError
        if len(data) > wire.LARGEST_ANSWER:
            raise wire.too_large()
        return response.status, data


def _cut(sock: socket.socket, expired: threading.Event) -> None:
    expired.set()
    with suppress(OSError):
        socket.socket.shutdown(sock, socket.SHUT_RDWR)


class WebAdapter:
    def __init__(self, url: str, timeout: float, wait: float) -> None:
        self._endpoint = Endpoint(url, timeout, wait)

    def ask(self, message: Json) -> object:
        status, body = self._endpoint.send(
            "POST", self._endpoint.path + self._endpoint.query, message
        )
        if status != 200:
            raise Crashed(f"The adapter answered with HTTP status {status}: {excerpt(body)}")
        return wire.decode(body)

    def close(self) -> None:
        self._endpoint.close()
