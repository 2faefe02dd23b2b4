"""Between browser profiles: a race of four, a first visit by invitation, whole games by link."""

import random
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from inkytable import load
from inkytable.registry import GAMES
from tests.support.browser import play_until, press, stop_painting
from tests.support.cosmoctopus.games import won
from tests.support.friends_gallery import race_link
from tools.page_driver import open_game, wait_until_ready

SHARE_SHEET = "navigator.share = async (data) => { window.shared = data; }"


def phone(visit, name):
    page = stop_painting(visit(script=SHARE_SHEET))
    page.emulate_media(reduced_motion="reduce")
    page.tap("[data-mode=friends]")
    page.fill("#own-name", name)
    return page


def sent(page):
    """One tap sends it. This gives the whole message."""
    page.evaluate("window.shared = null")
    page.locator("[data-share]").tap()
    return page.wait_for_function("window.shared").json_value()["text"]


def follow(page, message):
    page.evaluate("code => { location.hash = code; }", message.splitlines()[-1])
    page.wait_for_function("!location.hash")


def test_four_profiles_race_and_end_with_one_table_in_whatever_order_they_swap_links(visit):
    names = ["Ann", "Бора", "<b>Cy</b>", "美咲"]
    host, *guests = pages = [phone(visit, name) for name in names]
    host.tap("[data-do='race grand_octopus']")
    invitation = sent(host)
    for page in guests:
        follow(page, invitation)
        expect(page.locator("#invited")).to_have_text("Ann invites you to a race")
    results = []
    for seed, page in enumerate(pages, 1):
        page.tap("[data-do=run]")
        play_until(page, "#race", seed)
        press(page, "The race")
        results.append(sent(page))
    for seed, page in enumerate(guests):
        for message in random.Random(seed).sample(results, len(results)):
            follow(page, message)
    follow(host, sent(guests[1]))
    tables = {
        page.inner_text("#places").replace("You", name)
        for page, name in zip(pages, names, strict=True)
    }
    assert len(tables) == 1
    assert all(name in min(tables) for name in names)


def test_a_first_visit_says_that_an_invitation_is_opening_and_learning_returns_to_it(
    blank, address
):
    held = []
    blank.route("**/*.wasm", lambda route: held.append(route))
    blank.emulate_media(reduced_motion="reduce")
    blank.goto(f"{address}#{race_link(won(), sender='Ann')}")
    expect(blank.locator(".arriving")).to_be_visible()
    expect(blank.locator("#home")).to_be_hidden()
    blank.wait_for_function("document.querySelector('#progress').value > 0")
    blank.unroute("**/*.wasm")
    wait_until_ready(blank)
    press(blank, "Learn first")
    blank.tap("#coach-next")
    blank.reload()
    wait_until_ready(blank)
    press(blank, "Skip")
    expect(blank.locator("#invited")).to_have_text("Ann invites you to a race")
    blank.tap("[data-do=run]")
    expect(blank.locator("#ghost-score")).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_goes_by_link(visit, game):
    sender, receiver = phone(visit, "Ann"), phone(visit, "Bo")
    sender.evaluate(
        """game => {
            const seats = [["Ann", null], ["", null]];
            if (game === "grand_octopus") seats.push(["", "easy"]);
            const short = { mode: "rivals", express: "on", quick: "on", short: "on" };
            const choices = { seats, ...short, by_link: "on", seed: "4" };
            localStorage[`inky-table/settings/${game}`] = JSON.stringify(choices);
            [`open ${game}/setup`, "deal"].forEach(inkyTable.send);
        }""",
        game,
    )
    for seed in range(1, 300):
        play_until(sender, "#share", seed)
        if is_over := sender.locator("[data-result]").count():
            press(sender, "Send the result")
        message = sent(sender)
        follow(receiver, message)
        if is_over:
            break
        sender, receiver = receiver, sender
    assert seed > 3
    assert {seat.name for seat in load(message).seats if not seat.bot} == {"Ann", "Bo"}
    expect(receiver.locator("#last-turn .log li").first).to_be_visible()
    press(receiver, "See the result")
    expect(receiver.locator("[data-result]")).to_be_visible()


def test_the_picture_of_a_win_is_saved_with_the_portal_and_the_name_in_it(visit):
    page = visit()
    page.wait_for_selector("html[data-pictures]", state="attached")
    open_game(page, won())
    saved = []
    for name in ("Ann", "<i>美咲</i> שלום"):
        page.evaluate("name => inkyTable.send(`rename ${name}`)", name)
        press(page, "A picture of the win")
        page.wait_for_selector("#trophy[data-drawn]")
        with page.expect_download() as download:
            press(page, "Save")
        saved.append(Image.open(BytesIO(download.value.path().read_bytes())).convert("RGB"))
        press(page, "Back")
    portal, scores = (340, 300, 740, 700), (200, 900, 760, 1150)
    assert len(saved[0].crop(portal).getcolors(10**6)) > 2000
    assert saved[0].crop(portal) == saved[1].crop(portal)
    assert saved[0].crop(scores) != saved[1].crop(scores)
