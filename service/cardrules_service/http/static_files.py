"""The files under web/. A request's path is only ever a key, so none can leave the folder."""

import gzip
import hashlib
from functools import cache, cached_property
from http import HTTPStatus
from pathlib import Path

from cardrules_service.http.asgi import Request, Response

WEB_FOLDER = Path(__file__).parent.parent / "web"

# Not from `mimetypes`, whose answers depend on the machine.
_TEXT_TYPES = {
    ".css": b"text/css; charset=utf-8",
    ".html": b"text/html; charset=utf-8",
    ".js": b"text/javascript; charset=utf-8",
    ".json": b"application/json",
    ".map": b"application/json",
    ".mjs": b"text/javascript; charset=utf-8",
    ".svg": b"image/svg+xml",
    ".txt": b"text/plain; charset=utf-8",
    ".webmanifest": b"application/manifest+json",
}
_TYPES = _TEXT_TYPES | {
    ".ico": b"image/x-icon",
    ".jpg": b"image/jpeg",
    ".png": b"image/png",
    ".webp": b"image/webp",
    ".woff2": b"font/woff2",
}
_HEADERS = (
    (
        b"content-security-policy",
        b"default-src 'self'; object-src 'none'; base-uri 'none'; "
        b"form-action 'self'; frame-ancestors 'self'",
    ),
    (b"referrer-policy", b"no-referrer"),
    (b"cache-control", b"no-cache"),
    (b"vary", b"accept-encoding"),
)


class StaticFile:
    def __init__(self, path: Path) -> None:
        self._body = path.read_bytes()
        self._type = _TYPES.get(path.suffix, b"application/octet-stream")
        self._is_text = path.suffix in _TEXT_TYPES
        self._digest = hashlib.sha256(self._body).hexdigest()[:32].encode()

    @cached_property
    def _gzipped(self) -> bytes:
        return gzip.compress(self._body, compresslevel=6, mtime=0)

    async def serve(self, request: Request) -> Response:
        accepted = request.header(b"accept-encoding").replace(" ", "").split(",")
        zipped = self._is_text and "gzip" in accepted
        etag = b'"%s%s"' % (self._digest, b"-gzip" if zipped else b"")
        headers = [*_HEADERS, (b"etag", etag)]
        held = request.headers.get(b"if-none-match", b"")
        if etag in held or held == b"*":
            return Response(b"", HTTPStatus.NOT_MODIFIED, headers=headers)
        if zipped:
            headers.append((b"content-encoding", b"gzip"))
        return Response(self._gzipped if zipped else self._body, 200, self._type, headers)


@cache
def static_files() -> dict[str, StaticFile]:
    """By URL path. A page is also at its name without `.html`, and an index at its folder."""
    files = {}
    folder = WEB_FOLDER.resolve()
    for path in folder.rglob("*"):
        url = "/" + path.relative_to(folder).as_posix()
        if path.is_file() and "/." not in url and path.resolve().is_relative_to(folder):
            short = url[: -len("index.html")] if path.name == "index.html" else url
            files[url] = files[short.removesuffix(".html")] = StaticFile(path)
    return files
