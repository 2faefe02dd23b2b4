"""The set-up's portraits, looking up a card, and the way back to the records."""

import pytest

from tests.support.device import WAIT, Device
from tests.support.shared_gallery import played


def line_up(page):
    return page.having("class", "line-up")[0].text


def recorded_game(name="cosmoctopus"):
    page = Device.at(played(name)).send("open records")
    return page.tap(page.having("class", "entry")[0])


def way_back(page):
    """The browser's Back presses the last control that is marked so."""
    return page.having("data-back")[-1]


def test_the_line_up_follows_the_seats_and_the_investigator():
    page = Device().send("open cosmoctopus/setup players")
    assert line_up(page) == "You Investigator Naïve"
    assert line_up(page.tap("Rivals").tap("Expert")) == "You Zenith Expert"
    assert page.having("class", "pic pic-face-blip medal")  # who would sit there at Easy
    assert line_up(page.send("open cosmic_colors/setup")) == "You Old Brine Normal"


@pytest.mark.parametrize("before", [(), ("tab signs",), ("filter type relic",)], ids=str)
@pytest.mark.parametrize("name", ["The Comet Fox", "Dusting for Prints"])
def test_searching_the_rules_for_a_cards_name_shows_the_card(name, before):
    page = Device().send("open rules", *before, f"search {name.lower()}")
    assert name in page.text
    assert "Nothing here matches" not in page.text
    assert page["found"].text == "1 found."


def test_the_rules_list_no_card_for_a_word_that_is_only_in_its_text():
    assert "The Comet Fox" not in Device().send("open rules", "search tentacle").text


def test_a_card_is_found_by_its_english_name_in_hungarian():
    assert "Az üstökös" in Device(language="hu").send("open rules", "search comet fox").text


@pytest.mark.parametrize("name", ["cosmoctopus", "grand_octopus", "cosmic_colors"])
def test_back_from_a_recorded_game_goes_to_the_records(name):
    page = recorded_game(name).reload()
    assert page["result"]
    assert page.tap(way_back(page))["records"]
    assert not [key for key in page.device if "/save/" in key]


def test_back_closes_a_recorded_games_log_and_replay_first():
    page = recorded_game()
    for control in ("Log", "Replay"):
        assert page.tap(way_back(page.tap(control)))["result"]
    assert page.tap(way_back(page))["records"]


def test_home_and_play_again_leave_the_records_behind():
    assert recorded_game().tap("Home")["home"]
    assert recorded_game().tap("Play again").send(WAIT, "back")["home"]


def test_empty_records_offer_a_first_game():
    assert Device().send("open records").tap("Play a first game Cosmic Colors").game.actions()
