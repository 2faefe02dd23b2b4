"""Playing Cosmoctopus by real touch and mouse input."""

import random

import pytest
from playwright.sync_api import expect

from tests.support.browser import saved_game, stop_painting
from tests.support.cosmoctopus.table import PLENTY, constellation, hallucination, solo, tile_index
from tests.support.gallery_tour import STAGE, staged
from tools.page_driver import PHONE, Pointer, centre, open_game, tap_at_random, wait_until_ready

BY_TOUCH_AND_MOUSE = pytest.mark.parametrize(
    ("size", "touch"), [(PHONE, True), ((1440, 900), False)], ids=["touch", "mouse"]
)


def tile(page, name):
    return page.locator(f"#tile-{tile_index(name)}")


def saved(page, game):
    return saved_game(page, game.id)


def test_one_tap_starts_a_game_and_taps_finish_it(visit):
    page, rng = stop_painting(visit()), random.Random(1)
    page.tap("[data-quick-play=cosmoctopus]")
    while tap_at_random(page, rng):
        pass
    assert saved_game(page).result.reason in ("tentacles", "investigator")
    page.get_by_text("Play again").tap()
    expect(page.locator("#my-score")).to_have_text("0")


@BY_TOUCH_AND_MOUSE
def test_a_turn_of_drags_wins_the_game(visit, size, touch):
    page = visit(size, touch)
    pointer = Pointer(page, touch)
    table = solo(
        row=["The Wandering Nautilus"],
        hand=[hallucination("gain 1 ink; gain 1 coin; gain 1 whisper; gain 1 star", cost="5 any")],
        constellations={constellation("coin > whisper > star > ink"): 2},
        pool={"whisper": 6},
        tentacles=7,
    )
    press = page.tap if touch else page.click
    open_game(page, table.game)

    pointer.carry(page.locator("#octopus"), tile(page, "gain 1 star"))
    expect(page.locator(".can-drop")).to_have_count(8)
    pointer.release()
    pointer.drag(page.locator(".gained .slot"), page.locator("[data-drop^=slot]"))
    taken = page.locator(f"#card-{table.card('The Wandering Nautilus')}")
    pointer.drag(taken, page.locator("#hand"))
    expect(page.locator("#hand .card")).to_have_count(2)
    pointer.drag(page.locator("#hand .card").first, page.locator("#realm"))
    press("#confirm")

    expect(page.locator("[data-result]")).to_contain_text("You win")
    assert saved(page, table.game).result.winners == (0,)


@BY_TOUCH_AND_MOUSE
def test_a_drop_elsewhere_snaps_back_and_changes_nothing(visit, size, touch):
    page, table = visit(size, touch), solo()
    open_game(page, table.game)
    before = page.locator("#app").inner_html()
    for target in (page.locator("#hand"), tile(page, "gain 1 ink")):  # the tile needs Tribute
        Pointer(page, touch).drag(page.locator("#octopus"), target)
        assert page.locator("#app").inner_html() == before
        expect(page.locator(".ghost")).to_have_count(0)


def test_a_reload_in_the_middle_of_an_effect_returns_to_the_same_prompt(visit):
    page = visit()
    table = solo(hand=["Blotted Notes"], pool=PLENTY, moved=True)
    open_game(page, table.game)
    page.tap("#hand .card")
    page.tap("#confirm")
    tile(page, "gain 3 ink").tap()
    prompt = page.locator(".prompt")
    expect(prompt).to_contain_text("Submerge: Move 2 of 2")

    page.reload()
    wait_until_ready(page)
    expect(prompt).to_contain_text("Submerge: Move 2 of 2")
    page.get_by_label("Undo").tap()
    expect(prompt).to_contain_text("Submerge: Move 1 of 2")


def test_closing_the_tab_in_the_investigators_turn_loses_nothing(visit, address):
    page = visit()
    open_game(page, solo(moved=True).game)
    page.tap("#closer")
    context = page.context
    page.close()

    page = context.new_page()
    page.goto(address)
    page.get_by_text("Continue").tap()
    expect(page.locator("#pile-0")).to_have_text("1")
    expect(page.locator(".prompt")).to_contain_text("Move Cosmoctopus")


def test_nothing_moves_under_reduced_motion(visit):
    page = visit()
    page.evaluate("""() => addEventListener("click", () => {
        window.moving = document.getAnimations().length;
    })""")
    for motion, moves in (("no-preference", True), ("reduce", False)):
        page.emulate_media(reduced_motion=motion)
        open_game(page, solo().game)
        page.wait_for_function("document.getAnimations().length === 0")
        tile(page, "gain 3 ink").tap()
        assert bool(page.evaluate("moving")) is moves


def test_a_tap_goes_through_what_flies_past_and_not_through_what_makes_room(visit):
    page = visit()
    table = solo(
        hand=["Blotted Notes"], row=["The Scholar Raven", "The World Turtle"], pool={"coin": 1}
    )
    open_game(page, table.move_to("gain 1 ink").pay().game)
    page.wait_for_function("document.getAnimations().length === 0")
    page.evaluate("""() => addEventListener("click", () => {
        const cards = [...document.querySelectorAll("#hand .card")];
        window.catching = cards.map((each) => getComputedStyle(each).pointerEvents !== "none");
    })""")
    page.tap(f"#card-{table.card('The Scholar Raven')}")
    page.tap("#confirm")
    expect(page.locator("#hand .card")).to_have_count(2)
    assert page.evaluate("catching") == [True, False]


@pytest.mark.parametrize("way", ["tap", "key", "wait"])
def test_a_panel_waits_for_the_flourish_and_a_tap_or_a_key_only_ends_that(visit, way):
    page, table = visit(), solo(hand=["Behold the Yawning Darkness"], pool=PLENTY, moved=True)
    open_game(page, table.game)
    page.tap("#hand .card")
    held = page.add_style_tag(content="#overlay > .flourish { animation-play-state: paused }")
    page.tap("#confirm")
    panel, flourish = page.locator("#panel"), page.locator("#overlay .flourish")
    expect(panel).to_contain_text("First Contact")
    expect(panel).to_have_css("opacity", "0")
    moves, gift = saved(page, table.game).move_count, panel.locator(".entry").first

    if way == "tap":
        page.touchscreen.tap(*centre(gift))
    elif way == "key":
        gift.press("Enter")
    else:
        held.evaluate("(style) => style.remove()")
    expect(flourish).to_have_count(0)
    expect(panel).to_have_css("opacity", "1")
    assert saved(page, table.game).move_count == moves
    gift.tap()
    expect(page.locator("#hand .card")).to_have_count(1)


def test_a_hint_marks_its_tile_or_card_and_lies_clear_of_it(visit):
    page = stop_painting(visit())
    page.emulate_media(reduced_motion="reduce")
    is_clear = """(marked) => {
        const [a, b] = [marked, panel].map((each) => each.getBoundingClientRect());
        const [x, y] = [a.x + a.width / 2, a.y + a.height * 0.75];
        return x < b.left || x > b.right || y < b.top || y > b.bottom;
    }"""
    for name, kind in (("hint", ".tile"), ("hint at a card", ".card")):
        page.evaluate(STAGE, [*staged(name), "on"])
        for width, height in (PHONE, (375, 548), (844, 340), (768, 1024), (1440, 900)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.locator(f"{kind}.pointed").evaluate(is_clear), (name, width)


def test_a_full_hand_shows_its_effects_on_a_tablet_and_a_desktop(visit):
    for size in ((768, 1024), (1440, 900)):
        page = stop_painting(visit(size))
        page.evaluate(STAGE, [*staged("late"), "off"])
        expect(page.locator("#hand .brief:visible")).to_have_count(12)
