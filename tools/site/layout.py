"""Lay the assets out as a site that can be installed, and as one file."""

import json
import shutil
from base64 import b64encode
from pathlib import Path
from urllib.parse import urlsplit

from tools.site import licences, page
from tools.site.app_icons import ICON_SIZES
from tools.site.assets import Assets
from tools.site.page import Build

SINGLE_FILE = "inky-table.html"

_PAGE = "index.html"  # always by name, as not every host serves it for the folder
_MANIFEST = "manifest.webmanifest"
_TYPES = {
    ".woff2": "font/woff2",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".txt": "text/plain",
}
_SKY = "#0d0920"


def write(site: Path, assets: Assets, base_url: str = "") -> None:
    files = assets.runtime | assets.extras | assets.looks
    urls = {name: _hashed(name, data) for name, data in files.items()}
    manifest = json.dumps(_manifest(urls, base_url))
    unnamed = page.render(assets, Build("", base_url, urls))
    version = page.digest((unnamed + manifest + assets.worker + repr(urls)).encode())
    precache = {"version": version, "fixed": [_PAGE, _MANIFEST], "hashed": list(urls.values())}
    texts = {
        _PAGE: page.render(assets, Build(version, base_url, urls)),
        SINGLE_FILE: page.render(assets, Build(version, base_url, _embedded(assets), single=True)),
        "sw.js": f"self.build = {json.dumps(precache)};\n{assets.worker}",
        _MANIFEST: manifest,
        licences.NAME: assets.looks[licences.NAME].decode(),  # where anyone can find it
    }
    shutil.rmtree(site, ignore_errors=True)
    (site / "assets").mkdir(parents=True)
    for name, data in files.items():
        (site / urls[name]).write_bytes(data)
    for name, text in texts.items():
        (site / name).write_text(text, "utf-8")
    (site / "preview.png").write_bytes(assets.preview)


def _hashed(name: str, data: bytes) -> str:
    """The page and the service worker check a download against this name."""
    stem, _dot, suffix = name.rpartition(".")
    return f"assets/{stem}.{page.digest(data)}.{suffix}"


def _embedded(assets: Assets) -> dict[str, str]:
    def url(kind: str, data: bytes) -> str:
        return f"data:{kind};base64,{b64encode(data).decode()}"

    looks = {name: url(_TYPES[Path(name).suffix], data) for name, data in assets.looks.items()}
    downloads = assets.runtime | assets.extras
    packed = {name: page.gzipped(data) for name, data in downloads.items()}
    return looks | {name: url("application/gzip", data) for name, data in packed.items()}


def _manifest(urls: dict[str, str], base_url: str) -> dict[str, object]:
    # An installed app is known by its id, which can't be relative to the folder.
    identity = {"id": urlsplit(base_url).path.removesuffix(_PAGE)} if base_url else {}
    return {
        **identity,
        "name": "Inky Table",
        "short_name": "Inky Table",
        "description": "Cosmic tabletop games that play offline.",
        "start_url": _PAGE,
        "scope": "./",
        "display": "standalone",
        "background_color": _SKY,
        "theme_color": _SKY,
        "icons": [
            {"src": urls[f"icon-{size}.png"], "sizes": f"{size}x{size}", "purpose": purpose}
            for size in ICON_SIZES
            for purpose in ("any", "maskable")
        ],
    }
