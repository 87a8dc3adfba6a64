"""The files under web/, by Starlette. A page is also at its name without `.html`."""

import asyncio
import mimetypes
import os
from http import HTTPStatus
from pathlib import Path, PurePath
from urllib.parse import quote

from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from cardrules_service.http.asgi import Request, Response, response_of

WEB_FOLDER = Path(__file__).parent.parent / "web"
# Each takes a thread, an open file and a compressor's memory.
MOST_AT_ONCE = 2

# A machine's own table may lack these or, on Windows, have them wrong.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_HEADERS = (
    (
        b"content-security-policy",
        b"default-src 'self'; object-src 'none'; base-uri 'none'; "
        b"form-action 'self'; frame-ancestors 'self'",
    ),
    (b"referrer-policy", b"no-referrer"),
    (b"cache-control", b"no-cache"),
)


class WebFiles:
    def __init__(self) -> None:
        for suffix, media_type in _TYPES.items():
            mimetypes.add_type(media_type, suffix)
        self._files = StaticFiles(directory=WEB_FOLDER)
        self._application = GZipMiddleware(self._files, compresslevel=6)
        self._turn = asyncio.Semaphore(MOST_AT_ONCE)

    def find(self, path: str) -> str | None:
        """The name of the file for a URL's path, if there is one."""
        name = path.strip("/") or "index.html"
        if any(part.startswith(".") for part in PurePath(name).parts):
            return None
        return next((each for each in (name, f"{name}.html") if self._is_file(each)), None)

    async def serve(self, name: str, request: Request) -> Response:
        path = request.scope["path"]
        if path.endswith("/") and path.strip("/"):
            # A page's links are relative. So is this one, to work under a proxy's prefix.
            location = f"../{quote(PurePath(path).name)}".encode()
            return Response(b"", HTTPStatus.PERMANENT_REDIRECT, [(b"location", location)])
        # A GET even for a HEAD, which must tell the same length. uvicorn then leaves out the body.
        scope = {**request.scope, "method": "GET", "path": f"/{name}"}
        async with self._turn:
            body, status, headers = await response_of(self._application, scope, request.receive)
        # The compressed and the plain file share a tag, so it must be a weak one.
        headers = [(key, b"W/" + text if key == b"etag" else text) for key, text in headers]
        return Response(body, status, [*headers, *_HEADERS])

    def _is_file(self, name: str) -> bool:
        try:
            return os.path.isfile(self._files.lookup_path(name)[0])
        except (OSError, ValueError):
            return False
