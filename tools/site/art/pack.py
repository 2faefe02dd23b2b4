"""All pictures as one file. Each is drawn only once."""

import hashlib
from io import BytesIO
from pathlib import Path

from PIL import Image

from tools.paths import CACHE
from tools.site.art import cards, night_sky, portraits, space, university
from tools.site.art.canvas import Scene
from tools.site.joining import joined
from tools.site.rasterise import rasterise

NAME = "pictures.bin"

_KEPT = CACHE / "pictures"
_PAINTERS = (space, cards, portraits, university, night_sky)


def scenes() -> dict[str, Scene]:
    """By name. The page shows one on whatever has the class `pic-NAME`."""
    return {name: scene for each in _PAINTERS for name, scene in each.scenes()}


def pictures() -> dict[str, bytes]:
    wanted = scenes()
    missing = {name: each.svg for name, each in wanted.items() if not _path(each).exists()}
    _KEPT.mkdir(parents=True, exist_ok=True)
    for name, png in rasterise(missing).items():
        webp = BytesIO()
        Image.open(BytesIO(png)).save(webp, "WEBP", quality=wanted[name].quality, method=5)
        _path(wanted[name]).write_bytes(webp.getvalue())
    return {name: _path(each).read_bytes() for name, each in wanted.items()}


def packed() -> bytes:
    return joined(pictures())


def _path(scene: Scene) -> Path:
    return _KEPT / f"{hashlib.sha256(repr(scene).encode()).hexdigest()[:20]}.webp"
