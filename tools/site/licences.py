"""The credits and licences of all that the site bundles, as one text."""

import json
from collections.abc import Iterator
from importlib.metadata import files
from pathlib import Path

from app.credits import CREDITS
from tools.paths import NODE_MODULES, WEB

NAME = "licences.txt"

_KEPT = Path(__file__).with_suffix("")  # the texts that no package brings along
_NOT_SHIPPED = ("@types/", "ws")  # which Pyodide needs only under Node
_ICONS = """Icons by Lorc, Delapouite and the other authors of https://game-icons.net, recoloured.
Creative Commons Attribution 3.0: https://creativecommons.org/licenses/by/3.0/"""
_CHANGES = """Python's library, Jinja, MarkupSafe and PyScript are cut down, as bytecode.
PyScript's start-up is patched to use that, and to do without IndexedDB.
For what Python itself incorporates, see also https://docs.python.org/3.14/license.html."""


def text() -> str:
    credits = "\n".join(
        f"{name}, by {by}: {licence}. https://{home}" for name, by, licence, home in CREDITS
    )
    parts = [f"Inky Table is built with the work of others.\n\n{credits}\n\n{_CHANGES}"]
    parts += (f"{name}\n{'=' * len(name)}\n\n{terms.strip()}" for name, terms in _terms())
    return "\n\n\n".join(parts) + "\n"


def _terms() -> Iterator[tuple[str, str]]:
    yield "Game Icons", _ICONS
    for path in sorted(_KEPT.iterdir()):
        yield path.stem.title(), path.read_text("utf-8")
    for name in ("Jinja2", "MarkupSafe"):
        yield name, next(each for each in files(name) or () if "LICENSE" in each.name).read_text()
    lock = json.loads((WEB / "package-lock.json").read_text("utf-8"))
    for path, package in lock["packages"].items():
        name = path.removeprefix("node_modules/")
        if name and not package.get("dev") and not name.startswith(_NOT_SHIPPED):
            yield f"{name} {package['version']}", _of_a_package(NODE_MODULES / name)


def _of_a_package(folder: Path) -> str:
    for path in sorted(folder.glob("[Ll][Ii][Cc][Ee][Nn][Ss][Ee]*")):
        return path.read_text("utf-8")
    about = json.loads((folder / "package.json").read_text("utf-8"))
    return f"Licence: {about['license']}. Author: {about.get('author', 'see the credits above')}."
