"""The page's `sitecustomize`, which Pyodide runs first. Starting is mostly importing.

README.md says what each patch saves. The browser tests show if one no longer fits.
"""

import _struct
import collections
import site
import sys
import zipimport
from types import CodeType, FunctionType

import _zstd  # type: ignore[import-not-found]

_Entry = tuple[str, int, int, int, int]  # path, method, size, full size, and its header's place

_archives: dict[str, bytes] = {}
_constructors: dict[int, CodeType] = {}  # of named tuples, by the number of their arguments


class _Folder(list[str]):
    """Pyodide calls `__str__` on it from JavaScript, where a plain string has none."""

    def __str__(self) -> str:
        return self[0]


def _whole(archive: str) -> bytes:
    if archive not in _archives:
        with open(archive, "rb") as file:  # noqa: PTH123
            data = file.read()
        is_zip = data.startswith(b"PK")  # bytecode.py says why ours isn't
        _archives[archive] = data if is_zip else _zstd.ZstdDecompressor().decompress(data)
    return _archives[archive]


def _directory(archive: str) -> dict[str, _Entry]:
    """The original reads any zip file, field by field. Ours are stored, with no extra fields."""
    data, entries = _whole(archive), {}
    at = int.from_bytes(data[-6:-2], "little")
    while data.startswith(b"PK\1\2", at):
        size, length, header = _struct.unpack_from("<24xIH12xI", data, at)
        at += 46 + length
        name = data[at - length : at].decode()
        entries[name] = (f"{archive}/{name}", 0, size, size, header)
    return entries


def _contents(archive: str, entry: _Entry) -> bytes:
    """The original opens the archive for each module, and files are slow in a browser."""
    data, (_path, _method, size, _full_size, header) = _whole(archive), entry[:5]
    start = header + 30 + int.from_bytes(data[header + 26 : header + 28], "little")  # past the name
    return data[start : start + size]


def _filename(importer: zipimport.zipimporter, name: str) -> str:
    """The original loads a module to learn this, and then again to run it."""
    ending = "/__init__.pyc" if importer.is_package(name) else ".pyc"
    return f"{importer.archive}/{importer.prefix}{name.rpartition('.')[2]}{ending}"


def _constructor(source: str, namespace: dict[str, object]) -> FunctionType:
    """`namedtuple` compiles a lambda for each class, though only its arguments' names differ."""
    names = tuple(source.removeprefix("lambda ").partition(":")[0].replace(",", " ").split())
    if len(names) not in _constructors:
        _constructors[len(names)] = eval(source, namespace).__code__
    return FunctionType(_constructors[len(names)].replace(co_varnames=names), namespace)


def _stand_in(name: str, **contents: object) -> None:
    sys.modules[name] = type(sys)(name)
    vars(sys.modules[name]).update(contents)


zipimport._read_directory = _directory  # type: ignore[attr-defined]
zipimport._get_data = _contents  # type: ignore[attr-defined]
zipimport.zipimporter.get_filename = _filename  # type: ignore[assignment,method-assign]
collections.eval = _constructor  # type: ignore[attr-defined]
# The page's Python is called by JavaScript and awaits nothing, so it has no event loop.
_stand_in("asyncio")
_stand_in("pyodide.webloop", _initialize_event_loop=lambda: None)
# Nor does it install packages, or compile templates.
_stand_in(
    "pyodide._package_loader",
    SITE_PACKAGES=_Folder(site.getsitepackages()),
    DSO_DIR=_Folder(["/usr/lib"]),
    init_loaded_packages=lambda: None,
)
_stand_in("jinja2.bccache", BytecodeCache=0, FileSystemBytecodeCache=0, MemcachedBytecodeCache=0)
_stand_in("jinja2.compiler", CodeGenerator=0, generate=0)
_stand_in("jinja2.lexer", get_lexer=0, Lexer=0, TokenStream=0)
_stand_in("jinja2.parser", Parser=0)
_stand_in("urllib.parse", quote_from_bytes=0)  # for Jinja's `urlencode`, which no template uses
