"""What the site is made of: scripts, styles, fonts, pictures and the runtime."""

import subprocess
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

from patches import runtime
from tools.paths import CACHE, NODE_MODULES, WEB
from tools.site import app_icons, browsers, bundle, content, licences
from tools.site.art import pack

_FOLDERS = ("", "components/", "screens/", "games/*/")  # of styles, in the order of the cascade
_RANKS = {"tokens.css": -1, "wide.css": 1, "large-text.css": 2}  # first or last, in any folder
_TYPEFACES = (
    ("Fraunces", 700),
    ("Atkinson Hyperlegible Next", 400),
    ("Atkinson Hyperlegible Next", 700),
)
# A browser fetches the second set of letters only for such as ő and ű.
_LETTERS = {"latin": "U+0-10FFFF", "latin-ext": "U+0100-024F"}


class Assets(NamedTuple):
    support_check: str  # the script that turns an old browser away
    script: str
    worker: str
    style: str  # it names each font as `url("NAME")`
    runtime: dict[str, bytes]  # what the script downloads before Python can start
    looks: dict[str, bytes]  # fonts, icons and the licences
    extras: dict[str, bytes]  # what it downloads once the game can be played
    preview: bytes  # the picture that a chat shows for a link


def gather() -> Assets:
    scripts = _scripts()
    python = (
        runtime.files(CACHE / "runtime") | {"pyscript.mjs": scripts["pyscript"]} | bundle.archives()
    )
    fonts = dict(_fonts())
    looks = {path.name: path.read_bytes() for path in fonts} | app_icons.draw(fonts)
    style = "\n".join((*fonts.values(), *(path.read_text("utf-8") for path in style_sheets())))
    looks[licences.NAME] = licences.text().encode()
    preview = looks.pop("preview.png")
    check, script, worker = (
        scripts[name].decode() for name in ("browser-check", "main", "service-worker")
    )
    extras = {content.NAME: content.packed(), pack.NAME: pack.packed()}
    return Assets(check, script, worker, style, python, looks, extras, preview)


def style_sheets() -> list[Path]:
    paths = (path for folder in _FOLDERS for path in sorted(WEB.glob(f"css/{folder}*.css")))
    return sorted(paths, key=lambda path: _RANKS.get(path.name, 0))


def _fonts() -> Iterator[tuple[Path, str]]:
    """Each font's file, and the rule that declares it."""
    for (family, weight), letters in product(_TYPEFACES, _LETTERS):
        package = family.lower().replace(" ", "-")
        name = f"{package}-{letters}-{weight}-normal.woff2"
        rule = (
            f'@font-face {{ font-family: "{family}"; font-weight: {weight}; font-display: swap; '
            f'unicode-range: {_LETTERS[letters]}; src: url("{name}"); }}'
        )
        yield NODE_MODULES / "@fontsource" / package / "files" / name, rule


def _scripts() -> dict[str, bytes]:
    bundler = Path(__file__).with_name("scripts.mjs")
    targets = [name + version for name, version in browsers.OLDEST.items()]
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["node", bundler, folder, *targets], check=True)
        return {path.stem: path.read_bytes() for path in Path(folder).iterdir()}
