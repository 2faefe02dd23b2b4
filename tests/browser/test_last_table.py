"""The table that a reload shows while Python starts."""

from playwright.sync_api import expect

from inkytable import load
from tests.support.browser import saved_game
from tests.support.cosmoctopus.games import at_round
from tools.page_driver import open_game, wait_until_ready

# Python waits until the test lets it go.
HELD = """if (location.host && sessionStorage.held) {
    const gate = new Promise((resolve) => { window.letGo = resolve; });
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...given) => gate.then(() => instantiate(...given));
}"""
A_MOVE = ".realm [data-play]"


def reloading(page):
    page.evaluate("sessionStorage.held = true")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-state", "loading")
    return page


def let_go(page):
    page.evaluate("letGo()")
    wait_until_ready(page)


def in_another_tab(page, script, argument):
    other = page.context.new_page()
    other.goto(page.url + "licences.txt")
    other.evaluate(script, argument)
    other.close()


def move_elsewhere(page, game):
    later = load(game.save())
    later.apply(later.actions()[-1])
    script = "([id, save]) => { localStorage[`inky-table/save/${id}`] = save }"
    in_another_tab(page, script, [game.id, later.save()])
    return later


def test_it_is_seen_at_once_and_the_last_tap_on_it_acts_once(visit):
    page, game = visit(script=HELD), at_round(3)
    open_game(page, game)
    page.locator(A_MOVE).last.tap()
    wanted = saved_game(page).moves
    assert wanted != game.moves
    open_game(page, game)
    before = page.inner_text("#app")
    assert reloading(page).inner_text("#app") == before
    page.locator(A_MOVE).first.tap()
    page.locator(A_MOVE).last.tap()
    expect(page.locator(".awaited")).to_have_count(1)
    assert saved_game(page).moves == game.moves
    let_go(page)
    assert saved_game(page).moves == wanted


def test_it_goes_with_its_tap_when_another_tab_moves_and_is_not_shown_after_that(visit):
    page, game = visit(script=HELD), at_round(3)
    open_game(page, game)
    reloading(page).locator(A_MOVE).first.tap()
    later = move_elsewhere(page, game)
    expect(page.locator("#octopus")).to_have_count(0)
    let_go(page)
    assert saved_game(page).moves == later.moves

    move_elsewhere(page, later)
    expect(reloading(page).locator("#octopus")).to_have_count(0)


def test_a_tap_is_dropped_if_python_draws_anything_else(visit):
    page, game = visit(script=HELD), at_round(3)
    open_game(page, game)
    reloading(page).locator(A_MOVE).first.tap()
    page.evaluate("id => { localStorage[`inky-table/label/${id}`] = '{\"saved\": 0}' }", game.id)
    let_go(page)
    expect(page.locator("#welcome")).to_be_visible()
    assert saved_game(page).moves == game.moves


def test_on_a_shared_phone_no_hand_is_kept_or_shown(visit):
    page = visit(script=HELD)
    open_game(page, at_round(3, players=2))
    page.get_by_text("Show my hand").tap()
    expect(page.locator(".hand .card").first).to_be_visible()
    expect(reloading(page).locator(".hand")).to_have_count(0)
