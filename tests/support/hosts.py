"""Hosts with the habits of real ones, and one that notes what it sends."""

import gzip
from io import BytesIO
from pathlib import Path

from inkytable.cli.static_server import StaticHandler


class NoIndex(StaticHandler):
    """Like a storage bucket, it has nothing at `folder/`."""

    def send_head(self):
        if self.path.partition("?")[0].endswith("/"):
            return self.send_error(403)
        return super().send_head()


class NoPageNames(StaticHandler):
    """It sends `folder/index.html` on to `folder/`."""

    def send_head(self):
        if not self.path.endswith("/index.html"):
            return super().send_head()
        self.send_response(308)
        self.send_header("Location", self.path.removesuffix("index.html"))
        return self.end_headers()


def unpacking(by_header):
    """Whatever begins like gzip is unpacked: by the browser, which a header tells to, or here."""

    class Unpacking(StaticHandler):
        def send_head(self):
            path = Path(self.translate_path(self.path))
            data = path.read_bytes() if path.is_file() else b""
            if not data.startswith(b"\x1f\x8b"):
                return super().send_head()
            self.send_response(200)
            if by_header:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            return BytesIO(data if by_header else gzip.decompress(data))

    return Unpacking


def recording():
    class Recording(StaticHandler):
        sent = []  # noqa: RUF012
        drops = None  # the ending of the files that break off halfway

        def send_caching(self):
            self.send_header("Cache-Control", "no-store")  # so the browser's cache is no help

        def copyfile(self, source, output):
            data = source.read()
            if self.drops and self.path.endswith(self.drops):
                output.write(data[: len(data) // 2])
            else:
                self.sent.append(self.path)
                output.write(data)

    return Recording
