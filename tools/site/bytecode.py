"""Pack the staged sources as bytecode. This runs inside Pyodide, whose Python must read it.

Compiling is most of a stock start-up. Of the standard library, the modules that the page starts
with are compiled, and the others stay as source, so a rare import is slow but never fails.
"""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Container, Iterable
from pathlib import Path

# Our own entry, and what PyScript imports before it.
_STARTS_WITH = ("app.shell", "asyncio", "base64", "html", "inspect", "json", "pathlib")
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # a .pyc header that names no source


def pack(target: Path, files: Iterable[tuple[str, bytes]], compiled: Container[str]) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for name, data in files:
            if name in compiled:
                code = compile(data, name, "exec", dont_inherit=True, optimize=2)
                name, data = (
                    name + "c",
                    importlib.util.MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code),
                )
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)


def main(stage: Path) -> None:
    source, out = stage / "source", stage / "out"
    out.mkdir()
    ours = {
        path.relative_to(source).as_posix(): path.read_bytes()
        for path in sorted(source.rglob("*.*"))
    }
    pack(out / "app.zip", ours.items(), {name for name in ours if name.endswith(".py")})

    sys.path.insert(0, str(out / "app.zip"))
    for name in _STARTS_WITH:
        importlib.import_module(name)
    paths = (getattr(module, "__file__", None) or "" for module in sys.modules.values())
    loaded = {path.partition(".zip/")[2] for path in paths}
    with zipfile.ZipFile(stage / "python_stdlib.zip") as library:
        files = [(name, library.read(name)) for name in library.namelist()]
    pack(out / "python_stdlib.zip", files, loaded)


if __name__ == "__main__":
    main(Path.cwd())
