"""The tables of inkytable/content as one file. Each is packed apart, and unpacked when opened."""

import zlib

from tools.paths import ENGINE
from tools.site.joining import joined

NAME = "content.bin"
FOLDER = ENGINE / "inkytable" / "content"


def packed() -> bytes:
    tables = sorted(FOLDER.glob("*.csv"))
    return joined({path.name: zlib.compress(path.read_bytes(), 9) for path in tables})
