"""Run the engine's benchmark inside the page's own Pyodide, under Node."""

import shutil
import subprocess
import sys
import tempfile
from importlib.resources import files
from pathlib import Path

from tools.paths import ROOT

_SCRIPT = "from tools.bench import engine, figures; figures.report(engine.measure())"

with tempfile.TemporaryDirectory() as folder:
    for package in ("inkytable", "tools.bench", "catanatron", "networkx"):
        shutil.copytree(str(files(package)), Path(folder, *package.split(".")))
    (script := Path(folder, "run.py")).write_text(_SCRIPT, "utf-8")
    sys.exit(subprocess.call(["node", ROOT / "tools/site/in-pyodide.mjs", folder, script]))
