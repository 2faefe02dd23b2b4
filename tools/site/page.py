"""The page: the home screen as it looks before Python is up, with its style and script inside."""

import gzip
import hashlib
import re
import zlib
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from jinja2 import FileSystemLoader
from markupsafe import Markup

from app.base import i18n
from app.base.rendering import environment
from app.screens.home import first_look
from tools.paths import TEMPLATES
from tools.site import browsers, icons, messages
from tools.site.assets import Assets

_PLUGINS = (
    *("codemirror", "deprecations-manager", "donkey", "error"),
    *("py-editor", "py-game", "py-terminal"),
)
# web/js/boot/python.js answers for this scheme.
_PYSCRIPT = {
    "interpreter": "inky://runtime/pyodide.mjs",
    "files": {"inky://runtime/app.bin": "/app.zip"},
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
    languages = messages.languages()
    return template.render(
        speeches={each: _translated("site/speech.html", each) for each in languages},
        unsupported={each: _translated("site/unsupported.html", each) for each in languages},
        build=build,
        style=Markup(style),
        support_check=Markup(assets.support_check),
        script=Markup(assets.script),
        symbols=icons.symbols(),
        pyscript=_PYSCRIPT,
        downloads={
            "runtime": {
                name: _wanted(name, data, urls[name]) for name, data in assets.runtime.items()
            },
            "extras": {
                name.partition(".")[0]: _wanted(name, data, urls[name])
                for name, data in assets.extras.items()
            },
        },
    )


def _wanted(name: str, data: bytes, url: str) -> dict[str, object]:
    """As web/js/boot/download.js reads it."""
    archive = {"fullSize": len(zlib.decompress(data))} if name.endswith(".pack") else {}
    return {"url": url, "size": len(data), "weight": len(gzipped(data)), **archive}


@cache
def _translated(name: str, language: str) -> Markup:
    template = environment(FileSystemLoader(TEMPLATES)).get_template(name)
    i18n.use(messages.catalogue(language))
    try:
        return Markup(template.render(first_look()._asdict(), oldest=browsers.OLDEST))
    finally:
        i18n.use(messages.catalogue("en"))


@cache
def gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 6, mtime=0)  # the level that hosts use


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
