"""The Grand Octopus and Cosmic Colors, finished by real drags and taps."""

import random
from itertools import count

from playwright.sync_api import expect

from tests.support.browser import saved_game
from tools import page_driver


def test_the_grand_octopus_is_finished_by_dragging_the_clock_and_tapping(visit):
    page, rng = visit(), random.Random(1)
    finger = page_driver.Pointer(page, touch=True)
    page.tap("[data-quick-play=grand_octopus]")
    finger.drag(page.locator("#hand-0"), page.locator("[data-drop=number-2]"))
    finger.drag(page.locator("#hand-1"), page.locator("#room-5"))
    expect(page.locator(".orders")).to_contain_text("Crypt")
    page.tap("#closer")
    game = saved_game(page)
    assert "crypt and the Offspring to the botanical" in str(game.action(game.moves[0]))
    while page_driver.tap_at_random(page, rng):
        pass
    expect(page.locator("[data-result]")).to_be_visible()


def test_cosmic_colors_is_finished_by_dragging_cards_and_tapping(visit):
    page = visit()
    finger = page_driver.Pointer(page, touch=True)
    page.emulate_media(reduced_motion="reduce")
    page.get_by_role("button", name="Learn or set up: Cosmic Colors").tap()
    page.tap("#switch-short")
    page.get_by_role("button", name="Start").tap()
    for turn in count():
        page.evaluate("inkyTable.send('skip')")
        page_driver.wait_until_ready(page)
        if page.locator("[data-result]").count():
            break
        finger.drag(page.locator("#hand .swatch").first, page.locator(f"#cell-{turn % 25}"))
        expect(page.locator("#closer")).to_contain_text("Score")
        page.tap("#closer")
        expect(page.locator("#closer", has_text="Score")).to_have_count(0)
        if page.locator("#closer").count():
            page.locator("#hand .swatch").first.tap()
            expect(page.locator("#closer")).to_have_text("Discard")
            page.tap("#closer")
            expect(page.locator("#closer")).to_have_count(0)
    assert saved_game(page).result.reason == "points"
