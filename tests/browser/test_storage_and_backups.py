"""Two tabs, storage that is blocked or full, backups, and errors."""

import random

from playwright.sync_api import expect

from inkytable import load
from tests.support.browser import press
from tests.support.cosmoctopus.table import solo
from tests.support.device import Device
from tests.support.player import imported
from tests.support.samples import old_backup
from tools import page_driver

BLOCK = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}
navigator.serviceWorker.register = () => Promise.reject(new DOMException("", "SecurityError"));"""
WONT_PROMISE = "navigator.storage.persist = async () => false;"
SHARES_FILES = "navigator.canShare = () => true; navigator.share = async (it) => { shared = it; };"
FILL = """() => {
    for (let size = 1 << 22, n = 0; size; ) {
        try { localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def stored(page, game):
    return load(page.evaluate("id => localStorage[`inky-table/save/${id}`]", game.id))


def test_two_tabs_lose_no_move(visit, address):
    first, game = visit(), solo().game
    page_driver.open_game(first, game)
    second = first.context.new_page()
    second.goto(address)
    page_driver.wait_until_ready(second)
    second.get_by_text("Continue").tap()
    first.tap("#tile-0")
    moves = stored(first, game).moves
    second.tap("#tile-1")
    expect(second.locator("#notice")).to_contain_text("another tab")
    assert stored(second, game).moves == moves != game.moves
    second.get_by_text("End turn").tap()
    expect(second.locator("#skip")).to_be_visible()
    first.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(first.locator("#notice")).to_contain_text("another tab")
    assert stored(first, game).moves[: len(moves) + 1] > moves


def test_a_tab_notices_at_once_that_another_has_finished_its_game(visit, address):
    first, game = visit(), solo().game
    page_driver.open_game(first, game)
    second = first.context.new_page()
    second.goto(address)
    page_driver.wait_until_ready(second)
    second.get_by_label("Resign or delete this game").tap()
    second.get_by_text("ends the game as a loss").tap()
    expect(first.locator("#notice")).to_contain_text("finished in another tab")
    second.close()
    assert "/save/" not in first.evaluate("Object.keys(localStorage).join()")
    expect(first.get_by_text("Won 0 of 1")).to_be_visible()


def test_a_long_import_shows_its_progress_and_a_refused_promise_leads_to_the_share_sheet(visit):
    page = visit(script=WONT_PROMISE + SHARES_FILES)
    press(page, "Settings", "Backup and offline")
    file = {"name": "backup.json", "mimeType": "text/plain", "buffer": old_backup().encode()}
    page.set_input_files("#import", file)
    page.wait_for_function("document.querySelector('#imported')?.value > 0")
    expect(page.locator("#notice")).to_contain_text("Imported 675 results.", timeout=120_000)
    expect(page.locator("#offer")).to_contain_text("may clear your decks and records")
    page.get_by_text("Send the file").tap()
    name, text = page.evaluate(
        "shared.files[0].text().then((text) => [shared.files[0].name, text])"
    )
    assert name.endswith(".txt")
    assert "Imported 675 results." in imported(Device(), text)


def test_with_storage_blocked_a_game_plays_and_says_that_it_is_not_saved(visit):
    page = visit(script=BLOCK)
    expect(page.get_by_text("needs the one-file download")).to_be_visible()
    page.tap("[data-quick-play]")
    expect(page.locator("#unsaved")).to_contain_text("make room")
    page_driver.play_to_the_end(page)
    expect(page.get_by_text("Not saved")).to_be_visible()


def test_with_storage_full_a_game_plays_and_leaves_in_a_backup(visit, tmp_path):
    page, rng = visit(), random.Random(1)
    page.evaluate(FILL)
    page.tap("[data-quick-play]")
    expect(page.locator("#unsaved")).to_contain_text("make room")
    for _ in range(8):
        page_driver.tap_at_random(page, rng)
    page.evaluate("inkyTable.send('open home')")
    listed = page.inner_text(".resume")
    page.tap("#unsaved")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export everything").tap()
    file = tmp_path / "backup.json"
    file.write_text(download.value.path().read_text("utf-8"), "utf-16")  # as Notepad may

    page.evaluate("localStorage.clear()")
    page.on("dialog", lambda dialog: dialog.accept())
    with page.expect_event("dialog"):
        page.reload()
    page_driver.wait_until_ready(page)
    page.set_input_files("#import", file)
    expect(page.locator("#notice")).to_contain_text("Imported 1 game.")
    page.tap("#notice")
    page.get_by_label("Back").tap()
    assert page.inner_text(".resume") == listed


def test_an_error_shows_a_report_to_copy_and_a_way_back(blank, address):
    blank.context.grant_permissions(["clipboard-read", "clipboard-write"])
    blank.goto(address)
    page_driver.wait_until_ready(blank)
    page_driver.open_game(blank, solo().game)
    before = blank.inner_html("#realm")
    blank.evaluate("""() => {
        const { show } = inkyTable;
        inkyTable.show = () => { inkyTable.show = show; throw new Error("Out of ink"); };
    }""")
    blank.tap("#tile-0")
    blank.get_by_role("button", name="Copy the report").tap()
    expect(blank.get_by_text("Copied.")).to_be_visible()
    report = blank.evaluate("navigator.clipboard.readText()")
    assert all(part in report for part in ("Out of ink", "app/shell/router.py", "Intent: tap"))
    blank.get_by_role("button", name="Go back").tap()
    assert blank.inner_html("#realm") == before
