"""Whole games of the other ways to play, set up through the new-game screen."""

import random

import pytest
from playwright.sync_api import expect

from inkytable import new_game
from tests.support.browser import play_until, press, saved_game, stop_painting
from tests.support.cosmoctopus.table import constellation, coop, hallucination, pi, rivals, seat
from tools.page_driver import Pointer, open_game, play_to_the_end, tap_at_random

LONG = "W" * 200


def test_four_people_finish_a_game_on_one_device_and_never_see_a_rivals_hand(visit):
    page, rng = stop_painting(visit()), random.Random(4)
    page.emulate_media(reduced_motion="reduce")
    press(page, "Custom game", "Who plays", "Rivals", "Add a seat", "Add a seat")
    for index in (1, 2, 3):
        page.get_by_role("button", name="Person").nth(index).tap()
    page.locator("#name-0").press_sequentially("<b>Ann</b>")
    page.fill("#name-1", LONG)
    press(page, "Starting hands", "Draft", "Seed")
    page.fill("#seed", "11")
    page.get_by_role("switch", name="Express game").tap()
    page.locator("[data-do=deal]").tap()
    expect(page.locator("#curtain h1")).to_have_text("Pass to <b>Ann</b>")

    turns = set()
    while (game := saved_game(page)).result is None:
        turns.add((game.state.round, game.to_move))
        assert secrets_on(page, game, viewer=None) == []
        page.tap("#curtain [data-play]")
        expect(page.locator("#hand")).to_be_visible()
        assert secrets_on(page, game, viewer=game.to_move) == []
        play_until(page, "#curtain", seed=rng.randrange(1, 2**31 - 1))
    rounds = range(1, game.state.round)  # all but the last, which a win cuts short
    assert turns >= {(each, seat) for each in rounds for seat in range(4)}
    assert game.result.reason == "tentacles"
    expect(page.locator("[data-result] h1")).to_contain_text("wins")


def secrets_on(page, game, viewer):
    """The hidden cards of other seats that are anywhere in the DOM."""
    dom = page.evaluate("document.body.textContent + app.innerHTML + overlay.innerHTML")
    shown = ("take", "find", "recover", "first_contact", "sweep", "spend_card", "discard", "play")
    once_public = {event.what for event in game.events(0) if event.kind in shown}
    others = [player for index, player in enumerate(game.state.players) if index != viewer]
    held = {card for player in others for card in (*player.hand, *player.packet)} - once_public
    faces = [game.state.cards[card] for card in held]
    return [face.name for face in faces if face.name in dom or f'#i-art-{face.art}"' in dom]


@pytest.mark.parametrize("size", [(360, 640), (844, 390), (1440, 900)], ids=str)
def test_a_double_tap_never_uncovers_the_next_hand(visit, size):
    page = visit(size)
    drafting = new_game("cosmoctopus", 2, hands="draft")
    for game, last in ((drafting, "#confirm"), (rivals(moved=True).game, "#closer")):
        open_game(page, game)
        while not page.locator(last).count():
            page.locator("[data-play]").first.tap()
        pressed = page.locator(last).bounding_box()
        page.tap(last)
        button = page.locator("#curtain [data-play]").bounding_box()
        assert any(
            button[start] >= pressed[start] + pressed[length]
            for start, length in (("x", "width"), ("y", "height"))
        )


def test_a_team_wins_by_a_donation(visit):
    page = visit()
    ann = seat(
        name="Ann",
        tentacles=7,
        hand=[hallucination("gain 1 tentacle", cost="1 ink")],
        pool={"ink": 1},
    )
    bo = seat(
        name="Bo", tentacles=7, constellations={constellation("star > star + star + star"): 3}
    )
    open_game(page, coop(ann, bo, investigator=pi(), moved=True).game)
    page.tap("#hand .card")
    page.tap("#confirm")
    expect(page.locator(".prompt")).to_contain_text("Bo")
    page.tap("#tile-0")
    page.tap("#closer")

    expect(page.locator(".prompt")).to_contain_text("give the bonus away")
    page.tap("#tile-3")
    page.tap("#confirm")
    expect(page.locator("[data-result]")).to_contain_text("You win")
    press(page, "Log")
    expect(page.locator("#panel")).to_contain_text("Gave the bonus to Bo")


def test_a_realm_is_dragged_together_and_played_to_the_end(visit):
    page, rng = visit(), random.Random(2)
    finger = Pointer(page, touch=True)
    press(page, "Custom game", "Realm", "Design your own")
    for cell in (0, 1, 2, 6, 15, 16, 17, 23):
        finger.drag(page.locator("#new-tile"), page.locator(f"#cell-{cell}"))
    page.fill("#realm-name", "Twin isles")
    press(page, "Save")
    expect(page.locator("#notice")).to_contain_text("this has 8")

    page.tap("#cell-19")
    finger.drag(page.locator("#cell-19"), page.locator("#cell-13"))
    expect(page.locator("#verdict")).to_contain_text("has no link")
    finger.drag(page.locator("#cell-13"), page.locator("#cell-6"))
    expect(page.locator("#verdict")).to_contain_text("9 tiles in two sections")
    press(page, "Save", "Seed")
    page.fill("#seed", "3")
    page.locator("[data-do=deal]").tap()
    page.emulate_media(reduced_motion="reduce")

    end = page.locator("#bridge-0")
    target = end.evaluate("end => Object.keys(JSON.parse(end.dataset.drops))[0]")
    finger.drag(end, page.locator(f"#{target}"))
    page.tap("#confirm")
    expect(page.locator("#hand .card")).to_have_count(4)
    while saved_game(page).state.round < 4:
        tap_at_random(page, rng)
    play_to_the_end(page)
    game = saved_game(page)
    assert game.result is not None
    assert game.setup.options["layout"]["name"] == "Twin isles"
