"""The page: the home screen as it looks before Python is up, with its style and script inside."""

import gzip
import hashlib
import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from jinja2 import FileSystemLoader
from markupsafe import Markup

from app import i18n
from app.rendering import environment
from app.screens.home import first_look
from tools.paths import TEMPLATES
from tools.site import messages, pictures
from tools.site.assets import Assets

_PLUGINS = (
    *("codemirror", "deprecations-manager", "donkey", "error"),
    *("py-editor", "py-game", "py-terminal"),
)
# web/js/python.js answers for this scheme.
_PYSCRIPT = {
    "interpreter": "inky://runtime/pyodide.mjs",
    "files": {"inky://runtime/app.zip": "/app.zip"},
    "plugins": [f"!{name}" for name in _PLUGINS],
}


class Build(NamedTuple):
    version: str
    base_url: str  # or nothing
    urls: Mapping[str, str]  # of each asset, by name
    single: bool = False


def render(assets: Assets, build: Build) -> str:
    urls = build.urls
    style = re.sub(r'url\("([\w.-]+)"\)', lambda found: f'url("{urls[found[1]]}")', assets.style)
    template = environment(FileSystemLoader(TEMPLATES)).get_template("site/index.html")
    return template.render(
        speeches={language: _speech(language) for language in messages.languages()},
        build=build,
        style=Markup(style),
        script=Markup(assets.script),
        symbols=pictures.symbols(),
        pyscript=_PYSCRIPT,
        downloads={name: _wanted(name, data, urls[name]) for name, data in assets.runtime.items()},
    )


def _wanted(name: str, data: bytes, url: str) -> dict[str, object]:
    """As web/js/download.js reads it."""
    archive = {"fullSize": len(gzip.decompress(data))} if name.endswith(".pack") else {}
    return {"url": url, "size": len(data), "weight": len(gzipped(data)), **archive}


@cache
def _speech(language: str) -> Markup:
    template = environment(FileSystemLoader(TEMPLATES)).get_template("site/speech.html")
    i18n.use(messages.catalogue(language))
    try:
        return Markup(template.render(first_look()))
    finally:
        i18n.use(messages.catalogue("en"))


@cache
def gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 6, mtime=0)  # the level that hosts use


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
