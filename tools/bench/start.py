"""Time the start of the site beside a stock PyScript page and the last release."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from playwright.sync_api import Page, Playwright, sync_playwright

from inkytable.cli.static_server import serving
from tools import chromium
from tools.bench import release
from tools.bench.figures import NO_SLOWER, SLOWED, Figure, Row, compared, interleaved
from tools.page_driver import PHONE
from tools.paths import DIST, NODE_MODULES

ROUNDS, QUICK_ROUNDS = 7, 3
TABLE_SEEN = f"reload until the table is seen, slowed {SLOWED} times"
FETCHED = "kB fetched before the first turn"
MOST_OF_STOCK = {"first load": 0.40, "reload": 0.20}
MOST_OF_RELEASE = {TABLE_SEEN: 0.35, FETCHED: 1.0}

_STOCK = """<!doctype html>
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import display
display("hello", target="out")
</script>
<div id="out"></div>
"""
# The first load taps Play, and a reload resumes. Ours is done when a tap on the table would act.
_STOPWATCH = """{
    const painted = (selector) => new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
            if (!document.querySelector(selector)) return;
            watcher.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
        });
        watcher.observe(document, { subtree: true, childList: true, attributes: true });
    });
    window.done = painted("#out > *, [data-state=ready] [data-play]");
    window.seen = painted("#out > *, [data-play]");
    addEventListener("DOMContentLoaded", () => {
        if (!sessionStorage.length) document.querySelector("[data-quick-play]")?.click();
    });
}"""
_PAINT = """new Promise((resolve) => new PerformanceObserver((paints) => {
    for (const each of paints.getEntriesByName("first-contentful-paint")) resolve(each.startTime);
}).observe({ type: "paint", buffered: true }))"""
# What was asked for until the table was drawn. The fonts that it brings with it count too.
_FETCHED = """done.then((until) => performance.getEntries()
    .filter((each) => each.startTime < until && each.name.startsWith("http"))
    .filter((each) => !/(pictures|content)[^/]*bin$/.test(each.name))
    .reduce((sum, each) => sum + each.encodedBodySize, 0) / 1000)"""


def measure(against: Path | None = None, quick: bool = False) -> Iterator[Figure]:
    with ExitStack() as stack:
        stock = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        shutil.copytree(NODE_MODULES / "@pyscript/core/dist", stock / "pyscript")
        shutil.copytree(NODE_MODULES / "pyodide", stock / "pyodide")
        (stock / "index.html").write_text(_STOCK, "utf-8")
        folders = (DIST, against) if against else (DIST, release.site(), stock)
        sites = [stack.enter_context(serving(each)) for each in folders]
        visit = partial(_visit, stack.enter_context(sync_playwright()))
        interleaved(sites, partial(visit, reloads=False), 1)  # so the servers have gzipped all
        ours, theirs, *others = interleaved(sites, visit, QUICK_ROUNDS if quick else ROUNDS)
    if against:
        yield from compared(ours, theirs, dict.fromkeys(MOST_OF_STOCK, NO_SLOWER), "the other's")
        return
    yield from compared(ours, theirs, MOST_OF_RELEASE, "the release's")
    stock_times = {name: others[0][name] for name in MOST_OF_STOCK}
    yield from compared(ours, stock_times, MOST_OF_STOCK, "the stock page's")


def _visit(playwright: Playwright, address: str, reloads: bool = True) -> Row:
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
        times = {"first load": page.evaluate("done"), FETCHED: page.evaluate(_FETCHED)}
        times["first paint"] = page.evaluate(_PAINT)
        if reloads:
            times |= _reload(page)
        context.close()
    return times


def _reload(page: Page) -> Row:
    page.wait_for_timeout(3000)  # for caches to be written, and code to be optimised
    if "makeMemorySnapshot" in page.content():
        page.wait_for_selector("html[data-snapshot=made]", state="attached")
        page.wait_for_timeout(500)
    page.reload()
    times = {"reload": page.evaluate("done")}
    if page.locator("#app").count():
        page.wait_for_timeout(1000)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        page.reload()
        times[TABLE_SEEN] = page.evaluate("seen")
        times[f"reload, slowed {SLOWED} times"] = page.evaluate("done")
    return times
