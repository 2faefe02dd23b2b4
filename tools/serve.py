"""Serve the built site on localhost."""

import argparse
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tools.paths import DIST


class Handler(SimpleHTTPRequestHandler):
    # Some systems map these wrongly, and browsers are strict about modules.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab that closed during a download
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # always the code as it now is
        super().end_headers()

    def log_message(self, *_args: object) -> None:
        """Keep the terminal quiet."""


@contextmanager
def serving(folder: Path, port: int = 0) -> Iterator[str]:
    """Serve a folder from a thread, and give its address. Port 0 is any free port."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://localhost:{server.server_port}/"
        finally:
            server.shutdown()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("port", type=int)
    parser.add_argument("--no-browser", action="store_true")
    args = parser.parse_args()
    try:
        with suppress(KeyboardInterrupt), serving(DIST, args.port) as address:
            print(f"Inky Table is at {address} (Ctrl-C stops it)", flush=True)
            if not args.no_browser:
                webbrowser.open(address)
            while not threading.Event().wait(1):  # a plain wait can't be interrupted on Windows
                pass
    except (OSError, OverflowError) as error:
        sys.exit(f"Can't serve on port {args.port} ({error}). Choose another with --port.")


if __name__ == "__main__":
    main()
