"""The home screen, saving, and whole games played through the screen alone."""

import random

import pytest

from inkytable import load, new_game
from tests.support.cosmoctopus.table import Table, rivals, seat, solo
from tests.support.device import GIVE_UP, Device
from tests.support.gallery import GALLERY


def saves(page):
    return {key: text for key, text in page.device.items() if "/save/" in key}


def test_one_tap_starts_a_solo_game_at_the_remembered_difficulty():
    page = Device().send("open cosmoctopus/setup", "set investigator relentless")
    page = Device(page.device).play_solo()
    assert page.game.setup.options["investigator"] == "relentless"
    assert len(page.game.seats) == 1
    page.send("home").tap(*page.having("data-mode", "quick"))
    assert page.game.setup.options["express"]
    assert page.game.setup.options["investigator"] == "relentless"


def test_the_home_screen_leads_with_learn_then_with_continue_and_else_with_play():
    def lead(page):
        (button,) = [
            each
            for each in page.having("class")
            if "primary" in each.attrs["class"] and "data-do" in each.attrs
        ]
        return button.text

    page = Device()
    assert lead(page).startswith("Learn")
    assert lead(page.play_solo().send("home")).startswith("Continue")
    assert lead(page.tap("Continue").send(GIVE_UP, "home")).startswith("Play")


def test_play_says_that_it_deals_our_deck_where_the_set_up_remembers_another():
    page = Device()
    assert "Our deck" not in page.text
    assert (
        "Play Our deck"
        in page.send("open cosmoctopus/setup", "set deck edition1", "open home").text
    )


@pytest.mark.parametrize("game", ["cosmoctopus", "grand_octopus", "cosmic_colors"])
def test_a_custom_game_with_friends_seats_a_second_person(game):
    page = Device().tap("With friends")
    page.tap(*page.having("data-do", f"invite {game}")).send("deal")
    assert [seat.bot for seat in page.game.seats].count(None) == 2


def test_a_new_tab_offers_to_continue():
    page = Device().play_solo()
    page.tap(page.having("data-play")[0])
    assert Device(page.device).tap("Continue").game.save() == page.game.save()


def test_a_new_game_never_overwrites_another():
    page = Device().play_solo().send("home").play_solo()
    assert len(saves(page)) == 2


def test_deleting_games_happens_at_once_and_can_be_undone_even_after_a_reload():
    page = Device().send("play guide cosmoctopus", "home", "start cosmic_colors", "home")
    before = dict(page.device)
    for _ in range(2):
        page.tap(page.having("aria-label", "Resign or delete this game")[0]).tap("Delete")
    assert not saves(page)
    assert "The game is deleted." in page.text
    page = page.reload().tap("Undo").tap("Undo")
    assert page.device == before
    assert "deleted" not in page.text


def test_play_again_deals_anew_with_the_same_options():
    table, _ = GALLERY["lost"]()
    page = Device.at(table).tap("Play again")
    assert page.game.result is None
    assert page.game.setup.options == table.game.setup.options
    assert list(saves(page)) == [f"inky-table/save/{page.game.id}"]


@pytest.mark.parametrize("junk", ["", "{", "[1]", "null", '{"game": 3, "investigator": []}'])
def test_unreadable_settings_and_labels_dont_stop_a_game_from_opening(junk):
    page = Device().play_solo()
    for key in ("inky-table/settings/cosmoctopus", f"inky-table/label/{page.game.id}"):
        page.device[key] = junk
    assert Device(page.device).tap("Continue").game.id == page.game.id


def test_an_action_that_is_no_longer_legal_changes_nothing():
    page = Device.at(solo())
    move = page["tile-0"]
    before = page.tap(move).game.save()
    assert "not allowed" in page.tap(move)["notice"].text
    assert page.game.save() == before


def test_a_name_stays_text_and_a_rivals_hand_stays_hidden():
    rival = seat(name="<b>Ann</b>", bot="random", hand=["The Comet Fox"])
    page = Device.at(rivals(seat(), rival), "show player 1")
    assert page["panel-title"].text == "<b>Ann</b>"
    assert "Comet Fox" not in page.html


@pytest.mark.slow
@pytest.mark.parametrize("name", GALLERY)
def test_a_reload_returns_to_the_same_screen(name):
    table, intents = GALLERY[name]()
    page = Device.at(table, *intents)
    if name not in ("games", "editor", "review"):  # not worth keeping: a fold, a pick, an analysis
        again = page.reload()
        if page.having("data-result") and page.pause is None:
            again.wait()  # for the search for a missed turn
        assert again.html == page.send("refresh").html
    assert type(page.reload().shell.screen) is type(page.shell.screen)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_random_use_of_every_control_finishes_a_game_and_saves_each_step(seed):
    rng = random.Random(seed)
    players, investigator = [(1, "naive"), (1, "obsessive"), (2, "obsessive")][seed % 3]
    game = new_game("cosmoctopus", players, seed, investigator=investigator)
    page = Device.at(Table(game))
    while not page.having("data-result"):
        controls = page.having("data-play")
        if rng.random() < 0.3 or not controls:
            controls = [each for each in page.having("data-do") if "disabled" not in each.attrs]
        control = rng.choice(controls)
        if control.attrs["data-do"] != "home":
            page.tap(control)
        if control.attrs["data-do"].startswith("visit"):
            page.tap("Back")
        if control.attrs["data-do"] == "hint":
            page.wait()
        assert not page.having("id", "notice")
        assert list(saves(page).values()) == ([] if page.game.result else [page.game.save()])
        ids = [each.attrs["id"] for each in page.having("id")]
        assert len(ids) == len(set(ids))
    assert load(page.game.save()).result == page.game.result
