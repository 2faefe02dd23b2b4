"""The companion keeps the screen on, also where the browser first refuses."""

import pytest

from tests.support.browser import press
from tools.page_driver import wait_until_ready

# Like WebKit, it grants a lock only after a gesture.
WAKE_LOCK = """window.locks = [];
    for (const gesture of ["pointerdown", "keydown"]) {
        addEventListener(gesture, () => { window.isTouched = true; }, true);
    }
    navigator.wakeLock.request = async () => {
        if (!window.isTouched) throw new DOMException("", "NotAllowedError");
        locks.push({ released: false, async release() { this.released = true; } });
        return locks.at(-1);
    };"""
HELD = "locks.filter((lock) => !lock.released).length"
GESTURES = {"tap": lambda page: page.tap("h1"), "key": lambda page: page.keyboard.press("Shift")}


@pytest.mark.parametrize("gesture", GESTURES)
def test_a_lock_that_was_refused_or_taken_back_is_asked_for_at_the_next_gesture(visit, gesture):
    page = visit(script=WAKE_LOCK)
    press(page, "Your box", "Start the companion")
    page.wait_for_selector("#companion")
    page.reload()
    wait_until_ready(page)
    for _loss in ("refused", "taken back"):
        assert page.evaluate(HELD) == 0
        for _again in range(2):
            GESTURES[gesture](page)
            assert page.evaluate(HELD) == 1
        page.evaluate("locks.at(-1).release()")
