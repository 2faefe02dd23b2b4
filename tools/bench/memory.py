"""Measure the page's memory after each of ten games in a row."""

from collections.abc import Iterator

from playwright.sync_api import CDPSession, Page

from tools import page_driver
from tools.bench.figures import Figure, Row
from tools.paths import DIST

GAMES = 10
WARM_UP = 2  # games, in which caches fill and code is compiled
MOST_GROWTH = 1.1

# Python's own count is finer than the WebAssembly memory, which grows in large steps.
_IN_PYTHON = """() => [
    python.runPython("import gc; gc.collect(); len(gc.get_objects()) + gc.get_freeze_count()"),
    python._module.HEAP8.length / 1024,
]"""


def measure() -> Iterator[Figure]:
    with page_driver.phones(DIST) as [page]:
        page.evaluate(page_driver.EXPOSE_PYTHON)
        devtools, rows = page.context.new_cdp_session(page), []
        for seed in range(1, GAMES + 1):
            page.tap("[data-quick-play]")
            page_driver.play_to_the_end(page, seed)
            page.get_by_text("Home").tap()
            rows.append(_sizes(page, devtools))
    for name, size in rows[-1].items():
        sizes = " ".join(f"{row[name]:.0f}" for row in rows)
        yield Figure(f"{name} ({sizes}), growth", size / rows[WARM_UP][name], MOST_GROWTH)


def _sizes(page: Page, devtools: CDPSession) -> Row:
    for _ in range(2):  # each side holds proxies of the other
        page.wait_for_timeout(400)
        objects, webassembly = page.evaluate(_IN_PYTHON)
        devtools.send("HeapProfiler.collectGarbage")
    counts = devtools.send("Memory.getDOMCounters")
    return {
        "kB of WebAssembly": webassembly,
        "Python objects": objects,
        "kB of JavaScript": devtools.send("Runtime.getHeapUsage")["usedSize"] / 1024,
        "nodes": counts["nodes"],
        "listeners": counts["jsEventListeners"],
    }
