"""The Python that the page runs, as two archives: ours, and the standard library."""

import hashlib
import shutil
import subprocess
import tempfile
import zlib
from pathlib import Path

import jinja2
import markupsafe

from app.base.rendering import environment
from patches import bytecode
from tools.paths import CACHE, ENGINE, NODE_MODULES, PATCHES, TEMPLATES, WEB
from tools.site import icons, messages

_HERE = Path(__file__).parent
_NOT_SHIPPED = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "*.c", "*.pyi", "py.typed")


def archives() -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        stage = Path(folder)
        _stage(stage)
        built = CACHE / "bundle" / _digest(stage)
        if not built.exists():
            bytecode.refuse_cut_imports(stage / "source")
            script = _HERE / "in-pyodide.mjs"
            subprocess.run(["node", script, stage, PATCHES / "bytecode.py"], check=True)
            shutil.rmtree(built.parent, ignore_errors=True)
            shutil.copytree(stage / "out", built)
    library = packed((built / "python_stdlib.zip").read_bytes())
    return {"app.bin": (built / "app.bin").read_bytes(), "python_stdlib.pack": library}


def packed(archive: bytes) -> bytes:
    """Compressed whole, it is smaller than file by file, and the browser unpacks it, not Python.

    It isn't gzip, as some hosts unpack any file that begins like gzip.
    """
    return zlib.compress(archive, 9)


def _stage(stage: Path) -> None:
    source = stage / "source"
    libraries = (Path(str(module.__file__)).parent for module in (jinja2, markupsafe))
    for package in (ENGINE / "inkytable", WEB / "app", *libraries):
        shutil.copytree(package, source / package.name, ignore=_NOT_SHIPPED)
    for folder in ("cli", "content"):
        shutil.rmtree(source / "inkytable" / folder)
    for path in icons.files(source):
        path.unlink()
    messages.compile_all(source / "app" / "locale")
    templates = environment(jinja2.FileSystemLoader(TEMPLATES))
    names = templates.list_templates(filter_func=lambda name: not name.startswith("site/"))
    templates.compile_templates(
        source / "templates", filter_func=names.__contains__, zip=None, ignore_errors=False
    )
    shutil.copytree(NODE_MODULES / "@pyscript/core/src/stdlib/pyscript", stage / "first/pyscript")
    shutil.copyfile(PATCHES / "quick_start.py", stage / "first/sitecustomize.py")
    shutil.copyfile(NODE_MODULES / "pyodide/python_stdlib.zip", stage / "python_stdlib.zip")


def _digest(stage: Path) -> str:
    digest = hashlib.sha256((PATCHES / "bytecode.py").read_bytes())
    for path in sorted(stage.rglob("*.*")):
        digest.update(path.relative_to(stage).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:16]
