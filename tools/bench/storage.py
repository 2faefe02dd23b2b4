"""Measure the home screen and an import after years of daily deals, against an empty device."""

import json
import statistics
import sys
import tempfile
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from app.storage import backup
from app.storage.writes import PREFIX
from tools import page_driver
from tools.bench.years import years_of_dailies

YEARS = (0, 3, 30)
ROOM = 5_242_880  # characters in Chromium's localStorage
MOST_HOME = 2  # times the empty home screen's time, after three years
MOST_GROWTH = 10  # from three years to thirty
_RUNS = 15

_TIME = """([before, intent]) => {
    inkyTable.send(before);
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


def main() -> None:
    with page_driver.on_a_phone() as first, tempfile.TemporaryDirectory() as folder:
        browser = first.context.browser
        assert browser is not None
        pages = {years: page_driver.new_page(browser) for years in YEARS}
        rows = {}
        for years, page in pages.items():
            page.goto(first.url)
            page_driver.wait_until_ready(page)
            rows[years] = _import(page, years, Path(folder))
        screens = {"home": ("open about", "open home"), "records": ("open about", "open records")}
        for name, intents in screens.items():
            for years, ms in _interleaved(pages, lambda page: page.evaluate(_TIME, intents)):  # noqa: B023
                rows[years][f"{name} ms"] = ms
    for years, row in rows.items():
        print(f"{years} years:", ", ".join(f"{value:,.1f} {of}" for of, value in row.items()))
    home = rows[3]["home ms"] / rows[0]["home ms"]
    growth = {of: rows[30][of] / rows[3][of] for of in ("home ms", "records ms", "import ms")}
    print(f"Home after three years: {home:.2f} times the empty one's (at most {MOST_HOME})")
    print("Ten times the data:", ", ".join(f"{of[:-3]} {n:.1f} times" for of, n in growth.items()))
    is_met = home <= MOST_HOME and max(growth.values()) <= MOST_GROWTH and rows[3]["% full"] < 50
    sys.exit(not is_met)


def _import(page: Page, years: int, folder: Path) -> dict[str, float]:
    storage = years_of_dailies(years, date.today())
    items = {key.removeprefix(PREFIX): text for key, text in storage.items() if years}
    file = folder / "backup.json"
    file.write_text(json.dumps({"format": backup.FORMAT, "version": 1, "items": items}), "utf-8")
    page.evaluate("inkyTable.send('open keeping')")
    page.evaluate(_WATCH)
    page.set_input_files("#import", file)
    page.wait_for_selector("#notice", timeout=120_000)
    holds = page.evaluate("holds.splice(0)")
    return {
        "import ms": sum(holds),
        "ms longest hold": max(holds),
        "% full": 100 * page.evaluate(_USED) / ROOM,
        "unsaved": page.locator("#unsaved").count(),
    }


def _interleaved(pages: dict[int, Page], time: Callable[[Page], Any]) -> list[tuple[int, float]]:
    runs = [[time(page) for page in pages.values()] for _ in range(_RUNS)]
    return list(zip(pages, map(statistics.median, zip(*runs, strict=True)), strict=True))


if __name__ == "__main__":
    main()
