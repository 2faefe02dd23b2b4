#!/usr/bin/env python3
"""The entry point: install what a task needs into the checkout, then run it.

This file keeps to the standard library, and to syntax that an old Python can read far enough to
say that it is too old.
"""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WEB = ROOT / "web"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

LEAST_PYTHON = (3, 11)
LEAST_NODE = 20


def main() -> None:
    args = parser().parse_args()
    check_prerequisites()
    install_python("site")
    install_node()
    if args.task == "quick":
        install_python("test")
        tool("ruff", "check")
        tool("pytest", "-n2", "--quiet", "-m", "not slow", "tests/engine", "tests/app")
        return
    if args.task == "wheel":
        tool("hatchling", "build", "--target=wheel", "--directory=wheels")
        return
    if args.task == "train":
        install_python("train")
        tool("tools.train")
        return
    if args.task == "bench" and args.what == "engine":
        install_python("bench")
        tool("tools.bench.in_pyodide")
        tool("tools.bench", "engine", *args.options)
        return
    if args.task in ("test", "bench", "browsers", "screens"):
        install_python("test")
    with ThreadPoolExecutor() as meanwhile:
        linting = meanwhile.submit(lint if args.task == "test" else lambda: None)
        if args.task in ("test", "bench", "screens"):
            tool("tools.chromium")
        tool("tools.site", "--base-url=" + getattr(args, "base_url", ""))
        linting.result()
    use_site(args)


def use_site(args: argparse.Namespace) -> None:
    if args.task == "play":
        flags = {"--no-browser": args.no_browser, "--lan": args.lan}
        flags[f"--port={args.port}"] = args.port
        tool("inkytable.cli", *(flag for flag in flags if flags[flag]))
    elif args.task == "browsers":
        tool("tools.firefox_and_webkit")
    elif args.task == "test":
        tool("pytest", "--numprocesses=2", "--dist=worksteal", "--quiet", "--durations=10")
    elif args.task == "screens":
        folder = ROOT / ".cache" / "screens"
        shutil.rmtree(folder, ignore_errors=True)
        print(f"Writing to {folder}", flush=True)
        tool("pytest", "-n2", "--quiet", "tests/browser/test_layout.py", f"--screens={folder}")
    elif args.task == "bench":
        tool("tools.bench", args.what, *args.options)


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(description="Build, play and test Inky Table.")
    tasks = top.add_subparsers(dest="task", required=True)
    play = tasks.add_parser("play", help="build the site, serve it on localhost and open it")
    play.add_argument("--port", help="another than the usual one, which has saves of its own")
    play.add_argument("--no-browser", action="store_true", help="only print the address")
    play.add_argument("--lan", action="store_true", help="also serve a phone on the same network")
    tasks.add_parser("test", help="run the linters, the type checkers and all tests")
    tasks.add_parser("quick", help="run ruff and the quick tests, in under a minute")
    site = tasks.add_parser("site", help="write the static site, and the single file, to dist/")
    site.add_argument("--base-url", default="", help="its public address, for links and previews")
    tasks.add_parser("wheel", help="make a wheel that holds the built site, in wheels/")
    tasks.add_parser("browsers", help="play each game and mode in Firefox and in WebKit")
    tasks.add_parser("screens", help="photograph and check every screen, size and language")
    tasks.add_parser("train", help="train the bots' weights further by self-play")
    bench = tasks.add_parser("bench", help="measure the page, or the engine")
    bench.add_argument("what", choices=("start", "memory", "storage", "taps", "bots", "engine"))
    bench.add_argument("options", nargs="...", help="for start and taps: --against DIST, --quick")
    return top


def check_prerequisites() -> None:
    if sys.version_info < LEAST_PYTHON:
        sys.exit("Install Python 3.11 or later: this is Python " + sys.version.split()[0] + ".")
    node = shutil.which("node")
    if node is None or shutil.which("npm") is None:
        sys.exit(f"Install Node.js {LEAST_NODE} or later, with npm, from https://nodejs.org.")
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < LEAST_NODE:
        sys.exit(f"Install Node.js {LEAST_NODE} or later: this is {version}.")


def install_python(group: str) -> None:
    import tomllib  # new in 3.11

    if not PYTHON.exists():
        made = subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], capture_output=True)
        if made.returncode:
            shutil.rmtree(VENV, ignore_errors=True)
            sys.exit("Install Python's venv module (on Debian and Ubuntu: python3-venv).")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    wanted = project["dependency-groups"][group]
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", *wanted]
    install(f"Python packages ({group})", command, VENV / f"{group}.stamp", " ".join(wanted))


def install_node() -> None:
    command = [shutil.which("npm") or "npm", "ci", "--prefix", str(WEB), "--no-audit", "--no-fund"]
    lock = (WEB / "package-lock.json").read_text("utf-8")
    install("Node packages", command, WEB / "node_modules" / ".stamp", lock)


def install(what: str, command: "list[str]", stamp: Path, wanted: str) -> None:
    """Run an installer, unless the stamp shows that it last installed just this."""
    digest = hashlib.sha256(wanted.encode()).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Installing {what}...", flush=True)
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stderr}\nCouldn't install the {what}. Check the network and try again.")
    stamp.write_text(digest)


def lint() -> None:
    tool("ruff", "check")
    tool("ruff", "format", "--check")
    tool("mypy")
    run(str(PYTHON.with_name("lint-imports")), "--no-cache")
    run(shutil.which("npm") or "npm", "run", "--silent", "--prefix", str(WEB), "check")


def tool(module: str, *args: str) -> None:
    run(str(PYTHON), "-m", module, *args)


def run(*command: str) -> None:
    paths = os.pathsep.join(str(path) for path in (ROOT / "engine", WEB))
    code = subprocess.call(command, cwd=ROOT, env={**os.environ, "PYTHONPATH": paths})
    if code:
        sys.exit(code)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
