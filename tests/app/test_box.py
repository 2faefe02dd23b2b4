"""Decks of one's own on the page, and the companion."""

import random

import pytest

from inkytable import new_game
from inkytable.cosmoctopus.decks import deck
from tests.support.device import AT, GIVE_UP, Device
from tests.support.own_deck import FILE, at_the_box, opened, with_a_deck
from tests.support.player import exported, imported, link_on


def editing(index):
    return with_a_deck().send(f"visit cosmoctopus/card {AT} {index}")


def downloaded(page):
    page.files.clear()
    (text,) = page.send("back").tap("Download").files.values()
    return deck.read(text).rows


def stored_rows(page):
    """As a new tab would download them."""
    (text,) = opened(Device(page.device)).tap("Download").files.values()
    return deck.read(text).rows


def name_on(page):
    return page.having("data-field", "name")[0].attrs["value"]


def backspacing(name):
    return [f"name {name[:n]}" for n in reversed(range(len(name)))]


def importing(text, encoding="utf-8"):
    return f"import mine.csv\n{text.encode(encoding).decode('latin-1')}"


def test_the_pickers_make_a_card_and_each_change_is_kept():
    page = editing(0).send("name  My  card ", "type constellation")
    assert "Not kept yet" in page["wording"].text
    page.send("effect effect 0 remove", "effect effect 0 kind tentacle")
    page.send("effect effect 0 amount 2", "effect effect 1 up")
    page.send("cost resource 3", "cost specific 4", "cost generic 0")
    page.send("slot shape 4", "slot 0 2", "art quill")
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
    page = editing(25).send("name Pebble", "delete")
    assert "in a starting hand" in page["notice"].text
    assert downloaded(page)[103]["cards"].startswith("Pebble; ")


@pytest.mark.slow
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
    opened(page).send("delete", f"open table {slot}")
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


@pytest.mark.slow
@pytest.mark.parametrize("control", ["The next card", "Back", "Checked, next"])
def test_changes_that_are_not_kept_are_dropped_only_by_discarding_them(control):
    page = editing(0).send("type hallucination", "name Mine")
    assert "aren't kept yet" in page.tap(control).tap(control)["notice"].text
    page = page.reload()
    assert "Not kept yet" in page.text
    assert name_on(page) == "Mine"
    assert "Not kept yet" not in page.tap("Discard changes").tap(control).text


def test_discarding_restores_the_deck_and_can_be_undone():
    page = editing(25)
    stored, name = dict(page.device), name_on(page)
    page.send("cost generic 9", *backspacing(name)).tap("Discard changes")
    assert (page.device, name_on(page)) == (stored, name)
    page = page.reload().tap("Undo").send("name Pebble")
    assert downloaded(page)[25]["cost"].endswith("9 any")


def test_a_tab_closed_on_an_empty_name_leaves_the_old_name_and_the_other_changes():
    page = editing(25)
    page.send("cost specific 3", "cost generic 9", *backspacing(name := name_on(page)))
    assert page["wording"].text == "Not kept yet. This is empty. Give the card a name."
    row = stored_rows(page)[25]
    assert (row["name"], row["cost"]) == (name, "3 ink + 9 any")


@pytest.mark.slow
@pytest.mark.parametrize("index", [0, 25], ids=["in no hand", "in a hand"])
def test_a_name_passed_through_in_typing_takes_no_cards_place_in_a_hand(index):
    page, rows = editing(index), deck.read(FILE).rows
    name = f"{rows[104]['cards'].split('; ')[0]} II"
    page.send(*(f"name {name[:n]}" for n in range(len(name) + 1)))
    assert downloaded(page) == deck.replaced(rows, index, rows[index] | {"name": name}).rows


def test_a_deleted_card_comes_back_in_its_place():
    page = editing(0).tap("Delete")
    assert "Deleted “Atlas of the Branching Paths”." in page["offer"].text
    assert "of 106 checked" in page.text
    assert "Atlas" in page.reload().tap("Undo")["row-0"].text
    assert stored_rows(page) == deck.read(FILE).rows


def test_a_deleted_deck_comes_back():
    page = with_a_deck()
    stored = dict(page.device)
    assert "Deleted the deck “mine”." in page.tap("Delete this deck")["offer"].text
    assert not page.having("class", "entry")
    assert page.tap("Undo").having("class", "entry")
    assert page.device == stored


@pytest.mark.slow
@pytest.mark.parametrize("screen", [with_a_deck, lambda: editing(3)], ids=["deck", "card"])
@pytest.mark.parametrize("intent", ["name Mine", "delete", "leave", "refresh"])
def test_a_deck_that_another_tab_deleted_stays_deleted_and_is_left(screen, intent):
    page = screen()
    opened(Device(page.device)).tap("Delete this deck")
    assert "no longer on this device" in page.send(intent).text
    assert page.tap("Back")["box"]
    assert not page.having("class", "entry")


def test_two_tabs_edit_two_cards_and_a_discard_undoes_only_its_own():
    page = editing(25).send("name Pebble")
    other = opened(Device(page.device))
    other.tap(other["row-0"]).tap("Delete").tap(other["row-0"]).send("name Theirs")
    theirs = [row["name"] for row in stored_rows(page.send("name Pebbles"))]
    assert (theirs[0], theirs[24], len(theirs)) == ("Theirs", "Pebbles", 106)
    rows = deck.read(FILE).rows
    assert downloaded(page.tap("Discard changes")) == [rows[1] | {"name": "Theirs"}, *rows[2:]]


@pytest.mark.slow
@pytest.mark.parametrize("intent", ["cost generic 9", "discard", "delete", "done"])
def test_a_card_that_another_tab_changed_is_shown_and_not_overwritten(intent):
    page = editing(0).send("name Mine")
    other = opened(Device(page.device))
    stored = dict(other.tap(other["row-0"]).send("name Theirs").device)
    assert "another tab" in page.send(intent)["notice"].text
    assert (name_on(page), page.device) == ("Theirs", stored)


@pytest.mark.parametrize(
    ("name", "encoding", "answer"),
    [("Flûte", "cp1252", "Western"), ("Cień", "cp1250", "Central"), ("Луна", "cp1251", "Cyrillic")],
)
def test_the_page_asks_which_spelling_is_right(name, encoding, answer):
    page = at_the_box().send(importing(FILE.replace("<i>Undo", name), encoding)).reload()
    offered = [each.text for each in page.having("class", "entry")]
    assert [each.startswith(answer) for each in offered] == [name in each for each in offered]
    assert (len(offered), page.device) == (3, {})
    assert name in page.tap(answer)["row-1"].text


def test_a_link_waits_until_the_right_spelling_is_chosen():
    text = FILE.replace("<i>Undo", "Cień")
    friend = Device().arrive(new_game("cosmoctopus", deck=text).link())
    assert "another deck" in friend.send(importing(text, "cp1250")).tap("Western").text
    assert friend.tap("Central European").game.state.cards[1].name == "Cień"


def test_a_card_gets_a_tentacle_as_a_constellation_and_only_then():
    page = editing(60)
    before = page["wording"].text
    assert "tentacle" not in before
    assert "tentacle" in page.tap("Constellation")["wording"].text
    assert page.tap("Hallucination")["wording"].text == before
    assert "gives none" in page.tap("Constellation").send("effect effect 0 remove").text


def test_imported_constellations_without_a_tentacle_are_named_and_mended_in_one_tap():
    mended = FILE + 'The Hare,constellation,0,ink > ink > ink > ink,"gain 1 tentacle; move"\n'
    text = FILE + "The Hare,constellation,0,ink > ink > ink > ink,move\n"
    page = at_the_box().send(importing(text))
    assert "play as written: “The Hare”" in page.text
    assert stored_rows(page) == deck.read(text).rows
    assert "1 constellation gives no tentacle" in opened(Device(page.device)).text
    assert "no tentacle" not in page.tap("Add the missing tentacles").text
    assert stored_rows(page) == deck.read(mended).rows


def test_the_rules_of_a_game_list_its_own_cards():
    page = with_a_deck().tap("Play this deck").send("deal")
    page = page.send("visit rules cosmoctopus").tap("Cards").reload()
    assert "<i>Undo" in page.text
    assert "Blotted Notes" not in page.text
    assert "Our own" not in page.text
    assert "Blotted Notes" in page.send("open rules").tap("Cards").text


def test_the_rules_open_for_a_deck_of_eight_and_for_a_game_that_is_gone():
    page = at_the_box().send(importing("name,type,cost,effect\n" + "A,relic,0,draw\n" * 8))
    page.tap("See its cards").tap("Play this deck").send("deal", "visit rules cosmoctopus")
    assert page["rules"]
    assert page.send("open rules cosmoctopus nothing")["rules"]


def test_the_companion_takes_a_chosen_revelation_and_corrections_move_no_button():
    page = at_the_box().tap("Our cards").tap("Eyes in Every Alley").tap("Start the companion")
    assert "Put the magnifying glasses there" in page.text
    page.tap("Correct it")
    count = len(page.screen.elements)
    assert len(page.tap("More: ink").screen.elements) == count
    assert "Eyes in Every Alley." in page.send(*["do 28"] * 5).text


def in_hungarian(index):
    page = opened(Device(with_a_deck().device, language="hu"))
    return page.tap(page[f"row-{index}"])


def test_adding_a_card_is_in_the_footer_which_stays_in_view():
    (footer,) = [each for each in with_a_deck().screen.elements if each.tag == "footer"]
    assert "Add a card" in footer.text


def test_the_editor_turns_through_the_cards_that_the_search_found():
    page = with_a_deck().send("type constellation", "search  draw  card ")
    found = [e for e in page.having("data-do") if e.attrs.get("id", "").startswith("row-")]
    names = [deck.read(FILE).rows[int(each.attrs["id"][4:])]["name"] for each in found]
    assert 2 < len(names) < 24
    assert f"Card 2 of {len(names)}" in page.tap(found[0]).tap("Checked, next").text
    page = page.reload()
    assert name_on(page.tap("Checked, next")) == names[2]
    assert name_on(page.send(*["turn -1"] * 3)) == names[-1]


def test_checking_the_last_unchecked_card_of_a_search_returns_to_the_deck():
    page = with_a_deck().send("search comet fox").tap("Only unchecked")
    page.tap(page.having("class", "card")[0]).tap("Checked, next")
    assert "good" in page["notice"].attrs["class"]
    assert "1 of 107 checked" in page["deck"].text


def test_our_names_are_shown_in_hungarian_and_stored_in_english():
    page = in_hungarian(25)
    english, shown = deck.read(FILE).rows[25]["name"], name_on(page)
    assert shown != english
    stored = dict(page.device)
    assert page.send(f"name {shown}x").device != stored
    assert page.send(f"name {shown}").device == stored
    for query in (shown, english):
        assert opened(Device(page.device, language="hu")).send(f"search {query}")["row-25"]


def test_a_fault_quotes_an_effect_as_the_editor_words_it():
    told = editing(0).send("type hallucination")["wording"].text
    assert "“Costs in ink are 1 less” is a lasting effect" in told
    told = in_hungarian(0).send("type hallucination")["wording"].text
    assert not any(each in told for each in ("`", "discount", "ink"))


def test_a_card_of_a_starting_hand_says_why_it_cannot_be_a_first_contact():
    assert "in a starting hand" in editing(25).tap("A First Contact card")["wording"].text


def test_a_full_deck_refuses_another_card_in_hungarian():
    text = "name,type,cost,effect\n" + "A,relic,0,draw\n" * 250
    page = opened(at_the_box(Device(language="hu")).send(importing(text)))
    told = page.send("add")["notice"].text
    assert "250" in told
    assert "at most" not in told


def test_a_files_faults_have_quotation_marks():
    page = at_the_box().send(importing(FILE + "A,relic,4 wisper,,draw draw\n"))
    assert "“wisper”: did you mean “whisper”?" in page["remarks"].text
    assert "`" not in page.text


def test_the_editor_of_a_deleted_deck_is_left_after_a_reload_too():
    page = editing(3)
    opened(Device(page.device)).tap("Delete this deck")
    page = page.send("check").reload()
    assert "no longer on this device" in page["notice"].text
    assert page["home"]


def test_the_picture_picker_shows_what_the_card_would_get():
    page = editing(30).tap("Picture")
    looks = [each.attrs["class"] for each in page.having("class") if each.tag == "span"]
    offered = [each for each in looks if each.startswith("pic ") and each.endswith(" relic")]
    assert offered[0] == "pic pic-art-quill-ink relic"
    assert offered[-1] == "pic pic-bare-relic relic"


def test_a_new_card_has_the_picture_in_the_editor_that_it_has_in_a_game():
    page = editing(2).tap("Delete").tap("Add a card")
    assert page.having("class", f"pic pic-art-{deck.read(FILE).rows[2]['art']} art")


EDITED = FILE.replace("<i>Undo", "Edited")


@pytest.mark.parametrize("name", ["My-deck.csv", "My-deck (1).csv", "my deck v2.csv"])
def test_an_edited_file_can_replace_its_deck_and_that_can_be_undone(name):
    page = at_the_box().tap("New deck")
    stored = dict(page.device)
    page = at_the_box(page).choose(name, EDITED.encode()).reload()
    assert page.device == stored
    assert "Edited" in page.tap("Replace")["row-1"].text
    assert (name_on(page), page.device.keys()) == ("My deck", stored.keys())
    assert page.tap("Undo").device == stored


def test_an_edited_file_can_be_kept_beside_its_deck():
    page = at_the_box(with_a_deck()).send(importing(EDITED)).tap("Add it as another deck")
    assert name_on(page) == "mine 2"
    assert "<i>Undo" in opened(page).text


def test_a_files_notes_are_shown_once_it_has_replaced_its_deck():
    text = FILE + "The Hare,constellation,0,ink > ink > ink > ink,move\n"
    page = at_the_box(with_a_deck()).send(importing(text)).tap("Replace")
    assert "The Hare" in page.tap("Add the missing tentacles")["deck"].text
    assert len(at_the_box(page).having("class", "entry")) == 1


@pytest.mark.parametrize(
    ("name", "text"), [("mineral.csv", EDITED), ("mine.csv", FILE)], ids=["name", "cards"]
)
def test_nothing_is_asked_about_another_name_or_the_same_cards(name, text):
    assert at_the_box(with_a_deck()).choose(name, text.encode())["deck"]
