"""Unpacking a compressed request, never past its limit."""

import zlib

from cardrules.core.text import quoted
from cardrules_service.api.errors import CallError, Code, request_too_large, unreadable_request

ENCODINGS = ("gzip", "deflate")
_GZIP_OR_ZLIB = 32 + zlib.MAX_WBITS
_BARE = -zlib.MAX_WBITS


def decompress(body: bytes, encoding: str, limit: int) -> bytes:
    encoding = encoding.lower()
    if encoding in ("", "identity") or not body:
        return body
    if encoding not in ENCODINGS:
        raise CallError(
            Code.INVALID_ARGUMENT,
            "UNSUPPORTED_ENCODING",
            f"The encoding {quoted(encoding)} is not supported; use gzip, deflate or none.",
            http_status=415,
        )
    # "deflate" means zlib's format, but .NET and PHP send it without zlib's header.
    has_header = encoding == "gzip" or (body[0] & 0x0F == 8 and int.from_bytes(body[:2]) % 31 == 0)
    unpacker = zlib.decompressobj(_GZIP_OR_ZLIB if has_header else _BARE)
    try:
        plain = unpacker.decompress(body, limit + 1)
    except zlib.error:
        raise unreadable_request(f"The body is not {encoding} data.") from None
    if len(plain) > limit:
        raise request_too_large(limit)
    if not unpacker.eof or unpacker.unused_data:
        raise unreadable_request(f"The body is not exactly one whole {encoding} stream.")
    return plain
