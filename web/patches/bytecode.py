"""Pack the staged sources as bytecode. This runs inside Pyodide, whose Python must read it.

Compiling is most of a stock start-up, and the standard library is much of its download. So the
libraries are cut to the modules that are loaded once everything of ours has been imported.
"""

import ast
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

_OURS = ("app/", "inkytable/", "templates/")
_NEEDS_A_PAGE = ("pyscript", "app.shell.entry")
_PYSCRIPT_IMPORTS = ("base64", "html", "inspect", "json")
# What the libraries import only on a rare path: an error report, a warning, an odd text.
_RARE = (
    *("jinja2.debug", "_ast_unparse", "difflib", "pprint", "tracemalloc"),
    *(f"encodings.{name}" for name in ("ascii", "latin_1", "unicode_escape", "utf_8_sig")),
    # For deck files: all that json.detect_encoding can name, and the code pages on offer.
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
    *(f"encodings.cp125{digit}" for digit in "012"),
)
# Cut from the page's library, with their submodules. The libraries import them only inside a `try`,
# or quick_start.py stands in for them or for what imports them.
_NEVER_RUN = (
    *("ssl", "_ssl", "bz2", "lzma", "compression", "zipfile", "pickle", "_compat_pickle"),
    *("asyncio", "concurrent", "socket", "subprocess", "logging", "selectors", "signal"),
    *("urllib", "ipaddress", "html.parser", "pathlib", "glob", "shutil", "tempfile"),
    *(f"pyodide.{name}" for name in ("webloop", "_package_loader", "common")),
    *(f"jinja2.{name}" for name in ("bccache", "compiler", "idtracking", "lexer", "parser")),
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


def is_cut(module: str) -> bool:
    return any(f"{module}.".startswith(f"{each}.") for each in _NEVER_RUN)


def imports(source: Path) -> Iterator[tuple[str, str, str]]:
    """Each import of ours, even inside a function: the file, the module, and any name from it."""
    for path in (path for folder in _OURS for path in sorted((source / folder).rglob("*.py"))):
        file = path.relative_to(source).as_posix()
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((file, alias.name, "") for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield from ((file, node.module, alias.name) for alias in node.names)


def refuse_cut_imports(source: Path) -> None:
    """Such an import would pass every test under CPython, and fail in a player's browser."""
    faults = [
        f"{file} imports {cut}, which web/patches/bytecode.py cuts from the browser's library."
        for file, module, name in imports(source)
        if is_cut(cut := module) or is_cut(cut := f"{module}.{name}")
    ]
    if faults:
        sys.exit("\n".join(dict.fromkeys(faults)))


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
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(source))
    for module in (*_PYSCRIPT_IMPORTS, *_RARE):
        __import__(module)
    for _file, module, name in imports(source):
        if not module.startswith(_NEEDS_A_PAGE):
            __import__(module, fromlist=name.split())  # the name may be a submodule's
    used = {name for name in loaded_files(source) if not is_cut(name.replace("/", "."))}
    out.mkdir()
    pack(out / "app.zip", {name: staged[name] for name in staged if name in used or name in ours})
    # A quarter smaller than by deflate, the best that all browsers have. Python can't unpack the
    # standard library this way, as it needs that to start.
    zstd = importlib.import_module("compression.zstd")
    (out / "app.bin").write_bytes(zstd.compress((out / "app.zip").read_bytes(), 19))
    (out / "app.zip").unlink()
    with zipfile.ZipFile(stage / "python_stdlib.zip") as library:
        kept = {name: library.read(name) for name in library.namelist() if name in used}
    first = stage / "first"  # what runs before app.zip is there
    kept |= {path.relative_to(first).as_posix(): path.read_bytes() for path in first.rglob("*.py")}
    pack(out / "python_stdlib.zip", kept)


if __name__ == "__main__":
    main(Path.cwd())
