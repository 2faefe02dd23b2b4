"""A static web server, for the built site."""

import gzip
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

_LOOPBACK = "127.0.0.1"


class StaticHandler(SimpleHTTPRequestHandler):
    """Like a static host such as GitHub Pages: gzip, and ten minutes in the browser's cache."""

    # Some systems map these wrongly, and browsers are strict about modules.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab that closed during a download
            super().handle()

    def send_head(self) -> BinaryIO | None:
        path = Path(self.translate_path(self.path))
        if self.path.partition("?")[0].endswith("/"):
            path /= "index.html"
        if not path.is_file():
            return super().send_head()
        data = path.read_bytes()
        self.send_response(200)
        if "gzip" in self.headers.get("Accept-Encoding", ""):
            data = _gzipped(data)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(data)))
        self.send_caching()
        self.end_headers()
        return BytesIO(data)

    def send_caching(self) -> None:
        self.send_header("Cache-Control", "max-age=600")

    def log_message(self, *_args: object) -> None:
        """Keep the terminal quiet."""


class NoCacheHandler(StaticHandler):
    """Always shows the site as it now is. service-worker.js knows the second header."""

    def send_caching(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        self.send_header("Inky-Table-Fresh", "1")


class _Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # where it would let two servers share a port


@lru_cache(maxsize=64)
def _gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 6)


@contextmanager
def serving(
    folder: Path, port: int = 0, handler: type[StaticHandler] = StaticHandler, lan: bool = False
) -> Iterator[str]:
    """Serve a folder from a thread, and give its address. Port 0 is any free port."""
    bound = ("" if lan else _LOOPBACK, port)
    with _Server(bound, partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://localhost:{server.server_port}/"
        finally:
            server.shutdown()
