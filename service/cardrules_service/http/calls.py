"""What REST and Connect share: taking a body and running a call, within the limits."""

import asyncio

from cardrules_service.api.calls import Call
from cardrules_service.api.errors import CallError, overloaded, request_too_large
from cardrules_service.api.limits import MOST_UNFINISHED_BODY_BYTES
from cardrules_service.dispatch.dispatcher import Dispatcher, Job, Reader, Writer
from cardrules_service.http.asgi import Request


class HttpCalls:
    """Cheap calls run on the event loop itself, so "at once" means in one turn of the loop."""

    def __init__(self, dispatcher: Dispatcher, max_calls: int) -> None:
        self._dispatcher = dispatcher
        self._loop = asyncio.get_running_loop()
        self._max_calls = max_calls
        self._calls_this_turn = 0
        self._unfinished_bytes = 0

    def refuse(self, call: Call, request: Request, error: CallError) -> CallError:
        """Counts a call that is turned away. Returns the error, to be raised."""
        return self._dispatcher.count_refusal(call, request.arrival, error)

    async def body(self, call: Call, request: Request, framing: int = 0) -> bytes:
        """Raises `ConnectionError` if the client has left."""
        limit = call.request_limit + framing
        if int(request.headers.get(b"content-length", b"").lstrip(b"0") or 0) > limit:
            raise self.refuse(call, request, request_too_large(call.request_limit))
        held = bytearray()
        try:
            while True:
                event = await request.receive()
                if event["type"] == "http.disconnect":
                    raise ConnectionError
                chunk: bytes = event["body"]
                if len(held) + len(chunk) > limit:
                    raise self.refuse(call, request, request_too_large(call.request_limit))
                if not event["more_body"]:
                    return bytes(held) + chunk if held else chunk
                if self._unfinished_bytes + len(chunk) > MOST_UNFINISHED_BODY_BYTES:
                    raise self.refuse(call, request, overloaded())
                held += chunk
                self._unfinished_bytes += len(chunk)
        finally:
            self._unfinished_bytes -= len(held)

    async def answer(
        self, call: Call, request: Request, read: Reader, write: Writer, body: bytes
    ) -> bytes:
        """Raises `ConnectionError` if the client leaves while the call waits for its turn."""
        if not self._calls_this_turn:
            self._loop.call_soon(self._next_turn)
        self._calls_this_turn += 1
        if self._calls_this_turn > self._max_calls:
            raise self.refuse(call, request, overloaded())
        connection, language = request.connection, request.header(b"accept-language")
        job = Job(call, read, write, body, language, request.caller, request.arrival)
        answer = self._dispatcher.answer(job)
        if isinstance(answer, bytes):
            return answer
        is_done = asyncio.Event()
        answer.add_done_callback(lambda _: self._loop.call_soon_threadsafe(is_done.set))
        connection.postponed = answer
        await is_done.wait()
        connection.postponed = None
        if answer.cancelled():
            raise ConnectionError
        return answer.result()

    def _next_turn(self) -> None:
        self._calls_this_turn = 0
