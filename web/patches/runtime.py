"""Pyodide's own files, less what only packages need: the page installs none.

This leans on the insides of the pinned Pyodide. A patch that no longer fits stops the build.
"""

import hashlib
import json
import re
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

from patches import wasm

_PACKAGES = Path(__file__).parents[1] / "node_modules"
_FOLDER = _PACKAGES / "pyodide"
# Those that Pyodide uses. With more, the result might need a newer browser.
_FEATURES = (
    *("bulk-memory", "bulk-memory-opt", "exception-handling", "multivalue", "mutable-globals"),
    *("nontrapping-float-to-int", "reference-types", "sign-ext"),
)
_NAME = re.compile(r"[\w$]+")
_BINDING = re.compile(r'([\w$]+)=Module\["\1"\]=wasmExports\["[\w$]+"\](?:\.value>>>0)?;?')
# At each start, all 8,500 exports are given an address, for compiled packages to link against.
_LINKING = {
    "updateGOT(origExports);": "",
    "functionsInTableMap=new WeakMap;updateTableMap(0,wasmTable.length)": (
        "functionsInTableMap=new WeakMap"
    ),
    # So are 274 functions of OpenGL, each by compiling a module of its own.
    "Object.entries(GOT)){if(entry.value==-1)": (
        'Object.entries(GOT)){if(entry.value==-1&&!symName.startsWith("emscripten_gl"))'
    ),
}


def files(cache: Path) -> dict[str, bytes]:
    loader = _read("pyodide.mjs")
    glue = _without_linking(_read("pyodide.asm.mjs"))
    glue = _without_unused_bindings(glue, loader)
    binary = (_FOLDER / "pyodide.asm.wasm").read_bytes()
    binary = wasm.exporting_only(binary, {*_NAME.findall(glue + loader)})
    lock = json.loads(_read("pyodide-lock.json")) | {"packages": {}}
    return {
        "pyodide.mjs": loader.encode(),
        "pyodide.asm.mjs": glue.encode(),
        "pyodide.asm.wasm": _without_unused_code(binary, cache),
        "pyodide-lock.json": json.dumps(lock).encode(),
    }


def _read(name: str) -> str:
    return (_FOLDER / name).read_text("utf-8")


def _without_unused_code(binary: bytes, cache: Path) -> bytes:
    """Less the code that only the dropped exports could reach."""
    made = cache / hashlib.sha256(binary).hexdigest()[:16]
    if not made.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as name:
            (file := Path(name, "module.wasm")).write_bytes(binary)
            program = _PACKAGES / "binaryen" / "bin" / "wasm-opt"
            flags = ["--remove-unused-module-elements", *(f"--enable-{x}" for x in _FEATURES)]
            subprocess.run(["node", program, file, "-o", file, *flags], check=True)
            file.replace(made)
    return made.read_bytes()


def _without_linking(glue: str) -> str:
    for old, new in _LINKING.items():
        if glue.count(old) != 1:
            raise LookupError(f"Pyodide no longer has this just once: {old}")
        glue = glue.replace(old, new)
    return glue


def _without_unused_bindings(glue: str, loader: str) -> str:
    """Each export is bound to a variable. Most are named only there and where they are declared."""
    mentions = Counter(_NAME.findall(_BINDING.sub("", glue) + loader))
    unused = {name for name in _BINDING.findall(glue) if mentions[name] == 1}
    if not unused:
        raise LookupError("Pyodide no longer binds its exports as it did")
    glue = _BINDING.sub(lambda found: "" if found[1] in unused else found[0], glue)
    return re.sub(r",([\w$]+)(?=[,;])", lambda found: "" if found[1] in unused else found[0], glue)
