"""Storage that fails, two tabs, backups, and errors that nobody expected."""

import json

import pytest

from app.games.cosmoctopus.manifest import MANIFEST
from app.storage import backup
from tests.support.cosmoctopus.games import RING, at_round
from tests.support.cosmoctopus.table import Table, solo
from tests.support.device import Device, Memory
from tests.support.player import by_link, exported, imported, link_on, listed, make_a_move, play_on


def test_a_damaged_save_is_set_aside_to_be_exported_and_the_others_open():
    page = Device().play_solo()
    sound = page.game.id
    key = f"inky-table/save/{page.send('home').play_solo().game.id}"
    page.device[key] = cut = page.device[key][:-40]
    page = page.reload()
    assert "This save is damaged" in page["notice"].text
    assert page.tap("Continue").game.id == sound
    page.send("home").tap("1 damaged save").tap(page.having("data-do", f"rescue {key[-12:]}")[0])
    assert list(page.files.values()) == [cut]
    assert cut not in page.tap("Delete").device.values()
    assert cut in page.tap("Undo").device.values()


def test_a_save_from_a_newer_version_stays_where_it_is():
    newer = at_round(2).save().replace('"version":1', '"version":2')
    page = Device(Memory({"inky-table/save/a": newer})).tap("Continue")
    assert "Update to open it" in page["notice"].text
    assert page.device == {"inky-table/save/a": newer}


def test_with_full_storage_the_game_goes_on_and_is_saved_once_there_is_room():
    storage = Memory()
    storage.full = True
    page = Device(storage).play_solo()
    assert "make room" in page["unsaved"].text
    make_a_move(page).send("home").tap("Continue")
    assert page.game.move_count > 0
    assert page.unsaved
    assert "Export everything below" in page.tap("Not saved").text
    assert "1 game" in imported(Device(), exported(page))
    storage.full = False
    page.send("open home").tap("Continue")
    assert (page.unsaved, Device(storage).tap("Continue").game.moves) == (False, page.game.moves)


def test_a_tab_that_is_behind_catches_up_and_overwrites_nothing():
    first = Device.at(solo())
    second = Device(first.device).tap("Continue")
    first.tap(first["tile-0"])
    second.tap(second["tile-1"])
    assert "another tab" in second["notice"].text
    assert second.game.save() == first.game.save()


def test_moves_that_one_tab_could_not_save_are_kept_beside_anothers():
    first = Device.at(solo())
    second = Device(first.device).tap("Continue")
    first.device.full = True
    first.tap(first["tile-0"])
    first.device.full = False
    second.tap(second["tile-1"])
    assert "Both are kept" in first.send("refresh")["notice"].text
    assert {first.game.save(), second.game.save()} < set(first.device.values())


def test_an_unsaved_game_reopened_from_home_overwrites_no_other_tabs_moves():
    first = Device.at(solo())
    second = Device(first.device).tap("Continue")
    first.device.full = True
    unsaved = first.tap(first["tile-0"]).game.save()
    first.send("home").device.full = False
    saved = second.tap(second["tile-1"]).game.save()
    assert {unsaved, saved} < set(first.tap("Continue").device.values())


def test_a_friends_backup_moves_the_game_on_and_leaves_the_seat():
    ann = play_on(by_link("Ann", "Bo"))
    imported(ann, exported(play_on(Device().arrive(link_on(ann), "Bo"))))
    assert "Your turn" in listed(ann)[0]
    assert ann.tap("Continue").shell.screen.session.viewer == 0


def test_a_backup_carries_everything_to_another_device():
    old = play_on(by_link("Ann", "Bo")).send("open home").play_solo()
    old.device["inky-table/realm/r1"] = json.dumps(RING)
    old.device["other-app"] = "theirs"
    text, new = exported(old), Device()
    assert imported(new, text).startswith("Imported 2 games. Imported 3 other things")
    assert new.device | {"other-app": "theirs"} == old.device
    assert imported(new, text) == "5 were here already."


def test_an_import_never_costs_a_move():
    page = Device.at(Table(at_round(3)))
    assert "here already" in imported(page, at_round(2).save())
    assert "Imported 1 game" in imported(page, at_round(4).save())
    assert page.send("open home").tap("Continue").game.moves == at_round(4).moves
    other = at_round(1)
    other.apply(next(each for each in other.actions() if each.code != page.game.moves[0]))
    imported(page, other.save())
    assert len(listed(page)) == 2


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda text: text[:-30], "cut short"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "Update"),
        (lambda _text: "name,cost", "not an Inky Table backup"),
        (lambda _text: "[" * 200_000, "not an Inky Table backup"),
        (lambda text: text + " " * backup.MOST_BYTES, "too long"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(change, complaint):
    page = Device()
    assert complaint in imported(page, change(exported(Device().play_solo())))
    assert page.device == {}


def test_a_damaged_game_in_a_backup_is_set_aside_and_the_rest_comes_in():
    old = Device().play_solo()
    del old.device["inky-table/settings/tips"]
    old.device["inky-table/save/bad"] = "{"
    text = "\ufeff" + exported(old).replace("\n", "\r\n")
    assert imported(Device(), text) == "Imported 1 game. 1 damaged save is set aside."


def test_an_error_leads_back_to_the_last_state_that_could_be_drawn(monkeypatch):
    page, sound = Device.at(Table(at_round(1))), MANIFEST.table
    page.expects_an_error = True
    before = page.game.save()
    monkeypatch.setattr(MANIFEST, "table", lambda at: 1 / 0 if at.game.moves else sound(at))
    while page.having("data-play"):
        page.tap(page.having("data-play")[0])
    assert "ZeroDivisionError" in page["report"].text
    assert "inkyG" in page["report"].text
    assert page.tap("Go back").game.save() == before
    assert page.reload()["table"]


def test_the_home_screen_saves_what_full_storage_refused():
    page = Device()
    page.device.full = True
    assert page.send("start cosmoctopus", "home").unsaved
    page.device.full = False
    assert not page.send("refresh").unsaved
    assert len(listed(Device(page.device))) == 1
