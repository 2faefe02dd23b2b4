"""The hook by which Hatchling builds the site into a wheel. An editable install skips it."""

import os
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    _folder: tempfile.TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        entry = runpy.run_path(str(root / "build.py"))
        try:
            entry["check_prerequisites"]()
        except SystemExit as lack:
            sys.exit(
                f"\nInstalling Inky Table from its source builds the site. {lack}\n"
                "A wheel needs no Node.js, and neither does the engine alone: pip install -e ."
            )
        entry["install_node"]()
        self._folder = tempfile.TemporaryDirectory()
        site = Path(self._folder.name, "site")
        # Pip passes the build's own packages on in PYTHONPATH.
        paths = (str(root / "engine"), str(root / "web"), os.environ.get("PYTHONPATH"))
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths))}
        command = [sys.executable, "-m", "tools.site", f"--out={site}"]
        subprocess.run(command, cwd=root, env=environment, check=True)
        build_data["force_include"][str(site)] = "inkytable/site"

    def finalize(self, _version: str, _build_data: dict[str, Any], _artifact: str) -> None:
        if self._folder:
            self._folder.cleanup()
