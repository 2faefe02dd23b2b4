"""The keyboard, screen readers, the back button, languages and sound."""

import random

import pytest
from playwright.sync_api import expect

from inkytable import new_game
from tests.support.cosmoctopus.table import solo
from tests.support.gallery import GALLERY, early
from tests.support.gallery_tour import tour
from tools.page_driver import open_game, wait_until_ready
from tools.paths import NODE_MODULES

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
AXE = """async (tags) => {
    const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((each) => `${id}: ${each.target}`));
}"""
FOCUS = """() => {
    const it = document.activeElement;
    if (document.documentElement.dataset.state === "busy") return "busy";
    if (document.querySelector("[data-result]")) return "over";
    const shows = it.matches(":focus-visible") && getComputedStyle(it).outlineStyle !== "none";
    return shows && it.matches("[data-play]") ? "plays" : "elsewhere";
}"""
LISTEN = """window.heard = { notes: 0, buzzes: 0 };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) { heard.notes++; start.call(this, at); };
    navigator.vibrate = () => heard.buzzes++;"""


def with_axe(page):
    page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8"))
    return page


def test_axe_finds_no_violation_on_any_screen(visit):
    page = with_axe(visit())
    faults = {name: page.evaluate(AXE, WCAG) for name in tour(page)}
    for state in ("loading", "failed"):
        page.evaluate("state => { document.documentElement.dataset.state = state }", state)
        faults[state] = page.evaluate(AXE, WCAG)
    assert {name: found for name, found in faults.items() if found} == {}
    page.evaluate("document.body.append(document.createElement('button'))")
    assert page.evaluate(AXE, WCAG)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("cosmoctopus", {"investigator": "obsessive"}),
        ("grand_octopus", {"quick": True}),
        ("cosmic_colors", {"short": True}),
    ],
)
def test_a_game_by_keyboard_alone(visit, name, options):
    page, rng, game = (
        visit((1440, 900), touch=False),
        random.Random(1),
        new_game(name, **options, seed=2),
    )
    game.seats = (game.seats[0], *(each._replace(bot="easy") for each in game.seats[1:]))
    page.emulate_media(reduced_motion="reduce")
    open_game(page, game)
    for _press in range(2000):
        if (focus := page.evaluate(FOCUS)) == "over":
            break
        key = {"busy": "e", "plays": rng.choice(("Enter", "Enter", "g"))}.get(focus, "g")
        page.keyboard.press(key)
    expect(page.locator("[data-result] h1")).to_be_focused()


def test_arrows_letters_and_escape(visit):
    page = visit(touch=False)
    open_game(page, early().game)
    page.keyboard.press("g")
    first = page.locator(":focus").bounding_box()
    page.keyboard.press("ArrowRight")
    second = page.locator(":focus").bounding_box()
    assert (second["y"], second["x"] > first["x"]) == (first["y"], True)
    page.keyboard.press("l")
    for _tab in range(5):
        page.keyboard.press("Tab")
        expect(page.locator("#panel :focus")).to_have_count(1)
    page.keyboard.press("Escape")
    assert page.locator(":focus").bounding_box() == second
    page.keyboard.press("?")
    page.get_by_role("switch", name="Letter keys").press("Enter")
    page.keyboard.press("Escape")
    page.keyboard.press("l")
    expect(page.locator("#table:not(:has(#panel))")).to_be_visible()


def test_what_a_panel_covers_is_out_of_reach_until_it_closes(visit):
    page = visit()
    open_game(page, GALLERY["confirm"]()[0].game)
    covered = page.locator("#market .card").first
    name = covered.locator(".unseen").text_content()
    expect(page.get_by_role("button", name=name)).to_have_count(0)
    page.evaluate(
        "addEventListener('focusin', (e) => { window.strayed ||= !!e.target.ariaHidden })"
    )
    covered.tap(position={"x": 30, "y": 8})
    expect(page.locator("#panel .close-up")).to_be_visible()
    assert not page.evaluate("window.strayed")
    page.keyboard.press("Escape")
    page.keyboard.press("m")
    expect(page.get_by_role("button", name="Settings")).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_text("See the table").tap()
    expect(page.get_by_role("button", name=name)).to_have_js_property("tabIndex", 0)


def test_the_guides_strip_leaves_the_menu_in_reach_on_a_wide_screen(visit):
    page = visit((1280, 800), touch=False)
    page.get_by_text("Learn to play").click()
    page.get_by_label("Menu").click(timeout=3000)
    expect(page.locator("#panel")).to_be_visible()


def test_events_are_announced_and_then_the_prompt(visit):
    page = visit()
    open_game(page, early().game)
    page.get_by_role("button", name="Gain 4 coins. Free to Move to.").or_(
        page.get_by_role("button", name="Gain 3 ink. Free to Move to.")
    ).first.tap()
    expect(page.get_by_role("log")).to_contain_text("Gained 3 ink.")
    assert (
        page.inner_text("#prompt")
        in page.get_by_role("log").text_content().rpartition("Gained 3 ink.")[2]
    )


def test_back_closes_one_thing_at_a_time_and_keeps_the_game(visit):
    page = visit()
    page.tap("[data-quick-play]")
    page.get_by_label("Menu").tap()
    page.locator("#panel").get_by_text("Settings").tap()
    page.wait_for_function("history.state?.depth === 4")
    page.reload()
    wait_until_ready(page)
    for left in ("#panel", "#table:not(:has(#panel))", "#home .resume"):
        page.evaluate("history.back()")
        expect(page.locator(left)).to_be_visible()
    page.wait_for_function("history.state === null")
    page.go_back()
    assert page.url == "about:blank"


def test_hungarian_shows_before_python_is_up_and_can_be_changed(browser, address):
    page = browser.new_page(locale="hu-HU")
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(address)
    expect(page.locator("#app h1")).to_have_text("Kozmopolip")
    expect(page.locator("html")).to_have_attribute("lang", "hu")
    page.click("[data-do='open settings']")
    page.wait_for_function("document.querySelector('progress').value > 0.25")
    held[0].continue_()
    page.get_by_text("English").click(timeout=60_000)
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator("#around")).to_contain_text("A new version is ready")
    page.close()


def test_sound_vibration_and_motion_obey_the_settings(visit):
    page = visit(script=LISTEN)
    move = """() => {
        document.querySelector(".tile[data-play]:not(.toll)").click();
        return [heard.notes > 0, heard.buzzes > 0, document.getAnimations().length > 0];
    }"""
    for value, expected in (("off", [False] * 3), ("on", [True] * 3)):
        page.evaluate("inkyTable.send('open settings')")
        page.get_by_text("Fast").tap()
        for name in ("sound", "vibration", "motion", "tips"):
            page.evaluate(f"inkyTable.send('set {name} {value}')")
        open_game(page, solo().game)
        assert page.evaluate(move) == expected
