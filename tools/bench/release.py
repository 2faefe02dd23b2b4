"""The last release's site, built from the repository's history, to measure against."""

import os
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path

from tools.paths import CACHE, NODE_MODULES, ROOT

COMMIT = "d95ca5f"  # version 0.1.0


def site() -> Path:
    checkout = CACHE / f"release-{COMMIT}"
    if not checkout.exists():
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(checkout, filter="data")
        (checkout / "web" / "node_modules").symlink_to(NODE_MODULES)  # its packages are ours
    if not (checkout / "dist" / "index.html").exists():
        paths = {"PYTHONPATH": os.pathsep.join(("engine", "web"))}
        command = [sys.executable, "-m", "tools.site"]
        subprocess.run(command, cwd=checkout, env=os.environ | paths, check=True)
    return checkout / "dist"
