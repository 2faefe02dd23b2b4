"""A player's hands on the page in Playwright, for the browser tests and the benchmark."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from inkytable.cli.host import serving
from inkytable.core.game import Game
from inkytable.core.protocol import S
from tools import chromium
from tools.paths import DIST

PHONE = (360, 640)
_READY = "html[data-state=ready]"
# A tap's click can come just after the tap returns, so this first lets a frame go by.
_COUNT_CONTROLS = """async () => {
    await new Promise(requestAnimationFrame);
    const ready = document.documentElement.dataset.state === "ready";
    return ready ? document.querySelectorAll("[data-play]").length : null;
}"""
AUTOPLAY = """async (seed, taps = Infinity, until = "[data-result]") => {
    while (!document.querySelector(until) && taps > 0) {
        if (document.documentElement.dataset.state === "ready") {
            const controls = document.querySelectorAll("[data-play]");
            seed = (seed * 48271) % 2147483647;
            controls[seed % controls.length].click();
            taps--;
        }
        document.querySelector("#skip")?.click();
        await new Promise((resolve) => setTimeout(resolve));
    }
}"""
_REST_MS = 50


def new_page(
    browser: Browser, size: tuple[int, int] = PHONE, touch: bool = True, locale: str = "en-GB"
) -> Page:
    context = browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        has_touch=touch,
        is_mobile=touch,
        locale=locale,
    )
    return context.new_page()


@contextmanager
def on_a_phone() -> Iterator[Page]:
    """The built site, served and ready."""
    with serving(DIST) as address, sync_playwright() as playwright:
        page = new_page(chromium.launch(playwright))
        page.goto(address)
        wait_until_ready(page)
        yield page


def wait_until_ready(page: Page) -> None:
    page.wait_for_selector(_READY, state="attached", timeout=60_000)


def open_game(page: Page, game: Game[S]) -> None:
    """Put a save on the device and continue it, as if it had been played there."""
    page.evaluate(
        """([id, save]) => {
            localStorage.setItem(`inky-table/save/${id}`, save);
            inkyTable.send(`open table ${id}`);
        }""",
        [game.id, game.save()],
    )


def tap_at_random(
    page: Page, rng: random.Random, tap: Callable[[Locator], None] = Locator.tap
) -> bool:
    """Tap one control that advances the game. Say whether there was one, here and now."""
    while (count := page.evaluate(_COUNT_CONTROLS)) is None:
        page.evaluate("document.querySelector('#skip')?.click()")  # a tap could come too late
    if page.locator("[data-result], #share").count():
        return False
    if not count:
        raise LookupError(f"Nothing advances the game: {page.inner_text('#app')}")
    tap(page.locator("[data-play]").nth(rng.randrange(count)))
    return True


def play_until(page: Page, until: str, seed: int) -> None:
    """As `tap_at_random` would, but inside the page, which is many times quicker."""
    page.evaluate(f"until => ({AUTOPLAY})({seed}, Infinity, until)", f"[data-result], {until}")


def play_to_the_end(page: Page, seed: int = 1) -> None:
    page.emulate_media(reduced_motion="reduce")
    page.evaluate(f"({AUTOPLAY})({seed})")


def centre(target: Locator) -> tuple[float, float]:
    box = target.bounding_box()
    if box is None:
        raise LookupError(f"{target} is not on the screen")
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Pointer:
    """A finger or the mouse, as real input events from the browser itself."""

    def __init__(self, page: Page, touch: bool) -> None:
        self._page = page
        self._finger = page.context.new_cdp_session(page) if touch else None

    def press(self, target: Locator) -> None:
        """A tap that rests on the glass for a moment, as a person's does."""
        self.carry(target, target, steps=0)
        self._page.wait_for_timeout(_REST_MS)
        self.release()

    def drag(self, source: Locator, target: Locator) -> None:
        self.carry(source, target)
        self.release()

    def carry(self, source: Locator, target: Locator, steps: int = 5) -> None:
        self._page.wait_for_function("document.getAnimations().length === 0")
        (x, y), (to_x, to_y) = centre(source), centre(target)
        if self._finger is None:
            self._page.mouse.move(x, y)
            self._page.mouse.down()
            self._page.mouse.move(to_x, to_y, steps=max(1, steps))
            return
        for step in range(steps + 1):
            share = step / max(1, steps)
            point = {"x": x + (to_x - x) * share, "y": y + (to_y - y) * share}
            kind = "touchMove" if step else "touchStart"
            self._finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})

    def release(self) -> None:
        if self._finger is None:
            self._page.mouse.up()
        else:
            self._finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
