"""Waiting for Python, and what happens when it doesn't come."""

import pytest
from playwright.sync_api import expect

from tools.hands import wait_until_ready
from tools.paths import DIST

WASM = "**/pyodide.asm.wasm"


def test_progress_shows_and_an_early_tap_is_kept(blank, address):
    held = []
    blank.route(WASM, lambda route: held.append(route))
    blank.goto(address)
    expect(blank.locator("progress")).to_be_visible()
    blank.wait_for_function("document.querySelector('progress').value > 0.1")
    assert blank.evaluate("document.querySelector('progress').value") < 0.5
    blank.get_by_label("Obsessive").tap()
    blank.tap("[data-quick-play]")
    held[0].continue_()
    wait_until_ready(blank)
    expect(blank.locator("#pile-0")).to_have_text("5")
    expect(blank.locator("progress")).to_be_hidden()


def test_a_failed_download_says_so_and_can_be_tried_again(blank, address):
    blank.route(WASM, lambda route: route.abort())
    blank.goto(address)
    expect(blank.get_by_text("didn't download")).to_be_visible()
    blank.unroute(WASM)
    blank.get_by_text("Try again").tap()
    wait_until_ready(blank)
    expect(blank.locator("[data-quick-play]")).to_be_visible()


@pytest.mark.parametrize("path", ["js/motion.js", "pyscript/core.js", "pyodide/pyodide.asm.mjs"])
def test_a_missing_script_fails_plainly(blank, address, path):
    blank.route(f"**/{path}", lambda route: route.fulfill(status=404))
    blank.goto(address)
    expect(blank.locator("html")).to_have_attribute("data-state", "failed", timeout=20_000)
    expect(blank.get_by_text("Try again")).to_be_visible()


@pytest.mark.parametrize("path", ["pyodide/pyodide.asm.wasm", "app.zip"])
def test_a_file_that_arrives_corrupt_fails_plainly(blank, address, path):
    noise = bytes((DIST / path).stat().st_size)
    blank.route(f"**/{path}", lambda route: route.fulfill(body=noise))
    blank.goto(address)
    expect(blank.get_by_text("Python didn't start")).to_be_visible(timeout=30_000)


def test_a_host_that_sends_the_wrong_type_for_webassembly_still_works(blank, address):
    file = DIST / "pyodide/pyodide.asm.wasm"
    blank.route(WASM, lambda route: route.fulfill(path=file, content_type="text/plain"))
    blank.goto(address)
    wait_until_ready(blank)
    blank.tap("[data-quick-play]")
    expect(blank.locator("#octopus")).to_be_visible()
