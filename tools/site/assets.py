"""What the site is made of: scripts, styles, fonts, pictures and the runtime."""

import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from tools.paths import NODE_MODULES, WEB
from tools.site import browsers, bundle, licences, pictures, runtime

# In the order of the cascade.
_STYLES = (
    *("tokens", "fonts", "base", "home", "curtain", "result", "waiting", "panel", "card", "table"),
    *("realm", "seats", "choices", "forms", "editor", "exchange", "notices", "portal", "wide"),
    *("board", "university", "clock", "aurora"),
    *("coach", "manual", "hindsight", "workshop", "large-text", "unsupported"),
)
_FONTS = [
    NODE_MODULES / f"@fontsource/{family}/files/{family}-{letters}-{weight}-normal.woff2"
    for family, weight in (
        ("fraunces", 700),
        ("atkinson-hyperlegible-next", 400),
        ("atkinson-hyperlegible-next", 700),
    )
    for letters in ("latin", "latin-ext")
]


class Assets(NamedTuple):
    support_check: str  # the script that turns an old browser away
    script: str
    worker: str
    style: str  # it names each font as `url("NAME")`
    runtime: dict[str, bytes]  # what the script downloads before Python can start
    looks: dict[str, bytes]  # fonts, icons and the licences
    preview: bytes  # the picture that a chat shows for a link


def gather() -> Assets:
    scripts = _scripts()
    python = runtime.files() | {"pyscript.mjs": scripts["pyscript"]} | bundle.archives()
    looks = {path.name: path.read_bytes() for path in _FONTS} | pictures.draw(_FONTS)
    style = "\n".join((WEB / "css" / f"{name}.css").read_text("utf-8") for name in _STYLES)
    looks[licences.NAME] = licences.text().encode()
    preview = looks.pop("preview.png")
    check, script, worker = (scripts[name].decode() for name in ("supported", "boot", "worker"))
    return Assets(check, script, worker, style, python, looks, preview)


def _scripts() -> dict[str, bytes]:
    bundler = Path(__file__).with_name("scripts.mjs")
    targets = [name + version for name, version in browsers.OLDEST.items()]
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["node", bundler, folder, *targets], check=True)
        return {path.stem: path.read_bytes() for path in Path(folder).iterdir()}
