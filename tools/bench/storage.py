"""Measure the home screen and an import after years of daily deals, against an empty device."""

import json
from collections.abc import Iterator
from datetime import date

from playwright.sync_api import Page

from app.storage import backup
from app.storage.writes import PREFIX
from tools import page_driver
from tools.bench.daily_records import years_of_dailies
from tools.bench.figures import Figure, Row, interleaved
from tools.paths import DIST

YEARS = (0, 3, 30)
ROOM = 5_242_880  # characters in Chromium's localStorage
MOST_HOME = 2  # times the empty home screen's time, after three years
MOST_GROWTH = 10  # from three years to thirty
MOST_FULL = 50  # per cent, after three years
ROUNDS = 15

_TIME = """(intent) => {
    inkyTable.send("open about");
    document.body.offsetHeight;
    const start = performance.now();
    inkyTable.send(intent);
    document.body.offsetHeight;
    return performance.now() - start;
}"""
_WATCH = """() => {
    window.holds = [];
    let last = performance.now();
    setInterval(() => holds.push(-last + (last = performance.now())));
}"""
_USED = "Object.entries(localStorage).reduce((n, [key, text]) => n + key.length + text.length, 0)"


def measure() -> Iterator[Figure]:
    with page_driver.phones(*[DIST] * len(YEARS)) as pages:
        imports = list(map(_import, pages, YEARS))
        screens = interleaved(pages, _open_screens, ROUNDS)
    empty, three, thirty = rows = [a | b for a, b in zip(imports, screens, strict=True)]
    for years, row in zip(YEARS, rows, strict=True):
        yield from (Figure(f"{years} years, {name}", value) for name, value in row.items())
    yield Figure("% full after three years", three["% full"], MOST_FULL)
    yield Figure("home, three years against none", three["home ms"] / empty["home ms"], MOST_HOME)
    for name in ("home ms", "records ms", "import ms"):
        yield Figure(f"{name}, thirty years against three", thirty[name] / three[name], MOST_GROWTH)


def _open_screens(page: Page) -> Row:
    return {f"{name} ms": page.evaluate(_TIME, f"open {name}") for name in ("home", "records")}


def _import(page: Page, years: int) -> Row:
    storage = years_of_dailies(years, date.today())
    items = {key.removeprefix(PREFIX): text for key, text in storage.items() if years}
    data = json.dumps({"format": backup.FORMAT, "version": 1, "items": items}).encode()
    page.evaluate("inkyTable.send('open backup')")
    page.evaluate(_WATCH)
    page.set_input_files("#import", {"name": "b.json", "mimeType": "text/plain", "buffer": data})
    page.wait_for_selector("#notice", timeout=120_000)
    holds = page.evaluate("holds.splice(0)")
    return {
        "import ms": sum(holds),
        "ms longest hold": max(holds),
        "% full": 100 * page.evaluate(_USED) / ROOM,
        "unsaved": page.locator("#unsaved").count(),
    }
