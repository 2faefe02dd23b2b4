"""Measure the time from a tap to the updated screen, over whole solo games at phone size."""

import random
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from statistics import mean, median, quantiles

from playwright.sync_api import Locator, Page

from inkytable import new_game
from tools import page_driver
from tools.bench.figures import NO_SLOWER, Figure, Row, compared
from tools.paths import DIST

SEEDS = (1, 2, 3)
QUICK_TAPS = 50
MOST_MS = {"median": 50, "95th percentile": 100}
_BETWEEN_MS = 400  # any sooner, and a tap on the same place would be half of a double tap

# From the moment the finger lifts until the next frame has been painted: a message posted from
# an animation frame callback is handled only after that frame's layout and paint.
_STOPWATCH = """() => {
    window.taps = [];
    let lifted = 0;
    addEventListener("pointerup", (event) => { lifted = event.timeStamp; }, true);
    addEventListener("click", (event) => event.isTrusted && requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => taps.push(performance.now() - lifted);
        port2.postMessage(null);
    }));
}"""


def measure(against: Path | None = None, quick: bool = False) -> Iterator[Figure]:
    with page_driver.phones(*filter(None, (DIST, against)), true_times=True) as pages:
        for page in pages:
            page.evaluate(_STOPWATCH)
        # DevTools holds a press until the next frame, so an instant tap's time includes that wait.
        for kind in ("resting",) if quick else ("resting", "instant"):
            players = [_play(page, kind, shares_machine=bool(against)) for page in pages]
            for _tap in zip(range(QUICK_TAPS) if quick else count(), *players, strict=False):
                pass
            ours, *theirs = (_times(page, kind) for page in pages)
            if theirs:
                yield from compared(ours, theirs[0], {f"{kind} mean": NO_SLOWER})
            else:
                for name, most in MOST_MS.items():
                    yield Figure(f"{kind} {name}, ms", ours[f"{kind} {name}"], most)


def _play(page: Page, kind: str, shares_machine: bool) -> Iterator[None]:
    """Yield after each tap, so that two builds can take turns at making the same taps."""
    tap = page_driver.Pointer(page, touch=True).press if kind == "resting" else Locator.tap
    for seed in SEEDS:
        page_driver.open_game(page, new_game("cosmoctopus", seed=seed))
        rng = random.Random(seed)
        while page_driver.tap_at_random(page, rng, tap):
            page.wait_for_timeout(_BETWEEN_MS)
            if shares_machine:  # come to rest, or this page would slow the other's tap
                page_driver.skip_to_a_decision(page)
                page.wait_for_function(page_driver.IS_STILL)
            yield


def _times(page: Page, kind: str) -> Row:
    """The mean compares builds best, as single times jump by whole frames."""
    ms = page.evaluate("taps.splice(0)")
    row = {"mean": mean(ms), "median": median(ms), "95th percentile": quantiles(ms, n=20)[-1]}
    return {f"{kind} {name}": value for name, value in row.items()}
