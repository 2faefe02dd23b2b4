"""The credits and licences of all that the site bundles, as one text."""

import json
import textwrap
from collections.abc import Iterator
from importlib.metadata import files
from pathlib import Path

from app.base.credits import CREDITS
from tools.paths import PATCHES, WEB
from tools.site import icons

NAME = "licences.txt"

_KEPT = Path(__file__).with_suffix("")  # the texts that no package brings along
_NOT_SHIPPED = ("@types/", "ws")  # which Pyodide needs only under Node
_PYODIDE = "314.0.7"  # the version whose contents are listed here
_PYODIDE_SOURCE = f"https://github.com/pyodide/pyodide/tree/{_PYODIDE}"
_PYODIDE_PATCHES = ("runtime.py", "wasm.py")
# Works that come with no text of their own: the licence, and the notice to put before its terms.
_NOTICES = {
    "Game Icons": ("CC-BY-3.0", 'By the artists named under "Icons", recoloured.'),
    "Pyodide": ("MPL-2.0", f"Source: {_PYODIDE_SOURCE}. Polyscript holds a part of it too."),
    "hiwire": ("MPL-2.0", "Source: https://github.com/hoodmane/hiwire"),
    "error-stack-parser": ("MIT", "Copyright (c) 2017 Eric Wendelin and other contributors"),
    "stackframe": ("MIT", "Copyright (c) 2017 Eric Wendelin and other contributors"),
    "MiniLZ4, from node-lz4": ("MIT", "Copyright (c) 2012 Pierre Curto"),
    "mip, from micropython-lib": ("MIT", "Copyright (c) 2022 Jim Mussared"),
    "flatted": ("ISC", "By Andrea Giammarchi."),
    "Emscripten": ("MIT", "Copyright (c) 2010-2014 Emscripten authors"),
    "musl": ("MIT", "Copyright (c) 2005-2020 Rich Felker, et al."),
    "mimalloc": ("MIT", "Copyright (c) 2018-2023 Microsoft Research, Daan Leijen"),
    "HACL*": (
        "MIT",
        "Copyright (c) 2016-2022 INRIA, CMU and Microsoft Corporation\n"
        "Copyright (c) 2022-2023 HACL* Contributors",
    ),
}
_CHANGES = f"""\
Python's library, Pyodide's Python, Jinja, MarkupSafe and PyScript are cut down, as bytecode.
PyScript's start-up is patched to use that, and to do without IndexedDB.
Pyodide is cut down to do without linking compiled packages. The source of this changed Pyodide
is {_PYODIDE_SOURCE}, with "Changes to Pyodide" at the end of this text.
Pyodide also holds SQLite, which is in the public domain, and liblzma and LLVM's runtime
libraries, which need no notice.
For what Python itself incorporates, see also https://docs.python.org/3.14/license.html."""


def text() -> str:
    credits = "\n".join(
        f"{name}, by {by}: {licence}. https://{home}" for name, by, licence, home in CREDITS
    )
    parts = [f"Inky Table is built with the work of others.\n\n{credits}\n\n{_CHANGES}"]
    sections = (("Icons", _icons()), *_terms(), ("Changes to Pyodide", _patches()))
    parts += (f"{name}\n{'=' * len(name)}\n\n{terms.strip()}" for name, terms in sections)
    return "\n\n\n".join(parts) + "\n"


def _icons() -> str:
    lines = (f"Icons made by {by}: {', '.join(drawn)}." for by, drawn in icons.by_artist().items())
    return "\n\n".join(textwrap.fill(line, 80, break_on_hyphens=False) for line in lines)


def _patches() -> str:
    """The MPL asks for the source of what is changed, and a copy of the site may be anywhere."""
    if f"pyodide {_PYODIDE}" not in dict(_packages()):
        raise LookupError(f"Check what the new Pyodide holds, and list it in {__file__}")
    programs = (
        f"--- {name} ---\n\n{(PATCHES / name).read_text('utf-8')}" for name in _PYODIDE_PATCHES
    )
    lead = "These programs make our files from Pyodide's. What they make is under MPL 2.0.\n"
    return "\n".join((lead, *programs))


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
