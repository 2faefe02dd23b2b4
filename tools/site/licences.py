"""The credits and licences of all that the site bundles, as one text."""

import json
from collections.abc import Iterator
from importlib.metadata import files
from pathlib import Path

from app.credits import CREDITS
from tools.paths import WEB

NAME = "licences.txt"

_KEPT = Path(__file__).with_suffix("")  # the texts that no package brings along
_NOT_SHIPPED = ("@types/", "ws")  # which Pyodide needs only under Node
# Works that come with no text of their own: the licence, and the notice to put before its terms.
_NOTICES = {
    "Game Icons": (
        "CC-BY-3.0",
        "By Lorc, Delapouite and the others of game-icons.net, recoloured.",
    ),
    "Pyodide": ("MPL-2.0", "Source: https://github.com/pyodide/pyodide"),
    "hiwire": ("MPL-2.0", "Source: https://github.com/hoodmane/hiwire"),
    "Emscripten": ("MIT", "Copyright (c) 2010-2014 Emscripten authors"),
    "musl": ("MIT", "Copyright (c) 2005-2020 Rich Felker, et al."),
    "mimalloc": ("MIT", "Copyright (c) 2018-2023 Microsoft Research, Daan Leijen"),
    "HACL*": (
        "MIT",
        "Copyright (c) 2016-2022 INRIA, CMU and Microsoft Corporation\n"
        "Copyright (c) 2022-2023 HACL* Contributors",
    ),
}
_CHANGES = """Python's library, Jinja, MarkupSafe and PyScript are cut down, as bytecode.
PyScript's start-up is patched to use that, and to do without IndexedDB.
Pyodide is cut down to do without linking compiled packages: see tools/site/runtime.py
in Inky Table's source.
Pyodide also holds SQLite, which is in the public domain, and liblzma, which needs no notice.
For what Python itself incorporates, see also https://docs.python.org/3.14/license.html."""


def text() -> str:
    credits = "\n".join(
        f"{name}, by {by}: {licence}. https://{home}" for name, by, licence, home in CREDITS
    )
    parts = [f"Inky Table is built with the work of others.\n\n{credits}\n\n{_CHANGES}"]
    parts += (f"{name}\n{'=' * len(name)}\n\n{terms.strip()}" for name, terms in _terms())
    return "\n\n\n".join(parts) + "\n"


def _terms() -> Iterator[tuple[str, str]]:
    notices = dict(_NOTICES)
    for path in sorted(_KEPT.glob("*.txt")):
        yield path.stem, path.read_text("utf-8")
    for name in ("Jinja2", "MarkupSafe"):
        yield name, next(each for each in files(name) or () if "LICENSE" in each.name).read_text()
    for name, folder in _packages():
        if own := sorted(folder.glob("[Ll][Ii][Cc][Ee][Nn][Ss][Ee]*")):
            yield name, own[0].read_text("utf-8")
        else:
            about = json.loads((folder / "package.json").read_text("utf-8"))
            notices[name] = about["license"], f"By {about.get('author', 'the authors above')}."
    for licence in sorted({licence for licence, _notice in notices.values()}):
        works = "".join(f"{name}: {by}\n" for name, (its, by) in notices.items() if its == licence)
        terms = (_KEPT / "terms" / f"{licence}.txt").read_text("utf-8")  # a new one stops the build
        yield f"Under {licence}", f"{works}\n{terms}"


def _packages() -> Iterator[tuple[str, Path]]:
    lock = json.loads((WEB / "package-lock.json").read_text("utf-8"))
    for path, package in lock["packages"].items():
        name = path.rpartition("node_modules/")[2]
        if name and not package.get("dev") and not name.startswith(_NOT_SHIPPED):
            yield f"{name} {package['version']}", WEB / path
