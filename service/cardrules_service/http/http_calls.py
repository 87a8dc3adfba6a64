"""What REST and Connect share: taking a body and running a call, within the limits."""

import asyncio

from cardrules_service.api.calls import Call
from cardrules_service.api.errors import CallError, overloaded, request_too_large
from cardrules_service.api.limits import MOST_UNFINISHED_BODY_BYTES
from cardrules_service.http.asgi import Request
from cardrules_service.process.referee import Reader, Referee, Writer


class HttpCalls:
    """Short calls run on the event loop itself, so their queue is one turn of the loop."""

    def __init__(self, referee: Referee, max_calls: int) -> None:
        self._referee = referee
        self._max_calls = max_calls
        self._calls_this_turn = 0
        self._unfinished_bytes = 0

    async def body(self, call: Call, request: Request, framing: int = 0) -> bytes:
        """Raises `ConnectionError` if the client has left."""
        limit = call.request_limit + framing
        if int(request.headers.get(b"content-length", b"").lstrip(b"0") or 0) > limit:
            raise self.refuse(call, request_too_large(call.request_limit))
        held = bytearray()
        try:
            while True:
                event = await request.receive()
                if event["type"] == "http.disconnect":
                    raise ConnectionError
                chunk: bytes = event["body"]
                if len(held) + len(chunk) > limit:
                    raise self.refuse(call, request_too_large(call.request_limit))
                if not event["more_body"]:
                    return bytes(held) + chunk
                if self._unfinished_bytes + len(chunk) > MOST_UNFINISHED_BODY_BYTES:
                    raise self.refuse(call, overloaded())
                held += chunk
                self._unfinished_bytes += len(chunk)
        finally:
            self._unfinished_bytes -= len(held)

    async def answer(
        self, call: Call, read: Reader, write: Writer, body: bytes, accept_language: str
    ) -> bytes:
        if call.is_long:
            answer = self._referee.answer_in_turn(call, read, write, body, accept_language)
            return await asyncio.wrap_future(answer)
        return self.answer_short(call, read, write, body, accept_language)

    def answer_short(
        self, call: Call, read: Reader, write: Writer, body: bytes, accept_language: str
    ) -> bytes:
        if not self._calls_this_turn:
            asyncio.get_running_loop().call_soon(self._next_turn)
        self._calls_this_turn += 1
        if self._calls_this_turn > self._max_calls:
            raise self.refuse(call, overloaded())
        return self._referee.answer(call, read, write, body, accept_language)

    def refuse(self, call: Call, error: CallError) -> CallError:
        self._referee.record_refusal(call, error)
        return error

    def _next_turn(self) -> None:
        self._calls_this_turn = 0
