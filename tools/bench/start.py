"""Time the start of the site beside a stock PyScript page on the same versions."""

import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, Playwright, sync_playwright

from inkytable.cli.static_server import serving
from tools import chromium
from tools.page_driver import PHONE
from tools.paths import DIST, NODE_MODULES

ROUNDS = 15
MOST_RATIOS = {"first load": 0.55, "reload": 0.40}
MOST_PAINT_MS = 300

_STOCK = """<!doctype html>
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import display
display("hello", target="out")
</script>
<div id="out"></div>
"""
# Ours is done when a game can be played: the first load taps "Play solo", and a reload resumes.
_STOPWATCH = """window.done = new Promise((resolve) => {
    new MutationObserver(() => {
        if (document.querySelector("#out > *, [data-state=ready] [data-play]")) {
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
        }
    }).observe(document, { subtree: true, childList: true, attributes: true });
});
addEventListener("DOMContentLoaded", () => {
    if (!sessionStorage.length) document.querySelector("[data-quick-play]")?.click();
});"""
_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        shutil.copytree(DIST, folder / "ours")
        shutil.copytree(NODE_MODULES / "@pyscript/core/dist", folder / "stock/pyscript")
        shutil.copytree(NODE_MODULES / "pyodide", folder / "stock/pyodide")
        (folder / "stock/index.html").write_text(_STOCK, "utf-8")
        with serving(folder) as root:
            rounds = [
                [_visit(playwright, f"{root}{site}/") for site in ("ours", "stock")]
                for _ in range(ROUNDS + 1)
            ][1:]  # the first warms the server up
    ours, stock = (
        {key: statistics.median(each[key] for each in visits) for key in visits[0]}
        for visits in zip(*rounds, strict=True)
    )
    missed = ours["paint"] > MOST_PAINT_MS
    print(f"home screen: {ours['paint']:.0f} ms (at most {MOST_PAINT_MS})")
    for key, most in MOST_RATIOS.items():
        ratio = ours[key] / stock[key]
        print(
            f"{key}: {ours[key]:.0f} ms, stock {stock[key]:.0f} ms, {ratio:.2f}× (at most {most})"
        )
        missed |= ratio > most
    if missed:
        sys.exit("A target was missed.")


def _visit(playwright: Playwright, address: str) -> dict[str, float]:
    """In a new profile on disk, as a private window's caches are too small to be fair."""
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=chromium.find(playwright),
            viewport={"width": PHONE[0], "height": PHONE[1]},
        )
        context.add_init_script(_STOPWATCH)
        page = context.pages[0]
        page.wait_for_timeout(1000)  # the browser's own start
        page.goto(address)
        times = {"first load": _time(page), "paint": page.evaluate(_PAINT)}
        page.reload()
        times["reload"] = _time(page)
        context.close()
    return times


def _time(page: Page) -> float:
    took = float(page.evaluate("done"))
    page.wait_for_timeout(3000)  # for caches to be written, and code to be optimised
    return took


if __name__ == "__main__":
    main()
