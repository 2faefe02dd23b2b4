"""Links between browser profiles: the share sheet, the clipboard and the QR code."""

import random

from playwright.sync_api import expect

from inkytable import load
from inkytable.core import links
from tests.support.browser import play_until
from tests.support.cosmoctopus.games import at_round, played, won
from tools import page_driver

SHARE_SHEET = "navigator.share = async (data) => { window.shared = data; }"


def take_a_turn(page, rng):
    """Tap until the game is another's, or over."""
    play_until(page, "#share", seed=rng.randrange(1, 2**31 - 1))
    if page.locator("[data-result]").count():
        page.get_by_text("Send the result").tap()
    page.get_by_text("Copy the code").tap()
    expect(page.get_by_text("Copied.")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()").splitlines()[-1]


def test_two_profiles_finish_a_game_by_link(visit, address):
    pages, rng = [visit(), visit()], random.Random(1)
    for page in pages:
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        page.emulate_media(reduced_motion="reduce")
    options = {"players": 2, "level": "easy", "express": True}
    game = at_round(played(**options).state.round - 1, **options)  # near the end, to be quick
    turn = game.to_move
    page_driver.open_game(pages[turn], game)
    pages[turn].get_by_text("Show my hand").tap()
    pages[turn].get_by_label("Menu").tap()
    pages[turn].get_by_text("Share").tap()
    pages[turn].get_by_text("Go on by link").tap()
    sent = 0
    while game.result is None:
        link = take_a_turn(pages[turn], rng)
        game, turn, sent = load(link), 1 - turn, sent + 1
        pages[turn].goto(f"{address}#{link}")  # in the tab that is already open
        pages[turn].wait_for_url(address)
        if sent == 1:
            pages[turn].locator("[data-do^=claim].primary").tap()
        if game.result is None:
            expect(pages[turn].locator("#app h1")).to_have_text(f"Your turn, Player {turn + 1}")
    assert sent > 1, "each profile must both send and receive"
    pages[turn].get_by_text("See the result").tap()
    expect(pages[turn].locator("[data-result]")).to_be_visible()
    for page in pages:
        page.evaluate("inkyTable.send('open home')")
        expect(page.locator(".resume")).to_have_count(0)
        page.get_by_label("Records").tap()
        expect(page.locator(".tally-line").first).to_contain_text("of 1")


def test_on_ios_a_link_is_copied_in_the_browser_and_opened_in_the_app_with_one_tap(visit, address):
    safari, app = (visit(script=f"navigator.standalone = {it}") for it in ("false", "true"))
    for page in (safari, app):
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    link = links.write(at_round(3, players=2).as_link(links.TURN))
    expect(safari.get_by_text("Open the copied link")).to_be_hidden()
    safari.goto(f"{address}#{link}")
    safari.get_by_text("Copy the link").tap()
    expect(safari.get_by_text("Copied.")).to_be_visible()
    copied = safari.evaluate("navigator.clipboard.readText()")
    assert copied.endswith(link)
    app.evaluate("text => navigator.clipboard.writeText(text)", copied)
    app.get_by_text("Open the copied link").tap()
    expect(app.locator("#invited")).to_contain_text("invites you to a game by link")
    expect(app.locator("#offer")).to_have_count(0)


def test_a_race_goes_out_by_the_share_sheet_and_comes_in_by_pasting(visit):
    game, page = won(), visit(script=SHARE_SHEET)
    page_driver.open_game(page, game)
    page.get_by_text("Race friends").tap()
    page.get_by_role("button", name="Send my result").tap()
    code = page.wait_for_function("window.shared").json_value()["text"].splitlines()[-1]
    assert page.get_attribute("canvas", "data-qr") == code
    assert page.evaluate("document.querySelector('canvas').width") in range(29, 90)

    page.evaluate("inkyTable.send('open backup')")
    page.fill("#pasted", f"Beat this! {code[:-3]}")
    page.keyboard.press("Enter")
    expect(page.locator("#notice")).to_contain_text("cut short")
    page.fill("#pasted", f"Beat this! {code}")
    page.keyboard.press("Enter")
    expect(page.locator("#places")).to_be_visible()
