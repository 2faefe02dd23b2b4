"""Find Chromium for the browser tests, or install it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_SHELL = "chromium-headless-shell"
_ON_MACOS = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"


def find(playwright: Playwright) -> str | None:
    """The CHROMIUM variable, else the system's browser, else Playwright's own."""
    names = (os.environ.get("CHROMIUM", ""), *_COMMANDS, _ON_MACOS)
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, names)), own if Path(own).exists() else None)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find(playwright))


def launch_light(playwright: Playwright) -> Browser:
    """For tests, not for timing: the same engine, at under half the cost of opening the page.

    The headless shell builds no window round each page, and WebAssembly isn't optimised in the
    background for a page that is about to close.
    """
    shell = None if os.environ.get("CHROMIUM") else shutil.which(_SHELL)
    return playwright.chromium.launch(
        executable_path=shell or find(playwright), args=["--js-flags=--liftoff-only"]
    )


def _installers() -> list[list[list[str]]]:
    """Ways to install it, each a list of commands. Only root is offered system packages."""
    download = [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
    if shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0:
        return [[["apt-get", "update"], ["apt-get", "install", "-y", "chromium", _SHELL]], download]
    return [download]


def main() -> None:
    with sync_playwright() as playwright:
        for commands in _installers():
            if find(playwright):
                return
            print("Installing Chromium...", flush=True)
            for command in commands:
                subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL)
        if not find(playwright):
            sys.exit("Install Chromium or Chrome, or set CHROMIUM to its path.")


if __name__ == "__main__":
    main()
