"""The entry point's messages, and the README's example."""

import os
import re
import subprocess
import sys
import tomllib

import pytest
import segno

import build
from inkytable.cli import serve
from inkytable.cli.main import main
from patches import bytecode
from tools.paths import ROOT, WEB
from tools.site import assets, bundle
from tools.site.__main__ import base_url
from tools.site.browsers import OLDEST


def test_an_old_python_gets_one_line(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 10, 0))
    with pytest.raises(SystemExit, match=r"^Install Python 3\.11 or later[^\n]*$"):
        build.check_prerequisites()


def test_an_old_node_gets_one_line(monkeypatch):
    monkeypatch.setattr(subprocess, "check_output", lambda *_, **__: "v18.19.0\n")
    with pytest.raises(SystemExit, match=r"^Install Node\.js 20 or later: this is v18\.19\.0\.$"):
        build.check_prerequisites()


def test_a_missing_node_gets_one_line(tmp_path):
    done = run(ROOT / "build.py", "site", PATH=str(tmp_path))
    assert done.returncode == 1
    assert re.fullmatch(r"Install Node\.js 20 or later.*\n", done.stderr)


def test_the_wheel_is_built_with_the_versions_that_are_tested():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    assert set(project["build-system"]["requires"]) < set(project["dependency-groups"]["site"])


def test_an_editable_install_says_how_to_get_a_site(monkeypatch, capsys):
    monkeypatch.setattr(serve, "_SITES", ())
    assert main([]) == 2
    assert "python3 build.py site" in capsys.readouterr().err


def test_lan_prints_an_address_and_a_code_for_it(monkeypatch, capsys):
    monkeypatch.setattr(serve, "own_address", lambda: "192.168.1.7")
    serve.invite_a_phone("http://localhost:8642/")
    printed = capsys.readouterr().out
    segno.make_qr("http://192.168.1.7:8642/").terminal(compact=True, border=2)
    assert "open http://192.168.1.7:8642/ " in printed
    assert capsys.readouterr().out in printed


@pytest.mark.parametrize("ending", ["", "/"])
def test_a_base_url_names_a_folder(ending):
    assert base_url(f"https://example.org/inky{ending}") == "https://example.org/inky/"


def test_a_base_url_keeps_the_pages_name_for_a_host_that_needs_it():
    assert base_url("https://example.org/inky/index.html") == "https://example.org/inky/index.html"


@pytest.mark.parametrize("given", ["example.org", "ftp://a/", "https://a/#x", 'https://a/"><b>'])
def test_a_bad_base_url_gets_one_line(given):
    with pytest.raises(SystemExit, match=r"^--base-url must be an address[^\n]*$"):
        base_url(given)


def test_the_readme_states_the_oldest_browsers():
    readme = " ".join((ROOT / "README.md").read_text("utf-8").split())
    assert "iOS {safari}, Chrome or Edge {chrome}, or Firefox {firefox}".format(**OLDEST) in readme


def test_no_nested_selector_begins_with_a_tag():
    """Safari before 17.2 and Chrome before 120 drop such a rule. Write `& p` or `&:is(p)`."""
    found = []
    for path in assets.style_sheets():
        around = []
        text = re.sub(r"/\*.*?\*/", "", path.read_text("utf-8"), flags=re.S)
        for before, mark in re.findall(r"\s*([^{};]*)([{};])", text):
            is_nested = any(not each.startswith("@") for each in around)
            if mark == "{" and is_nested and before[0].isalpha():
                found.append(f"{path.name}: {before}")
            around = {"{": [*around, before], "}": around[:-1], ";": around}[mark]
    assert found == []


def test_every_style_sheet_is_in_a_folder_that_the_build_reads():
    assert sorted(assets.style_sheets()) == sorted((WEB / "css").rglob("*.css"))


@pytest.mark.parametrize(
    ("code", "module"),
    [
        ("import pathlib", "pathlib"),
        ("import json, urllib.parse as parse", "urllib.parse"),
        ("from logging import getLogger", "logging"),
        ("from jinja2 import Environment, lexer", "jinja2.lexer"),
        ("def later():\n    import asyncio", "asyncio"),
    ],
)
def test_importing_what_the_browser_lacks_stops_the_build(monkeypatch, code, module):
    def stage(folder):
        (folder / "source/app").mkdir(parents=True)
        (folder / "source/app/new.py").write_text(f"import globe, html\n{code}")

    monkeypatch.setattr(bundle, "_stage", stage)
    with pytest.raises(SystemExit, match=rf"^app/new\.py imports {module}, [^\n]*$"):
        bundle.archives()


def test_every_module_with_a_stand_in_counts_as_cut():
    source = (ROOT / "web/patches/quick_start.py").read_text("utf-8")
    modules = re.findall(r'_stand_in\(\s*"(.*?)"', source)
    assert modules
    assert all(map(bytecode.is_cut, modules))


def test_the_readmes_example_runs(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)
    exec(example, {})
    assert re.fullmatch(r"\([01],\)\n", capsys.readouterr().out)


def run(*args, **env):
    return subprocess.run(
        [sys.executable, *args],
        cwd=ROOT,
        env={**os.environ, **env},
        capture_output=True,
        text=True,
        timeout=60,
    )


def test_a_folder_of_other_files_is_never_replaced_by_the_site(tmp_path):
    (tmp_path / "mine.txt").touch()
    command = [sys.executable, "-m", "tools.site", "--out", tmp_path]
    paths = os.pathsep.join(str(ROOT / each) for each in ("engine", "web"))
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | {"PYTHONPATH": paths}, capture_output=True, text=True
    )
    assert "left as it is" in done.stderr
    assert [each.name for each in tmp_path.iterdir()] == ["mine.txt"]
