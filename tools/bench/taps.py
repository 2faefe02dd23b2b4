"""Measure the time from a tap to the updated screen, over whole solo games at phone size."""

import random
import statistics
import sys
from collections.abc import Callable

from playwright.sync_api import Locator, Page

from inkytable import new_game
from tools import page_driver

SEEDS = (1, 2, 3)
MEDIAN_MS, P95_MS = 50, 100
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


def measure(page: Page, tap: Callable[[Locator], None]) -> list[float]:
    for seed in SEEDS:
        page_driver.open_game(page, new_game("cosmoctopus", seed=seed))
        rng = random.Random(seed)
        while page_driver.tap_at_random(page, rng, tap):
            page.wait_for_timeout(_BETWEEN_MS)
    return list(page.evaluate("taps.splice(0)"))


def main() -> None:
    missed = False
    with page_driver.on_a_phone(true_times=True) as page:
        page.evaluate(_STOPWATCH)
        print(f"Targets: a median under {MEDIAN_MS} ms, and a 95th percentile under {P95_MS} ms")
        # DevTools holds a press until the next frame, so an instant tap's time includes that wait.
        taps: dict[str, Callable[[Locator], None]] = {
            "resting": page_driver.Pointer(page, touch=True).press,
            "instant": Locator.tap,
        }
        for name, tap in taps.items():
            times = measure(page, tap)
            median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            print(f"{len(times)} {name} taps: median {median:.0f} ms, 95th percentile {p95:.0f} ms")
            missed |= median >= MEDIAN_MS or p95 >= P95_MS
    if missed:
        sys.exit("A target was missed.")


if __name__ == "__main__":
    main()
