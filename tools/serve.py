"""Serve the built site, on localhost or to the home network."""

import argparse
import gzip
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

import segno

from tools.paths import DIST

_LOOPBACK = "127.0.0.1"
_ELSEWHERE = ("192.0.2.1", 9)  # an address that is kept for examples


class Host(SimpleHTTPRequestHandler):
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


class FreshHost(Host):
    """Always shows the code as it now is. web/js/worker.js knows the second header."""

    def send_caching(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        self.send_header("Inky-Table-Fresh", "1")


@lru_cache(maxsize=64)
def _gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 6)


@contextmanager
def serving(
    folder: Path, port: int = 0, handler: type[Host] = Host, lan: bool = False
) -> Iterator[str]:
    """Serve a folder from a thread, and give its address. Port 0 is any free port."""
    bound = ("" if lan else _LOOPBACK, port)
    with ThreadingHTTPServer(bound, partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://localhost:{server.server_port}/"
        finally:
            server.shutdown()


def own_address() -> str | None:
    """This machine on its network. Connecting by UDP sends nothing, and only picks a route."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_ELSEWHERE)
        return str(probe.getsockname()[0])
    with suppress(OSError):  # a network with no way out
        found = socket.gethostbyname_ex(socket.gethostname())[2]
        return next((each for each in found if not each.startswith("127.")), None)
    return None


def invite_a_phone(address: str) -> None:
    if (own := own_address()) is None:
        print("This machine is on no network, so a phone can't reach it.", flush=True)
        return
    address = address.replace("localhost", own)
    print(f"On a phone on the same network, open {address} or scan this:")
    can_draw_blocks = "utf" in (sys.stdout.encoding or "").lower()
    segno.make_qr(address).terminal(compact=can_draw_blocks, border=2)
    print("Anyone on the network can open it. Installing for offline play needs HTTPS.", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("port", type=int)
    parser.add_argument("--no-browser", action="store_true")
    parser.add_argument("--lan", action="store_true")
    args = parser.parse_args()
    try:
        with suppress(KeyboardInterrupt), serving(DIST, args.port, FreshHost, args.lan) as address:
            print(f"Inky Table is at {address} (Ctrl-C stops it)", flush=True)
            if args.lan:
                invite_a_phone(address)
            if not args.no_browser:
                webbrowser.open(address)
            while not threading.Event().wait(1):  # a plain wait can't be interrupted on Windows
                pass
    except (OSError, OverflowError) as error:
        sys.exit(f"Can't serve on port {args.port} ({error}). Choose another with --port.")


if __name__ == "__main__":
    main()
