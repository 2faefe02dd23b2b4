"""Pack the staged sources as bytecode. This runs inside Pyodide, whose Python must read it.

Compiling is most of a stock start-up, and the standard library is much of its download. So the
libraries are cut to the modules that are loaded once everything of ours has been imported.
"""

import ast
import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

_OURS = ("app/", "inkytable/", "templates/")
_NEEDS_A_PAGE = "pyscript"
_PYSCRIPT_IMPORTS = ("base64", "html", "inspect", "json")
# What the libraries import only on a rare path: an error report, a warning, an odd text.
_RARE = (
    *("jinja2.debug", "_ast_unparse", "difflib", "pprint", "tracemalloc"),
    *(f"encodings.{name}" for name in ("ascii", "latin_1", "unicode_escape", "utf_8_sig")),
    # For deck files: all that json.detect_encoding can name, and the code pages on offer.
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
    *(f"encodings.cp125{digit}" for digit in "012"),
)
# Imported only inside a `try`, or by what quick_start.py stands in for.
_NEVER_RUN = (
    *("ssl.py", "_ssl.py", "bz2.py", "lzma.py", "compression/", "zipfile/", "pickle.py"),
    *("pyodide/webloop.py", "asyncio/", "concurrent/", "socket.py", "subprocess.py"),
    *("logging/", "selectors.py", "signal.py", "urllib/", "ipaddress.py", "_compat_pickle.py"),
    *("pyodide/_package_loader.py", "pyodide/common.py"),
    *("pathlib/", "glob.py", "shutil.py", "tempfile.py"),
    *(f"jinja2/{name}.py" for name in ("bccache", "compiler", "idtracking", "lexer", "parser")),
)
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # a .pyc header that names no source


def pack(target: Path, files: Mapping[str, bytes]) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for name, data in files.items():
            if name.endswith(".py"):
                code = compile(data, name, "exec", dont_inherit=True, optimize=2)
                name, data = (
                    name + "c",
                    importlib.util.MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code),
                )
            archive.writestr(zipfile.ZipInfo(name), data)


def imports(source: bytes) -> Iterator[str]:
    """Also those inside functions, which importing the module wouldn't show."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def loaded_files(source: Path) -> set[str]:
    """Frozen modules are in the WebAssembly, and have no file as their origin."""
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = (spec.origin for spec in specs if spec and spec.origin)
    return {origin.removeprefix(f"{source}/").rpartition(".zip/")[2] for origin in origins}


def main(stage: Path) -> None:
    source, out = stage / "source", stage / "out"
    paths = sorted(source.rglob("*.*"))
    staged = {path.relative_to(source).as_posix(): path.read_bytes() for path in paths}
    ours = {name: data for name, data in staged.items() if name.startswith(_OURS)}
    wanted = {each for name in ours if name.endswith(".py") for each in imports(ours[name])}
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(source))
    for name in (*_PYSCRIPT_IMPORTS, *_RARE, *sorted(wanted - {"app.shell.entry"})):
        if not name.startswith(_NEEDS_A_PAGE):
            importlib.import_module(name)
    used = {name for name in loaded_files(source) if not name.startswith(_NEVER_RUN)}
    out.mkdir()
    pack(out / "app.zip", {name: staged[name] for name in staged if name in used or name in ours})
    with zipfile.ZipFile(stage / "python_stdlib.zip") as library:
        kept = {name: library.read(name) for name in library.namelist() if name in used}
    first = stage / "first"  # what runs before app.zip is there
    kept |= {path.relative_to(first).as_posix(): path.read_bytes() for path in first.rglob("*.py")}
    pack(out / "python_stdlib.zip", kept)


if __name__ == "__main__":
    main(Path.cwd())
