"""A star, a puzzle and a daily deal, each across a reload and offline."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from inkytable import load
from tests.support.browser import press, saved_game
from tests.support.device import WAIT
from tests.support.solo_gallery import CASES, own_moves
from tools.content import tables
from tools.page_driver import skip_to_a_decision, wait_until_ready


def make(page, intents):
    for intent in intents:
        if intent != WAIT:
            skip_to_a_decision(page)
            page.evaluate("intent => inkyTable.send(intent)", intent)


def reload(page):
    page.reload()
    wait_until_ready(page)


def offline(visit):
    page = visit()
    page.emulate_media(reduced_motion="reduce")
    page.wait_for_selector("html[data-offline=ready]", state="attached")
    page.context.set_offline(True)
    reload(page)
    return page


def test_a_star_is_earned_across_a_reload_and_kept(visit):
    page, moves = offline(visit), own_moves(load(CASES["pockets"]["proof"]))
    page.tap("[data-mode=casebook]")
    page.tap("#case-pockets")
    press(page, "Start")
    make(page, moves[:4])
    reload(page)
    make(page, moves[4:])
    expect(page.locator("#awards .earned").nth(1)).to_be_visible()
    reload(page)
    press(page, "Next case")
    expect(page.locator("#case h1")).to_contain_text("Case 2")
    page.go_back()
    expect(page.locator("#case-pockets .on").nth(1)).to_be_visible()


def test_one_puzzle_is_solved_and_one_is_failed_each_across_a_reload(visit):
    page = offline(visit)
    page.tap("[data-mode=puzzles]")
    press(page, "Next puzzle")
    expect(page.locator("#coaching")).to_contain_text("tentacle")
    position = saved_game(page)
    rows = (row for row in tables.read("puzzles") if row["game"] == "cosmoctopus")
    row = next(row for row in rows if load(row["link"]).moves == position.moves)
    reload(page)
    make(page, [f"do {row['solution']}"])
    expect(page.locator("#ending")).to_contain_text("(+")
    press(page, "Next puzzle")
    expect(page.locator("#coaching")).to_be_visible()
    reload(page)
    press(page, "Give up")
    expect(page.locator("#ending")).to_contain_text("(−")
    rating = page.inner_text("#ending .verdict").partition(" (")[0]
    reload(page)
    press(page, "Home")
    expect(page.locator("[data-mode=puzzles]")).to_contain_text(rating)


def test_a_daily_deal_is_finished_against_its_par_across_a_reload(visit):
    page = offline(visit)
    row = next(row for row in tables.read("daily") if row["day"] == "2027-02-01")
    page.clock.set_fixed_time(datetime(2027, 2, 1, 12, tzinfo=UTC))
    page.tap("[data-mode=daily]")
    expect(page.locator("#twist")).to_contain_text(f"Par {row['par']}")
    press(page, "Play today's deal")
    moves = own_moves(load(row["proof"]))
    make(page, moves[:10])
    reload(page)
    make(page, moves[10:])
    expect(page.locator("#ending")).to_contain_text(f"Level with par {row['par']}")
    reload(page)
    press(page, "Watch Expert")
    expect(page.locator("#reel")).to_be_visible()
