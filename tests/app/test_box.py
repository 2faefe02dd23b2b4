"""Decks of one's own on the page, and the companion."""

import random

import pytest

from inkytable.cosmoctopus.decks import deck
from tests.app.device import AT, GIVE_UP, Device
from tests.app.test_keeping import exported, imported
from tests.app.test_links import link_on

FILE = deck.ours().text().replace("Blotted Notes", "<i>Undo")


def at_the_box(page=None):
    return (page or Device()).send("open cosmoctopus/box")


def with_a_deck():
    return at_the_box().send(f"import mine.csv\n{FILE}")


def opened(page):
    return page.tap(at_the_box(page).having("class", "entry")[0])


def editing(index):
    return with_a_deck().send(f"visit cosmoctopus/card {AT} {index}")


def downloaded(page):
    page.files.clear()
    (text,) = page.send("back").tap("Download").files.values()
    return deck.read(text).rows


def test_the_pickers_make_a_card_and_each_change_is_kept():
    page = editing(0).send("name  My  card ", "type constellation")
    assert "Not kept yet" in page["wording"].text
    page.send("effect effect 0 kind tentacle", "effect effect 0 amount 2", "effect effect 1 up")
    page.send("cost resource 3", "cost generic 0", "slot shape 4", "slot 0 2", "art quill")
    row = downloaded(page.tap("Checked, next").reload())[0]
    assert [*filter(None, row.values())] == [
        *("My card", "constellation", "4 stars", "whisper > coin + (whisper > star)"),
        *("submerge; gain 2 tentacles", "quill", "yes"),
    ]


def test_checked_cards_are_marked_and_can_be_hidden():
    page = editing(0).tap("Checked, next").send("back")
    assert "1 of 107 checked" in page.text
    assert "Checked against the box" in page["row-0"].text
    assert not page.tap("Only unchecked").having("id", "row-0")


def test_a_starting_hand_follows_a_new_name_and_guards_its_cards():
    page = editing(25).send("name Pebble", "delete", "delete")
    assert "in a starting hand" in page["notice"].text
    assert downloaded(page)[103]["cards"].startswith("Pebble; ")


def test_any_use_of_the_editor_leaves_a_deck_that_plays():
    page, rng = editing(60), random.Random(1)
    for step in range(250):
        if step % 25 == 0:
            page.send(f"turn {rng.choice([1, 9, 31, 40])}")
        controls = [e.attrs["data-do"] for e in page.having("data-do") if "disabled" not in e.attrs]
        page.send(rng.choice([each for each in controls if each not in ("leave", "delete")]))
    assert page.send("back").tap("Play this deck").send("deal").game.actions()


def test_a_name_stays_text_and_is_not_translated():
    page = Device(with_a_deck().device, language="hu")
    opened(page).send(f"visit cosmoctopus/card {AT} 1")
    assert "<i>Undo" in page.text
    assert "Undo" in page.send("name Undo").text


def test_deleting_a_deck_harms_no_game_and_a_link_asks_for_the_file():
    page = with_a_deck().tap("Play this deck").send("deal")
    slot, link = page.game.id, link_on(page.send("share"))
    (file,) = page.tap("Download this game's deck").files.values()
    opened(page).send("delete", "delete", f"open table {slot}")
    assert page.send(GIVE_UP).tap("Play again").game.state.cards[1].name == "<i>Undo"

    friend = Device().arrive(link).reload()
    assert "Ask for its file" in friend.text
    assert "another deck" in friend.send(f"import wrong.csv\n{deck.ours().text()}").text
    assert not friend.device
    friend.send(f"import right.csv\n{file.encode().decode('latin-1')}")
    assert friend.game.state.cards[1].name == "<i>Undo"


def test_decks_and_the_companion_travel_in_a_backup():
    old = at_the_box(with_a_deck()).tap("Start the companion").send("do 40", "do 0")
    new = Device()
    imported(new, exported(old))
    assert new.send("open home").tap("Continue")["pile-0"].text == "2"
    assert "<i>Undo" in opened(new).text


def test_the_companion_says_what_happens_and_two_tabs_lose_no_move():
    page = at_the_box().tap("Our cards").tap("Start the companion")
    other = Device(page.device).tap("Continue")
    page.tap("Relic").tap("Relic").tap("Scripture")
    assert "It gains 1 coin from the row. It gains 1 coin from the row. It gains 1 ink" in page.text
    assert "another tab" in other.tap("Relic")["notice"].text
    assert other["pile-1"].text == "3"
    assert other.tap("Undo")["pile-1"].text == "1"


@pytest.mark.parametrize("control", ["The next card", "Back"])
def test_leaving_changes_that_are_not_kept_takes_a_second_tap(control):
    page = editing(0).send("type hallucination", "name Mine")
    assert "aren't kept yet" in page.tap(control)["notice"].text
    assert "Not kept yet" in page.text
    assert "Not kept yet" not in page.tap(control).text


def test_the_companion_takes_a_chosen_revelation_and_corrections_move_no_button():
    page = at_the_box().tap("Our cards").tap("Eyes in Every Alley").tap("Start the companion")
    assert "Put the magnifying glasses there" in page.text
    page.tap("Correct it")
    count = len(page.screen.elements)
    assert len(page.tap("More: ink").screen.elements) == count
    assert "Eyes in Every Alley." in page.send(*["do 28"] * 5).text
