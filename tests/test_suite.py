"""The rules that the tests themselves keep."""

import ast
import os
import signal
import subprocess
import sys

import pytest

from tests.support.processes import running
from tools.paths import ROOT


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield from (f"{getattr(node, 'module', '')}.{each.name}" for each in node.names)


def test_helpers_are_shared_through_support_and_nothing_imports_a_test():
    assert not [
        f"{path.relative_to(ROOT)} imports {name}"
        for path in (ROOT / "tests").rglob("*.py")
        for name in imported_by(path)
        if ".test_" in name or ".conftest" in name
    ]


def test_a_clean_up_that_hangs_after_a_failure_ends_the_run(tmp_path):
    (tmp_path / "test_it.py").write_text(
        "import time\n"
        "def test_it(request):\n"
        "    request.addfinalizer(lambda: time.sleep(600))\n"
        "    assert False\n"
    )
    flags = ["-c", ROOT / "pyproject.toml", "-p", "tests.conftest", "--timeout=1"]
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", *flags, tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (done.returncode, "test_it is stuck" in done.stderr) == (1, True)


@pytest.mark.skipif(os.name == "nt", reason="it has no SIGINT to inherit")
def test_a_program_hears_ctrl_c_even_if_the_suite_ignores_it():
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        with running(["sleep", "600"]) as program:
            program.send_signal(signal.SIGINT)
            assert program.wait(timeout=30) == -signal.SIGINT
    finally:
        signal.signal(signal.SIGINT, before)
