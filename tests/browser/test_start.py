"""Waiting for Python, and what happens when it doesn't come."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from inkytable.cli.static_server import serving
from tests.support.cosmoctopus.games import at_round
from tests.support.hosts import recording
from tools.page_driver import wait_until_ready
from tools.paths import DIST

SPOIL = """async ([url, size]) => {
    const stash = await caches.open((await caches.keys())[0]);
    await stash.put(url, new Response(new Uint8Array(size)));
}"""
SLOW_DISK = """{
    const put = Cache.prototype.put;
    Cache.prototype.put = async function (...file) {
        if (!window.isWriting) {
            window.isWriting = true;
            const rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
            while (document.documentElement.dataset.state === "loading") await rest(50);
            await rest(1000);
        }
        return put.apply(this, file);
    };
}"""
PICTURES = "**/pictures.*"
RUNTIME = re.compile(r"/app\.|\.(pack|mjs|wasm)$")
WASM = "**/*.wasm"


def test_progress_and_the_rules_show_and_an_early_tap_is_kept(blank, address):
    held = []
    blank.route(WASM, lambda route: held.append(route))
    blank.goto(address)
    expect(blank.locator("progress")).to_be_visible()
    blank.wait_for_function("document.querySelector('progress').value > 0.25")
    assert blank.evaluate("document.querySelector('progress').value") < 0.5
    blank.tap("[data-mode=quick]")
    blank.tap("[data-mode=quick]")
    expect(blank.get_by_text("Your game starts in a moment")).to_be_visible()
    expect(blank.locator(".how")).to_be_in_viewport(ratio=1)
    held[0].continue_()
    wait_until_ready(blank)
    expect(blank.locator("#my-score")).to_have_text("3")
    expect(blank.locator("progress")).to_be_hidden()
    assert blank.evaluate("Object.keys(localStorage).filter(k => k.includes('/save/')).length") == 1


def test_a_first_visit_fetches_under_5_5_mb_besides_the_pictures_and_the_tables(blank):
    host = recording()
    with serving(DIST, handler=host) as address:
        blank.goto(address)
        blank.tap("[data-quick-play]")
        blank.wait_for_selector("#octopus", timeout=60_000)
        blank.wait_for_selector("html[data-offline=ready]", state="attached")
    files = [DIST / (path.lstrip("/") or "index.html") for path in host.sent]
    sizes = [(file.stem, len(gzip.compress(file.read_bytes(), 6))) for file in files]
    (pictures,) = [size for name, size in sizes if name.startswith("pictures")]
    (tables,) = [size for name, size in sizes if name.startswith("content")]
    assert 4e6 < sum(size for _name, size in sizes) - pictures - tables < 5.5e6
    assert tables < 0.3e6
    assert pictures < 1.3e6


def test_a_game_starts_without_its_pictures_which_come_with_the_connection(blank):
    with serving(DIST) as address:
        refused = []
        blank.route(PICTURES, lambda route: (refused.append(route), route.abort()))
        blank.goto(address)
        blank.tap("[data-quick-play]")
        blank.wait_for_selector("#octopus .icon", timeout=60_000)
        blank.wait_for_selector("html[data-offline=ready]", state="attached")
        assert refused
        blank.evaluate("dispatchEvent(new Event('online'))")
        blank.wait_for_selector("#octopus .icon", state="hidden")
        assert "blob:" in blank.evaluate(
            "getComputedStyle(document.querySelector('.card .art')).backgroundImage"
        )


def test_a_slow_disk_makes_no_file_come_twice(blank):
    host, held = recording(), []
    blank.add_init_script(SLOW_DISK)
    blank.route(WASM, lambda route: held.append(route))
    with serving(DIST, handler=host) as address:
        blank.goto(address)
        blank.wait_for_function("window.isWriting")
        held[0].continue_()
        blank.wait_for_selector("html[data-offline=ready]", state="attached", timeout=60_000)
    runtime = [path for path in host.sent if RUNTIME.search(path)]
    assert len(runtime) == len(set(runtime)) == 6


@pytest.mark.parametrize("again", ["tap", "reload"])
def test_after_a_dropout_it_says_so_and_fetches_only_what_is_missing(blank, again):
    host = recording()
    host.drops = ".wasm"
    with serving(DIST, handler=host) as address:
        blank.goto(f"{address}#{at_round(2).link()}")
        expect(blank.get_by_text("didn't download")).to_be_visible(timeout=30_000)
        expect(blank.locator("html")).to_have_attribute("data-state", "failed")
        host.drops = None
        if again == "tap":
            blank.get_by_text("Try again").tap()
        else:
            blank.reload()
        blank.wait_for_selector("#octopus", timeout=60_000)
    runtime = [path for path in host.sent if RUNTIME.search(path)]
    assert len(runtime) == len(set(runtime)) == 6


@pytest.mark.parametrize(
    "answer", [{"status": 404}, {"body": "<h1>Log in to the Wi-Fi</h1>"}, None]
)
def test_a_file_that_is_missing_or_wrong_fails_plainly_and_is_not_kept(blank, address, answer):
    (file,) = DIST.glob("assets/app.*")
    noise = {"body": bytes(file.stat().st_size)}
    blank.route(f"**/{file.name}", lambda route: route.fulfill(**answer or noise))
    blank.goto(address)
    expect(blank.get_by_text("didn't download")).to_be_visible(timeout=30_000)
    assert "app.bin" in blank.input_value("#failure-report")
    assert not blank.evaluate("url => caches.match(url)", f"assets/{file.name}")


def test_kept_files_that_were_damaged_are_fetched_again(blank, address):
    blank.goto(address)
    blank.wait_for_selector("html[data-offline=ready]", state="attached", timeout=60_000)
    for name in ("app.*", "*.wasm", "pyscript.*"):
        (file,) = DIST.glob(f"assets/{name}")
        blank.evaluate(SPOIL, [f"assets/{file.name}", 999])
    blank.reload()
    wait_until_ready(blank)
    blank.tap("[data-quick-play]")
    expect(blank.locator("#octopus")).to_be_visible()


def test_after_a_failed_start_kept_files_are_dropped_only_if_they_can_be_replaced(blank, address):
    (file,) = DIST.glob("assets/pyscript.*")
    blank.goto(address)
    blank.wait_for_selector("html[data-offline=ready]", state="attached", timeout=60_000)
    blank.evaluate(SPOIL, [f"assets/{file.name}", file.stat().st_size])
    blank.reload()
    for is_offline in (True, False):
        expect(blank.get_by_text("Python didn't start")).to_be_visible(timeout=30_000)
        blank.context.set_offline(is_offline)
        with blank.expect_navigation():
            blank.get_by_text("Try again").tap()
    wait_until_ready(blank)


def test_a_browser_that_cannot_run_python_says_so(blank, address):
    blank.add_init_script("WebAssembly.compile = () => Promise.reject(Error('Old'))")
    blank.goto(address)
    expect(blank.get_by_text("Python didn't start")).to_be_visible(timeout=30_000)


def test_a_host_that_sends_the_wrong_type_for_webassembly_still_works(blank, address):
    (file,) = DIST.glob("assets/*.wasm")
    blank.route(WASM, lambda route: route.fulfill(path=file, content_type="text/plain"))
    blank.goto(address)
    wait_until_ready(blank)
    blank.tap("[data-quick-play]")
    expect(blank.locator("#octopus")).to_be_visible()


def test_the_page_shows_its_licences(visit):
    page = visit()
    page.get_by_text("An unofficial fan project").tap()
    page.get_by_text("Show the licences in full").tap()
    expect(page.locator("#licences")).to_contain_text("Mozilla Public License")


def test_tables_that_the_host_failed_to_send_are_asked_for_again(blank, address):
    refused = []

    def answer(route):
        refused.append(route)
        return route.fulfill(status=503) if len(refused) <= 3 else route.continue_()

    blank.route("**/content.*", answer)
    blank.add_init_script("navigator.serviceWorker.register = () => Promise.reject()")
    blank.goto(address)
    blank.tap("[data-mode=puzzles]")
    expect(blank.locator("#puzzles")).to_be_visible(timeout=60_000)
    assert len(refused) == 4
