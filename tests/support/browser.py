"""What several tests do in a real browser."""

import time

from inkytable import load
from tools.page_driver import AUTOPLAY, REST_MS


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name).first.tap()


def way_to_the_guide(game):
    """The controls to tap, from the home screen."""
    if game == "cosmoctopus":
        return ["[data-mode=learn]"]
    return [f"[data-do='open {game}/setup']", "[data-do=learn]"]


def stop_painting(page):
    """Painting takes time, and layout and what a finger hits are the same without it."""
    page.add_style_tag(content="body { opacity: 0; background: none }")
    return page


def saved_game(page, slot=""):
    """The game in this slot, or in any. Once it is finished, only the tab has it."""
    script = """(slot) => Object.entries({
        ...JSON.parse(sessionStorage["inky-table/finished"] ?? "{}"), ...localStorage,
    }).find(([key]) => key.includes(`save/${slot}`))[1]"""
    return load(page.evaluate(script, slot))


def play_until(page, until, seed):
    """Play at random until the game ends, or the selector `until` matches."""
    page.evaluate(f"until => ({AUTOPLAY})({seed}, Infinity, until)", f"[data-result], {until}")


class TimedInput:
    """Real input that carries its own times, for a page with `true_times`. It never sleeps.

    `after` is the ms between the end of the last gesture and the start of this one.
    """

    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)
        self.time = time.time()  # of its last event

    def tap(self, x, y, after=1000, slide=(0, 0)):
        self.touch(x, y, after)
        if any(slide):
            for share in (0.5, 1):
                point = {"x": x + slide[0] * share, "y": y + slide[1] * share}
                self._send("Touch", 20, type="touchMove", touchPoints=[point])
        self.lift()

    def touch(self, x, y, after=1000):
        self._send("Touch", after, type="touchStart", touchPoints=[{"x": x, "y": y}])

    def lift(self):
        self._send("Touch", REST_MS, type="touchEnd", touchPoints=[])

    def click(self, x, y, after=1000):
        for kind, gap in (("mousePressed", after), ("mouseReleased", REST_MS)):
            self._send("Mouse", gap, type=kind, x=x, y=y, button="left", clickCount=1)

    def key(self, key, after=1000, code="", is_held=False):
        """`key` is what is printed on it, and `code` is its place."""
        number, text = {"Enter": (13, "\r"), "Escape": (27, ""), " ": (32, " ")}.get(key, (0, key))
        which = {"key": key, "code": code, "windowsVirtualKeyCode": number}
        self._send("Key", after, type="keyDown", text=text, autoRepeat=is_held, **which)
        self._send("Key", REST_MS, type="keyUp", **which)

    def _send(self, device, after, **event):
        self.time += after / 1000
        if after >= 1000:  # so that it is also long after whatever the page has done meanwhile
            self.time = max(self.time, time.time() + after / 1000)
        self._devtools.send(f"Input.dispatch{device}Event", event | {"timestamp": self.time})
