"""A player's hands on the page in Playwright, for the browser tests and the benchmark."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from inkytable import load
from inkytable.cli.static_server import serving
from inkytable.core.game import Game
from inkytable.core.protocol import S
from tools import chromium
from tools.paths import DIST

Point = tuple[float, float]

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
) -> Page:
    """Without `true_times`, each tap and key seems to come a second after the last."""
    context = browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        has_touch=touch,
        is_mobile=touch,
        locale=locale,
    )
    if not true_times:
        context.add_init_script(_UNHURRIED)
    return context.new_page()


@contextmanager
def on_a_phone(true_times: bool = False) -> Iterator[Page]:
    """The built site, served and ready."""
    with serving(DIST) as address, sync_playwright() as playwright:
        page = new_page(chromium.launch(playwright), true_times=true_times)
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


def saved_game(page: Page, slot: str = "") -> Game[Any]:
    """The game in this slot, or in any. Once it is finished, only the tab has it."""
    script = """(slot) => Object.entries({
        ...JSON.parse(sessionStorage["inky-table/finished"] ?? "{}"), ...localStorage,
    }).find(([key]) => key.includes(`save/${slot}`))[1]"""
    return load(page.evaluate(script, slot))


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


def centre(target: Locator) -> Point:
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


class TimedHand:
    """Real input that carries its own times, for a page with `true_times`. It never sleeps.

    `after` is the ms between the end of the last gesture and the start of this one.
    """

    def __init__(self, page: Page) -> None:
        self._devtools = page.context.new_cdp_session(page)
        self.time = time.time()  # of its last event

    def tap(self, x: float, y: float, after: int = 1000, slide: Point = (0, 0)) -> None:
        self.touch(x, y, after)
        if any(slide):
            for share in (0.5, 1):
                point = {"x": x + slide[0] * share, "y": y + slide[1] * share}
                self._send("Touch", 20, type="touchMove", touchPoints=[point])
        self.lift()

    def touch(self, x: float, y: float, after: int = 1000) -> None:
        self._send("Touch", after, type="touchStart", touchPoints=[{"x": x, "y": y}])

    def lift(self) -> None:
        self._send("Touch", _REST_MS, type="touchEnd", touchPoints=[])

    def click(self, x: float, y: float, after: int = 1000) -> None:
        for kind, gap in (("mousePressed", after), ("mouseReleased", _REST_MS)):
            self._send("Mouse", gap, type=kind, x=x, y=y, button="left", clickCount=1)

    def key(self, key: str, after: int = 1000, code: str = "", is_held: bool = False) -> None:
        """`key` is what is printed on it, and `code` is its place."""
        number, text = {"Enter": (13, "\r"), "Escape": (27, ""), " ": (32, " ")}.get(key, (0, key))
        which = {"key": key, "code": code, "windowsVirtualKeyCode": number}
        self._send("Key", after, type="keyDown", text=text, autoRepeat=is_held, **which)
        self._send("Key", _REST_MS, type="keyUp", **which)

    def _send(self, device: str, after: int, **event: object) -> None:
        self.time += after / 1000
        if after >= 1000:  # so that it is also long after whatever the page has done meanwhile
            self.time = max(self.time, time.time() + after / 1000)
        self._devtools.send(f"Input.dispatch{device}Event", event | {"timestamp": self.time})
