"""Time the start of the site beside a stock PyScript page, or beside another build."""

import shutil
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

from inkytable.cli.static_server import serving
from tools import chromium
from tools.bench.figures import NO_SLOWER, Figure, Row, compared, interleaved
from tools.page_driver import PHONE
from tools.paths import DIST, NODE_MODULES

ROUNDS, QUICK_ROUNDS = 15, 5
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
# Ours is done when a game can be played: the first load taps Play, and a reload resumes.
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
_PAINT = """new Promise((resolve) => new PerformanceObserver((paints) => {
    for (const each of paints.getEntriesByName("first-contentful-paint")) resolve(each.startTime);
}).observe({ type: "paint", buffered: true }))"""


def measure(against: Path | None = None, quick: bool = False) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        stock = Path(name)
        shutil.copytree(NODE_MODULES / "@pyscript/core/dist", stock / "pyscript")
        shutil.copytree(NODE_MODULES / "pyodide", stock / "pyodide")
        (stock / "index.html").write_text(_STOCK, "utf-8")
        with serving(DIST) as our_address, serving(against or stock) as their_address:
            sites, visit = (our_address, their_address), partial(_visit, playwright)
            interleaved(sites, partial(visit, rest_ms=0), 1)  # so the servers have gzipped all
            ours, theirs = interleaved(sites, visit, QUICK_ROUNDS if quick else ROUNDS)
    if not against:
        yield Figure("home screen, ms", ours.pop("home screen"), MOST_PAINT_MS)
    most = dict.fromkeys(MOST_RATIOS, NO_SLOWER) if against else MOST_RATIOS
    yield from compared(ours, theirs, most)


def _visit(playwright: Playwright, address: str, rest_ms: int = 3000) -> Row:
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
        times = {"first load": page.evaluate("done")}
        page.wait_for_timeout(rest_ms)  # for caches to be written, and code to be optimised
        times["home screen"] = page.evaluate(_PAINT)
        page.reload()
        times["reload"] = page.evaluate("done")
        context.close()
    return times
