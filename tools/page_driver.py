"""Drives the page through Playwright as a player would, for browser tests and benchmarks."""

import random
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from inkytable.cli.static_server import serving
from inkytable.core.game import Game
from inkytable.core.protocol import S
from tools import chromium

PHONE = (360, 640)
IS_STILL = "document.getAnimations().length === 0"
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
_NO_WORKERS = "window.Worker = class { constructor() { throw Error('No workers'); } }"
# It makes the page's Pyodide the global `python`.
EXPOSE_PYTHON = """async () => {
    const { hooks } = globalThis[Symbol.for("@pyscript/core")];
    const script = Object.assign(document.createElement("script"), { type: "py", text: "pass" });
    script.setAttribute("async", "false");
    window.python = await new Promise((resolve) => {
        hooks.main.onReady.add(({ interpreter }) => resolve(interpreter));
        document.body.append(script);
    });
}"""
REST_MS = 50  # how long a finger stays down
# Playwright taps sooner than a person can, which the page would take for a double tap. So the
# events' clock jumps a second before each tap and key, and no test has to wait.
_UNHURRIED = """{
    let waited = 0;
    const starts = ["pointerdown", "keydown"];
    const rest = ["pointerup", "pointercancel", "mousedown", "click", "keyup"];
    for (const type of [...starts, ...rest, "touchstart", "touchmove", "touchend"]) {
        addEventListener(type, (event) => {
            if (starts.includes(type)) waited += 1000;
            Object.defineProperty(event, "timeStamp", { value: event.timeStamp + waited });
        }, { capture: true, passive: true });
    }
}"""


def new_page(
    browser: Browser,
    size: tuple[int, int] = PHONE,
    touch: bool = True,
    locale: str = "en-GB",
    true_times: bool = False,
    makes_snapshots: bool = False,
) -> Page:
    """Without `true_times`, each tap and key seems to come a second after the last.

    A snapshot takes a second core for a while, so a page makes one only where that is wanted.
    """
    context = browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        has_touch=touch,
        is_mobile=touch,
        locale=locale,
    )
    if not makes_snapshots:
        context.add_init_script(_NO_WORKERS)
    if not true_times:
        context.add_init_script(_UNHURRIED)
    return context.new_page()


@contextmanager
def phones(*sites: Path, true_times: bool = False) -> Iterator[list[Page]]:
    """A phone for each built site, with the site served and ready."""
    with ExitStack() as stack:
        browser = chromium.launch(stack.enter_context(sync_playwright()))
        pages = [new_page(browser, true_times=true_times) for _ in sites]
        for page, site in zip(pages, sites, strict=True):
            page.goto(stack.enter_context(serving(site)))
            wait_until_ready(page)
        yield pages


def wait_until_ready(page: Page) -> None:
    page.wait_for_selector("html[data-state=ready]", state="attached", timeout=60_000)


def open_game(page: Page, game: Game[S]) -> None:
    """Put a save on the device and continue it, as if it had been played there."""
    page.evaluate(
        """([id, save]) => {
            localStorage.setItem(`inky-table/save/${id}`, save);
            inkyTable.send(`open table ${id}`);
        }""",
        [game.id, game.save()],
    )


def skip_to_a_decision(page: Page) -> int:
    """Skip other seats' turns, and count the controls that then advance the game."""
    while (count := page.evaluate(_COUNT_CONTROLS)) is None:
        page.evaluate("document.querySelector('#skip')?.click()")  # a tap could come too late
    return int(count)


def tap_at_random(
    page: Page, rng: random.Random, tap: Callable[[Locator], None] = Locator.tap
) -> bool:
    """Tap one control that advances the game. Say whether there was one, here and now."""
    count = skip_to_a_decision(page)
    if page.locator("[data-result], #share").count():
        return False
    if not count:
        raise LookupError(f"Nothing advances the game: {page.inner_text('#app')}")
    tap(page.locator("[data-play]").nth(rng.randrange(count)))
    return True


def play_to_the_end(page: Page, seed: int = 1) -> None:
    """As `tap_at_random` would, but inside the page, which is many times quicker."""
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
        self._page.wait_for_timeout(REST_MS)
        self.release()

    def drag(self, source: Locator, target: Locator) -> None:
        self.carry(source, target)
        self.release()

    def carry(self, source: Locator, target: Locator, steps: int = 5) -> None:
        self._page.wait_for_function(IS_STILL)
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
