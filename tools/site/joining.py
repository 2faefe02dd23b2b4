"""Many small files as one, which web/js/boot/extras.js reads."""

import json
from collections.abc import Mapping


def joined(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON, with each file's name and size in bytes, and then the files."""
    index = json.dumps([[name, len(data)] for name, data in files.items()])
    return b"".join((index.encode(), b"\n", *files.values()))
