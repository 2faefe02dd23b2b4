"""The wheel, installed in a new environment with no Node.js and no checkout in sight."""

import os
import re
import signal
import socket
import subprocess
import sys
import tomllib
import venv
import zipfile
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support.processes import running
from tools.paths import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="it needs a shell script and Ctrl-C")
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
TERMS = (
    *("Mozilla Public License Version 2.0", "Apache License", "SIL OPEN FONT LICENSE"),
    *("PYTHON SOFTWARE FOUNDATION LICENSE", "Julian R Seward", "For Zstandard software"),
    "Permission to use, copy, modify, and/or distribute",
)


def test_the_wheel_installs_and_serves_the_game(tmp_path):
    subprocess.run([sys.executable, ROOT / "build.py", "wheel"], check=True)
    wheel = ROOT / "wheels" / f"inkytable-{VERSION}-py3-none-any.whl"
    with zipfile.ZipFile(wheel) as archive:
        assert "inkytable/py.typed" in archive.namelist()
        licences = archive.read("inkytable/site/licences.txt").decode()
    assert [each for each in TERMS if each not in licences] == []

    venv.create(tmp_path / "env")
    programs = tmp_path / "env/bin"
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    subprocess.run(
        [*pip, "install", "--quiet", "--no-compile", wheel], check=True, env=without("PYTHONPATH")
    )
    (browser := programs / "browser").write_text('#!/bin/sh\necho "opened $1"\n')
    browser.chmod(0o755)
    alone = {"cwd": tmp_path, "env": {"PATH": str(programs), "BROWSER": "browser"}, "text": True}

    def run(*arguments):
        return subprocess.run(["inkytable", *arguments], capture_output=True, timeout=60, **alone)

    assert run("--version").stdout == f"inkytable {VERSION}\n"
    assert re.search("--port.*--no-browser.*--lan.*sim.*deck", run("--help").stdout, re.S)
    assert run("deck", "export").stdout.startswith("name,type,cost")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert re.fullmatch(
            rf"inkytable: Port {port} is taken.*--port\.\n", run("--port", port).stderr
        )

    with running(["inkytable", "--port", "0"], stdout=subprocess.PIPE, **alone) as server:
        (address,) = re.findall(r"http://\S+", server.stdout.readline())
        assert server.stdout.readline() == f"opened {address}\n"
        fetch = build_opener(ProxyHandler({})).open
        assets = set(re.findall(r"assets/[\w.-]+", fetch(address).read().decode()))
        assert len([each for each in assets if fetch(address + each).read()]) > 12
        server.send_signal(signal.SIGINT)
        assert server.wait(timeout=30) == 0


def test_without_node_a_wheel_says_so_and_an_editable_install_goes_on(tmp_path):
    def build(hook):
        code = f"import hatchling.build; hatchling.build.{hook}({str(tmp_path)!r})"
        return subprocess.run(
            [sys.executable, "-P", "-c", code],
            cwd=ROOT,
            env={"PATH": ""},
            capture_output=True,
            text=True,
        )

    refusal = build("build_wheel").stderr
    assert "Install Node.js 20 or later" in refusal
    assert "Traceback" not in refusal
    assert build("build_editable").returncode == 0


def without(name):
    return {key: value for key, value in os.environ.items() if key != name}
