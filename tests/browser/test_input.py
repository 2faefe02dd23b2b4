"""One gesture does one thing, and quick, deliberate play isn't slowed."""

import pytest
from playwright.sync_api import expect

from inkytable import new_game
from tests.support.browser import TimedInput
from tests.support.cosmoctopus.table import PLENTY, pi, rivals, solo
from tests.support.gallery_tour import STAGE, staged
from tests.support.grand_octopus import Night
from tools.page_driver import PHONE, Pointer, centre, open_game

SIDEWAYS = (844, 390)
SOON = 120  # ms after the last gesture
SEEN = "[app.innerHTML, {...localStorage}]"
# A button over the whole screen, which a tap removes.
COVER = """() => {
    const cover = document.body.appendChild(document.createElement("button"));
    cover.style = "position: fixed; inset: 0; width: 100%; z-index: 99";
    cover.onclick = () => cover.remove();
}"""
# The page's timers run out. This gives the time at which the last one did, in seconds.
GO_ON = """() => {
    let time;
    while (document.documentElement.dataset.state === "busy") {
        time = Date.now() / 1000;
        inkyTable.send("next");
    }
    return time;
}"""


class Player(TimedInput):
    def __init__(self, page):
        super().__init__(page)
        self.page = page
        page.emulate_media(reduced_motion="reduce")
        # A busy page goes on only when told to.
        page.evaluate("window.setTimeout = MessagePort.prototype.postMessage = () => 0")

    def show(self, name, *intents):
        slot, save, usual = staged(name)
        self.page.evaluate(STAGE, [slot, save, [*usual, *intents], "off"])

    def at(self, selector):
        control = self.page.locator(selector).first
        assert control.count(), f"No {selector} in: {self.page.inner_text('#app')}"
        control.evaluate("it => it.scrollIntoView({ block: 'center' })")
        return centre(control)

    def seen(self):
        return self.page.evaluate(SEEN)

    def taps_twice_as_once(self, selector):
        (x, y), before = self.at(selector), self.seen()
        self.tap(x, y)
        once = self.seen()
        assert once != before, selector
        self.tap(x + 5, y - 4, SOON)
        assert self.seen() == once, selector


@pytest.fixture
def player(visit):
    return Player(visit(true_times=True))


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS], ids=str)
def test_a_double_tap_acts_once(visit, size):
    player = Player(visit(size, true_times=True))
    page = player.page
    for screen, intents, controls in (
        ("deck", [], [".danger"]),
        ("card editor 1", [], ["#switch-checked", ".danger"]),
        ("colors scoring", [], ["#closer"]),
        ("first contact", [], ["#closer"]),
        ("row card", [], ["#confirm"]),
        ("night", ["room 1", "room 2"], ["#closer"]),
        ("editor", [], ["[data-back]"]),
        (
            "new game seats",
            ["set mode rivals", "sitter 1 person", "set lot off"],
            ["footer .primary", "#curtain [data-play]"],
        ),
        ("welcome cosmoctopus", [], ["footer .primary"]),
        ("end cosmoctopus", [], ["[data-do^='visit replay']", "#run"]),
        ("home", [], ["[data-mode=quick]"]),
        ("home", [], ["[data-quick-play]"]),
    ):
        player.show(screen, *intents)
        for control in controls:
            player.taps_twice_as_once(control)

    open_game(page, Night(3).set((1, 2), (1, 2), (1, 2)).do("fight", "fight", "fight").game)
    player.taps_twice_as_once("#curtain [data-play]")  # "I'm ready", before a vote
    expect(page.locator("#prompt")).to_contain_text("vote in secret")

    winning = solo(hand=["Behold the Yawning Darkness"], pool=PLENTY, tentacles=7, moved=True)
    open_game(page, winning.game)
    for control in ("#hand .card", "#confirm"):
        player.taps_twice_as_once(control)
    expect(page.locator("[data-result]")).to_contain_text("You win")


def test_the_companions_row_takes_a_repeat_and_not_the_echo_of_its_last_card(player):
    player.show("companion", "undo")  # with an empty row
    turn, relic = player.page.inner_text("h1"), player.at(".row-pick[aria-label=Relic]")
    player.tap(*relic)
    player.tap(*relic, SOON)
    expect(player.page.locator(".seen .relic")).to_have_count(2)
    player.taps_twice_as_once(".row-pick[aria-label=Relic]")
    assert player.page.inner_text("h1") != turn


def test_repeats_count_on_a_plus_on_undo_and_on_a_replays_step(player):
    page = player.page
    player.show("companion", "section adjust")
    count = int(page.inner_text("#pile-0"))
    for control, times, expected in ((".stepper :text('+')", 3, 3), (".undo-button", 2, 1)):
        at = player.at(control)
        for n in range(times):
            player.tap(*at, SOON if n else 1000)
        expect(page.locator("#pile-0")).to_have_text(str(count + expected))
    page.locator(".stepper :text('+')").first.focus()
    for key, after in (("Enter", 1000), ("Enter", SOON), (" ", SOON), ("u", SOON), ("u", SOON)):
        player.key(key, after)
    expect(page.locator("#pile-0")).to_have_text(str(count + 2))

    player.show("replay cosmoctopus")
    at = player.at("[data-do='step 1']")
    for after in (1000, SOON, SOON):
        player.tap(*at, after)
    expect(page.locator("#seek")).to_have_attribute("value", "15")


def test_quick_taps_count_on_other_places_and_on_a_neighbour_that_was_there(player):
    page = player.page
    player.show("early")
    player.tap(*player.at(".tile[data-play]:not(.toll)"))
    player.tap(*player.at(".menu-button"), 30)
    expect(page.locator("#panel-title")).to_have_text("Cosmoctopus")

    player.show("settings")
    left = page.get_by_text("Fast").locator("xpath=preceding-sibling::*[1]")
    box = left.bounding_box()
    edge, y = box["x"] + box["width"], box["y"] + box["height"] / 2
    player.tap(edge + 10, y)
    player.tap(edge - 10, y, 30)
    expect(left).to_have_attribute("aria-pressed", "true")
    player.tap(edge + 4, y)
    player.tap(edge - 4, y, SOON)  # only a wobble
    expect(left).to_have_attribute("aria-pressed", "false")


def test_a_stream_of_taps_is_never_locked_out_and_a_program_always_counts(player):
    player.show("settings")
    switch, states = player.page.locator("#switch-sound"), []
    at = player.at("#switch-sound")
    for after in (1000, *[SOON] * 6):
        player.tap(*at, after)
        states.append(switch.get_attribute("aria-checked"))
    assert states == ["false"] * 3 + ["true"] * 3 + ["false"]
    player.tap(*at, SOON)
    for expected in ("true", "false"):
        switch.evaluate("control => control.click()")
        assert switch.get_attribute("aria-checked") == expected


def test_an_echo_is_judged_by_when_it_was_made_however_late_it_is_heard(player):
    player.show("settings")
    at = player.at("#switch-sound")
    player.tap(*at)
    player.page.wait_for_timeout(500)  # as a slow redraw would
    player.tap(*at, SOON)
    expect(player.page.locator("#switch-sound")).to_have_attribute("aria-checked", "false")


def test_an_echo_starts_no_drag_and_opens_nothing_of_the_browsers(player):
    page, opened = player.page, []
    page.on("filechooser", lambda chooser: opened.append(chooser))
    for screen, selector, slide in (
        ("backup", "#pasted", (0, 0)),
        ("backup", ".chooser", (0, 0)),
        ("replay cosmoctopus", "#seek", (40, 0)),
        ("editor", "#cell-2", (60, 0)),
    ):
        player.show(screen)
        (x, y), before = player.at(selector), player.seen()
        page.evaluate(COVER)
        player.tap(x, y)
        player.tap(x, y, SOON, slide)
        assert player.seen() == before
        expect(page.locator("input:focus")).to_have_count(0)
    assert opened == []


def test_what_appears_by_itself_as_the_finger_comes_down_is_not_pressed(player):
    page = player.page

    def end_turn(**given):
        open_game(page, solo(moved=True, **given).game)
        for control in ("#closer", "#confirm"):
            page.evaluate("control => document.querySelector(control)?.click()", control)
        expect(page.locator("#skip")).to_be_visible()

    end_turn(investigator=pi({"ink": 12}, 7))  # a tap on the table would skip
    player.time, lost = page.evaluate(GO_ON), player.seen()
    again = player.at("[data-result] .primary")
    player.tap(*again, SOON)
    assert player.seen() == lost
    player.tap(*again)
    expect(page.locator("#table")).to_be_visible()

    end_turn()
    player.touch(*player.at("#tile-1"))
    page.evaluate(GO_ON)
    before = player.seen()
    player.lift()
    assert player.seen() == before

    end_turn()
    page.focus("#skip")
    player.time, before = page.evaluate(GO_ON), player.seen()
    player.key("Enter", SOON)
    assert player.seen() == before
    player.key("Enter")
    assert player.seen() != before


def test_a_tap_that_slides_a_little_is_a_tap_and_a_scroll_is_not(player):
    page = player.page
    for slide in ((10, 0), (0, -10), (-12, 12), (0, -22)):
        player.show("late, playing")
        player.tap(*player.at("#hand [data-play]"), slide=slide)
        expect(page.locator("#panel .close-up")).to_be_visible()
        player.tap(*player.at("#panel .close"), slide=slide)
        expect(page.locator("#panel")).to_have_count(0)
    player.show("deck")
    player.tap(*player.at("#row-1"), slide=(0, -22))
    expect(page.locator("#deck")).to_be_visible()
    player.tap(*player.at("#row-1"), slide=(0, -18))
    expect(page.locator("#card")).to_be_visible()


def test_a_doubled_or_held_key_acts_once(player):
    page = player.page
    for key in ("Enter", " ", "e"):
        open_game(page, rivals(moved=True).game)
        player.tap(*player.at("#curtain [data-play]"))
        page.focus("#closer")
        player.key(key)
        player.key(key, SOON)
        player.key("Enter", is_held=True)
        expect(page.locator("#curtain")).to_be_visible()
        player.key("Enter")
        expect(page.locator("#hand")).to_be_visible()
    player.key("m")
    page.locator("#panel").get_by_text("Settings").focus()
    for key, after in (("Enter", 30), ("Escape", 30), ("Escape", SOON)):
        player.key(key, after)
    expect(page.locator("#panel")).to_be_visible()


def test_a_field_takes_doubled_letters_and_its_enter_presses_nothing_else(player):
    page = player.page
    player.show("backup")
    page.focus("#pasted")
    for key in "ll  ":
        player.key(key, 30)
    expect(page.locator("#pasted")).to_have_value("ll  ")
    page.fill("#pasted", new_game("cosmoctopus", seed=1).link())
    page.evaluate("addEventListener('click', () => { window.pressed = true })")
    player.key("Enter")
    player.key("Enter", SOON)
    expect(page.locator("#backup")).to_have_count(0)
    assert not page.evaluate("window.pressed")


def test_letter_keys_go_by_their_print_or_else_by_their_place(player):
    for key, code, title in (
        ("д", "KeyL", "Log"),  # Russian
        ("μ", "KeyM", "Cosmoctopus"),  # Greek
        ("m", "Semicolon", "Cosmoctopus"),  # AZERTY
        (",", "KeyM", None),
        ("l", "KeyP", "Log"),  # Dvorak
        ("n", "KeyL", None),
        ("ş", "KeyL", None),  # a Latin letter of its own
    ):
        player.show("early")
        player.key(key, code=code)
        expect(player.page.locator("#panel-title")).to_have_text([title] if title else [])


def test_escape_gives_the_focus_back_to_what_opened_the_panel(player):
    page = player.page
    for screen, opener in (("early", ".menu-button"), ("late, playing", "#closer")):
        player.show(screen)
        control = page.locator(opener).last
        control.focus()
        player.key("Enter")
        expect(page.locator("#panel")).to_be_visible()
        player.key("Escape")
        expect(control).to_be_focused()


def test_the_mouse_drags_the_editors_supply_tile_again_and_again(visit):
    page = visit((1280, 800), touch=False)
    page.evaluate("inkyTable.send('open cosmoctopus/editor')")
    for cell in (0, 1, 8):
        Pointer(page, touch=False).drag(page.locator("#new-tile"), page.locator(f"#cell-{cell}"))
    expect(page.locator(".realm-grid .laid")).to_have_count(3)
    assert page.evaluate("String(getSelection())") == ""
