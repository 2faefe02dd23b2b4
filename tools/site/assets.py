"""The files that the page loads as they are: scripts, styles, fonts and the runtime."""

import json
import re
import shutil
from pathlib import Path

from tools.paths import NODE_MODULES, WEB

STYLES = (
    "tokens",
    "base",
    "home",
    "panel",
    "card",
    "table",
    "realm",
    "seats",
    "choices",
    "forms",
    "editor",
    "wide",
)
FONTS = (
    ("fraunces", 700),
    ("atkinson-hyperlegible-next", 400),
    ("atkinson-hyperlegible-next", 700),
)

_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# PyScript loads its error plugin even to turn it off.
_PYSCRIPT = ("core.js", "core-*.js", "error-*.js")
_SOURCE_MAP = re.compile(rb"^//# sourceMappingURL=.*$", re.MULTILINE)


def copy_all(site: Path) -> None:
    for script in (WEB / "js").glob("*.js"):
        _copy(script, site / "js")
    _copy(NODE_MODULES / "idiomorph/dist/idiomorph.esm.js", site / "vendor")
    for pattern in _PYSCRIPT:
        for script in (NODE_MODULES / "@pyscript/core/dist").glob(pattern):
            _copy(script, site / "pyscript")
    for name in _PYODIDE:
        _copy(NODE_MODULES / "pyodide" / name, site / "pyodide")
    lock = json.loads((NODE_MODULES / "pyodide/pyodide-lock.json").read_text("utf-8"))
    (site / "pyodide/pyodide-lock.json").write_text(json.dumps({**lock, "packages": {}}), "utf-8")
    for family, weight in FONTS:
        files = NODE_MODULES / "@fontsource" / family / "files"
        _copy(files / f"{family}-latin-{weight}-normal.woff2", site / "fonts")
    styles = ((WEB / "css" / f"{name}.css").read_text("utf-8") for name in STYLES)
    (site / "style.css").write_text("\n".join(styles), "utf-8")


def _copy(source: Path, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    if source.suffix in (".js", ".mjs"):
        (folder / source.name).write_bytes(_SOURCE_MAP.sub(b"", source.read_bytes()))
    else:
        shutil.copyfile(source, folder / source.name)
