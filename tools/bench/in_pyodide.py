"""Run the engine's benchmark inside the page's own Pyodide, under Node."""

import importlib.util
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.paths import ENGINE, ROOT

_SCRIPT = "import bench_engine; bench_engine.report()"


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(ENGINE / "inkytable", folder / "inkytable")
        for package in ("catanatron", "networkx"):
            spec = importlib.util.find_spec(package)
            if spec is None or spec.origin is None:
                sys.exit("Run this through: python3 build.py bench engine")
            shutil.copytree(Path(spec.origin).parent, folder / package)
        shutil.copy(ROOT / "tools/bench/engine.py", folder)
        (folder / "run.py").write_text(_SCRIPT, "utf-8")
        runner = ROOT / "tools/site/in-pyodide.mjs"
        sys.exit(subprocess.call(["node", runner, folder, folder / "run.py"]))


if __name__ == "__main__":
    main()
