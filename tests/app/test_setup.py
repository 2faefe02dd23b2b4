"""The new-game screen, the realm editor, and the list of games."""

import pytest

from inkytable import new_game
from inkytable.core.protocol import Seat
from tests.support.device import Device, Memory

RING = (0, 1, 2, 3, 9, 15, 14, 13, 12, 6)


def setup(*intents):
    return Device().tap("Custom game").send(*intents)


def editor(*cells):
    page = setup("section realm").tap("+")
    for cell in cells:
        page.drag(page["new-tile"], f"cell-{cell}")
    return page


def editing_a_moat():
    return editor(*RING).send("name Moat").tap("Save").tap("Edit this realm")


def editing_in_another_tab(page):
    return Device(page.device).tap("Custom game").tap("Realm").tap("Edit this realm")


def test_every_choice_reaches_the_game():
    page = setup("section players").tap("Co-op").tap("Add a seat")
    page.send("name 0  Ann  Lee ", "sitter 2 person", "section investigator")
    page.tap("Obsessive").tap("Eyes in Every Alley").tap("Realm").tap("Pentaglyph")
    page.tap("Starting hands").tap("Draft").tap("Express game").tap("Cosmic bridge")
    game = page.send("seed 1 234", "deal").game
    assert game.seats == (Seat("Ann Lee"), Seat(bot="normal"), Seat())
    assert game.seed == 1234
    assert game.setup.options == {
        "investigator": "obsessive",
        "revelation": "Eyes in Every Alley",
        "layout": "pentaglyph",
        "hands": "draft",
        "express": True,
        "bridge": True,
    }


def test_choices_are_remembered_but_the_seed_is_not_and_quick_play_stays_plain():
    first = setup("set mode rivals", "set layout x", "name 1 Bo", "seed 5", "deal")
    again = Device(first.device).tap("Custom game").send("deal").game
    assert (again.seats, again.setup) == (first.game.seats, first.game.setup)
    assert again.seed != 5
    assert Device(first.device).play_solo().game.setup == new_game("cosmoctopus").setup


def test_choices_that_dont_fit_together_give_way():
    options = setup(
        "set hands draft", "set layout split", "set bridge off", "deal"
    ).game.setup.options
    assert (options["hands"], options["bridge"]) == ("random", True)


def test_a_table_has_two_to_four_seats_and_a_person_among_them():
    page = setup("set mode rivals", "remove-seat 1", "sitter 0 random", *["add-seat"] * 5)
    assert [seat.bot for seat in page.send("deal").game.seats] == [None, *["normal"] * 3]


@pytest.mark.parametrize("seed", ["octopus", "-1", "1.5", "9" * 20, "²"])
def test_a_bad_seed_is_refused_and_stays_in_its_field(seed):
    page = setup("section seed", f"seed {seed}", "deal")
    assert "Use a whole number" in page["notice"].text
    assert page["seed"].attrs["value"] == seed


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["solo", "rivals", "coop"])
def test_a_surprise_can_always_be_played(mode):
    games = [setup(f"set mode {mode}").tap("Surprise me").send("deal").game for _ in range(12)]
    assert len({str(game.setup.options) for game in games}) > 3


def test_choices_hold_for_the_visit_where_storage_is_full():
    storage = Memory()
    storage.full = True
    page = Device(storage).tap("Custom game").send("set layout x", "set express on", "deal")
    assert (page.game.setup.options["layout"], page.game.setup.options["express"]) == ("x", True)


def test_a_realm_is_named_kept_and_played():
    page = editor(*RING).send("name <i>Moat</i>").tap("Save")
    page = Device(page.device).tap("Custom game")
    assert "<i>Moat</i>" in page["fold-realm"].text
    layout = page.send("deal").game.state.realm.layout
    assert len(layout.spots) == len(layout.links) == 10


@pytest.mark.parametrize(
    ("cells", "name", "reason"),
    [
        (RING[:8], "A", "this has 8"),
        ((*RING, 23), "A", "column 6, row 4 has no link"),
        ((0, 1, 2, 4, 5, 11, 18, 19, 20), "A", "3 sections"),
        (RING, "  ", "Give the realm a name"),
    ],
)
def test_a_realm_that_cant_be_kept_is_refused_with_the_reason(cells, name, reason):
    page = editor(*cells).send(f"name {name}").tap("Save")
    assert reason in page["notice"].text
    assert not [key for key in page.device if "/realm/" in key]


def test_tiles_are_linked_moved_and_removed_by_taps_as_by_drags():
    tapped, dragged = editor(0, 1, 7, 8), editor(0, 1, 7, 8)
    for source, target in (("cell-0", "cell-7"), ("cell-1", "cell-0"), ("cell-8", "cell-13")):
        tapped.tap(tapped[source]).tap(tapped[target])
        dragged.drag(dragged[source], target)
    tapped.tap(tapped["cell-13"]).tap(tapped["bin"])
    dragged.drag(dragged["cell-13"], "bin")
    expected = {"name": "", "spots": [[0, 0], [1, 0], [1, 1]], "links": [[0, 2], [1, 2]]}
    assert tapped.shell.screen.memo() == dragged.shell.screen.memo() == expected


def test_a_drawing_outlives_a_reload_going_back_twice_and_the_tab():
    page = editor(*RING).send("name Moat").reload().tap("Back")
    assert "waits in the editor" in page["notice"].text
    page = Device(page.tap("Back").device).tap("Custom game").tap("Realm").tap("+")
    assert "10 tiles" in page["verdict"].text
    assert "Moat" in page.tap("Save")["fold-realm"].text
    assert "10 tiles" not in page.tap("+")["verdict"].text


def test_a_drawing_outlives_a_reload_where_storage_is_full():
    page = editor()
    page.device.full = True
    assert "10 tiles" in page.send(*(f"add {cell}" for cell in RING)).reload()["verdict"].text


def test_discarding_restores_the_saved_realm_and_can_be_undone():
    page = editing_a_moat()
    stored = dict(page.device)
    page.send("add 7", "name Pond").tap("Discard changes")
    assert (page.device, page["realm-name"].attrs["value"]) == (stored, "Moat")
    assert "10 tiles" in page["verdict"].text
    assert "11 tiles" in page.tap("Undo")["verdict"].text


def test_a_deleted_realm_comes_back_with_its_unsaved_changes():
    page = editing_a_moat().send("add 7").tap("Delete")
    assert "Deleted the realm “Moat”." in page["offer"].text
    assert "Moat" in page.tap("Undo")["fold-realm"].text
    assert "11 tiles" in page.tap("Edit this realm")["verdict"].text


def test_a_realm_that_another_tab_saved_is_shown_and_not_overwritten():
    page = editing_a_moat()
    editing_in_another_tab(page).send("add 7").tap("Save")
    assert "another tab" in page.tap("Save")["notice"].text
    assert len(page.tap("Save").send("deal").game.state.realm.layout.spots) == 11


def test_changes_outlive_a_realm_that_another_tab_deleted():
    page = editing_a_moat().send("add 7")
    editing_in_another_tab(page).tap("Delete")
    assert len(page.tap("Save").send("deal").game.state.realm.layout.spots) == 11


@pytest.mark.parametrize("text", ["[", '{"spots": 3}', '{"spots": [[99, 9]]}', '{"name": 1}'])
def test_a_damaged_drawing_leaves_the_editor_usable(text):
    page = Device(Memory({"inky-table/sketch/new": text})).send("open cosmoctopus/editor")
    page.send(*(f"add {cell}" for cell in RING), "name Moat")
    assert "Moat" in page.tap("Save")["fold-realm"].text


def test_deleting_a_realm_harms_no_game_on_it():
    page = editor(*RING).send("name Moat").tap("Save").send("deal")
    save = page.game.save()
    page.send("home").tap("Custom game").tap("Realm").tap("Edit this realm")
    assert "Moat" not in page.tap("Delete").tap("Dismiss").text
    assert page.tap("Back").tap("Continue").game.save() == save


def test_a_game_can_be_resigned_from_the_list():
    page = setup("set mode rivals", "sitter 1 person", "name 0 Ann", "name 1 Bo", "deal", "home")
    page.tap("Resign or delete this game").tap("Resign as Ann")
    assert "Bo wins Ann resigned on turn 1" in page["result"].text


def test_a_team_resigns_as_one():
    page = setup("set mode coop", "sitter 1 person", "deal", "home").tap(
        "Resign or delete this game"
    )
    assert "The Investigator wins" in page.tap("Resign ends the game for everyone")["result"].text


def test_a_typed_seed_outlasts_a_visit_to_the_editor():
    page = setup("seed 77", "section realm").tap("+").tap("Back")
    assert page.send("deal").game.seed == 77
