"""Editing a card, importing a deck file, and the companion."""

from itertools import count

from playwright.sync_api import expect

from inkytable import new_game
from inkytable.cosmoctopus.decks import deck
from tests.support.browser import press
from tests.support.gallery_tour import AUDIT
from tools.page_driver import play_to_the_end, wait_until_ready

WAKE_LOCK = """window.awake = 0;
    navigator.wakeLock.request = async () => (awake++, { release: async () => awake-- });"""


def seed_with(card, tile):
    """A deal with this card in hand, and this tile one step away."""
    deals = ((seed, new_game("cosmoctopus", seed=seed).state) for seed in count())
    return next(
        seed
        for seed, state in deals
        if card in state.players[0].hand and state.realm.distances[state.position][tile] == 1
    )


def test_a_card_is_edited_and_played(visit):
    page = visit()
    page.emulate_media(reduced_motion="reduce")
    press(page, "Your box", "New deck")
    expect(page.get_by_role("button", name="Add a card")).to_be_in_viewport()
    page.tap("#row-7")
    page.get_by_label("Name", exact=True).fill("<b>Mine</b>")
    press(page, "Less: Its resource")
    page.get_by_label("Effect", exact=True).last.select_option("tentacle")
    page.get_by_label("More: Amount").last.tap()
    expect(page.locator(".card-preview .face")).to_contain_text("<b>Mine</b>")
    press(page, "Checked, next", "Back")
    expect(page.locator("#row-7 .tick")).to_be_visible()
    press(page, "Play this deck", "Seed")
    page.fill("#seed", str(seed_with(card=7, tile=2)))
    page.tap("[data-do=deal]")
    for control in ("#tile-2", "#card-7", "#confirm", "#panel [data-play] >> nth=0"):
        page.tap(control)
    expect(page.locator("#my-score")).to_have_text("2")


def test_a_faulty_file_and_then_a_mended_one(visit):
    def choose(data):
        page.set_input_files(
            "#deck-file", {"name": "Box.csv", "mimeType": "text/csv", "buffer": data}
        )

    page, text = visit(), deck.ours().text().replace("Blotted Notes", "Tűzkő")
    press(page, "Your box")
    lines = text.splitlines()
    lines[2:5] = (f"Faulty {n},relic,4 wisper + 3 any,,draw 1" for n in range(3))
    choose("\n".join(lines).encode("utf-16"))
    expect(page.locator("#remarks li")).to_have_count(3)
    expect(page.locator("#remarks li").first).to_have_text(
        "Row 3, column cost: “wisper”: did you mean “whisper”?"
    )
    expect(page.locator("#remarks li").first).to_be_in_viewport()
    assert page.evaluate(AUDIT) == []
    choose(b"\0\0\0\0\xff")  # which is taken for UTF-32, a codec that the build must keep
    expect(page.locator("#remarks li")).to_contain_text("isn't text")
    choose(text.replace("\n", "\r\n").encode("cp1250"))
    expect(page.locator("#remarks .reading")).to_have_text(["Tûzkõ", "Tűzkő", "Tыzkх"])  # noqa: RUF001
    expect(page.locator("#remarks .reading").last).to_be_in_viewport()
    press(page, "Central European")
    expect(page.locator("#row-1")).to_contain_text("Tűzkő")
    with page.expect_download() as download:
        press(page, "Download")
    assert download.value.path().read_text("utf-8-sig") == text
    press(page, "Play this deck")
    page.tap("[data-do=deal]")
    play_to_the_end(page)


def test_the_companion_runs_offline_to_the_investigators_win(visit):
    page = visit(script=WAKE_LOCK)
    page.wait_for_selector("html[data-offline=ready]", state="attached")
    page.context.set_offline(True)
    press(page, "Your box", "Obsessive", "Our cards", "Start the companion")
    press(page, "A Move ended on", "Relic", "Relic", "Scripture")
    piles = page.inner_text(".heaps")
    page.reload()
    wait_until_ready(page)
    assert (page.inner_text(".heaps"), page.evaluate("awake")) == (piles, 1)
    press(page, "Undo")
    assert page.inner_text(".heaps") != piles
    play_to_the_end(page)
    expect(page.locator("[data-result] h1")).to_have_text("The Investigator wins")
    assert page.evaluate("awake") == 0
