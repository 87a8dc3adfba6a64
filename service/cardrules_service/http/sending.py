"""The one way by which a response leaves."""

import asyncio
from http import HTTPStatus
from time import monotonic

from cardrules_service.dispatch.unsent import UnsentAnswers
from cardrules_service.http.asgi import Request, Response, Send

# A larger body is sent piece by piece, as the client takes it, and counts as unsent meanwhile.
PIECE_BYTES = 16 * 1024
# `send` does not wait for a client that keeps up, so a long answer must let other calls in.
_BYTES_A_TURN = 4 * PIECE_BYTES

_BODILESS = {HTTPStatus.NO_CONTENT, HTTPStatus.NOT_MODIFIED}
_HEADER_BY_STATUS: dict[int, tuple[bytes, bytes]] = {
    # RFC 9110 requires a challenge. A scheme that browsers know would make them ask for a password.
    HTTPStatus.UNAUTHORIZED: (b"www-authenticate", b'PlayerToken realm="cardrules"'),
    HTTPStatus.TOO_MANY_REQUESTS: (b"retry-after", b"1"),
}


async def respond(request: Request, response: Response, send: Send, unsent: UnsentAnswers) -> None:
    body, status, own_headers = response
    headers = [(b"x-content-type-options", b"nosniff"), *own_headers]
    if status not in _BODILESS:
        headers.append((b"content-length", b"%d" % len(body)))
    if status in _HEADER_BY_STATUS and _HEADER_BY_STATUS[status][0] not in dict(own_headers):
        headers.append(_HEADER_BY_STATUS[status])
    start = {"type": "http.response.start", "status": status, "headers": headers}
    if len(body) <= PIECE_BYTES:
        await send(start)
        await send({"type": "http.response.body", "body": body})
        return
    connection = request.connection
    connection.waiting_since = monotonic()
    unsent.hold(request, connection.peer, len(body), connection.abort)
    try:
        await send(start)
        for end in range(PIECE_BYTES, len(body) + PIECE_BYTES, PIECE_BYTES):
            piece = body[end - PIECE_BYTES : end]
            await send({"type": "http.response.body", "body": piece, "more_body": end < len(body)})
            if end % _BYTES_A_TURN == 0:
                await asyncio.sleep(0)
    finally:
        unsent.release(request)
