"""The bundle that the page runs, in Pyodide under Node, on the cut standard library."""

import json
import shutil
import subprocess
import zlib

from tests.support import in_both_pythons
from tools.paths import DIST, ROOT


def test_the_same_seeds_give_the_same_games_as_in_cpython(tmp_path):
    (ours,), (packed,) = (DIST.glob(f"assets/{name}.*") for name in ("app", "python_stdlib"))
    shutil.copy(ours, tmp_path / "app.zip")
    (tmp_path / "python_stdlib.zip").write_bytes(zlib.decompress(packed.read_bytes()))
    shutil.copytree(ROOT / "tools/conformance", tmp_path / "tools/conformance")
    shutil.copy(in_both_pythons.__file__, tmp_path)
    script = tmp_path / "run.py"
    script.write_text(
        "import json, sys; sys.path.append('app.zip'); import in_both_pythons\n"
        "print(json.dumps(in_both_pythons.outcomes()))"
    )
    library = tmp_path / "python_stdlib.zip"
    command = ["node", ROOT / "tools/site/in-pyodide.mjs", tmp_path, script, library]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr[-2000:]
    assert json.loads(done.stdout) == in_both_pythons.outcomes()
