"""The Grand Octopus's table: its cults, its revelation, its bargains and its remarks."""

import pytest

from app.games.grand_octopus import plan, words
from inkytable.core.protocol import Seat
from inkytable.grand_octopus.actions import SET, encode
from inkytable.grand_octopus.terms import EXTERIORS, STAIRS
from tests.support.device import Device
from tests.support.grand_octopus import OUT, Night
from tests.support.player import play_on
from tools.site.art import university

ME, ANN, BO, BOT = Seat(), Seat("Ann"), Seat("Bo"), Seat(bot="easy")


def of_class(page, name):
    return [each for each in page.having("class") if name in each.attrs["class"].split()]


def texts(page, name):
    return [each.text for each in of_class(page, name)]


def meeting(seats):
    """The first two cults meet in the Crypt."""
    return Night(seats=seats).set((3, 6), (3, 6), (4, 6))


def test_every_stair_is_drawn_from_one_of_its_rooms_to_the_other():
    assert set(plan.FLIGHTS) == set(STAIRS)
    for rooms, ends in plan.FLIGHTS.items():
        for room, (x, y) in zip(rooms, (ends[:2], ends[2:]), strict=True):
            left, top, width, height = plan.BOXES[room]
            assert (left < x < left + width, top < y < top + height) == (True, True)


@pytest.mark.parametrize("exterior", EXTERIORS)
def test_every_place_has_a_picture(exterior):
    session = Device.at(Night(exterior=exterior, seats=[ME, BOT, BOT])).shell.screen.session
    assert {words.picture(session, n) for n in range(OUT)} <= set(dict(university.scenes()))


def test_a_bot_is_shown_with_its_portrait_its_name_and_its_level():
    page = Device.at(Night(seats=[ME, BOT, Seat(bot="hard")]))
    assert "Dr Beak (Hard): 4 Power" in of_class(page, "cult")[2].text
    assert texts(page, "skill") == ["Easy", "Hard"]
    assert of_class(page, "pic-face-beak")


def test_the_orders_open_in_three_beats():
    night = Night(seats=[BOT, BOT, ME]).set((2, 3), OUT)
    page = Device.at(night, f"do {encode(SET, 2, 4)}")
    assert texts(page, "order") == ["?"] * 6
    assert texts(page.send("next"), "order") == ["Museum", "?", "Dreams", "?", "Crypt", "?"]
    assert not of_class(page, "risen") + of_class(page, "clash")
    assert texts(page.send("next"), "order")[1::2] == ["Crypt", "stays away", "Observatory"]
    assert texts(page, "clash") == ["Crypt", "Crypt"]


def test_a_clock_error_is_revealed_as_one():
    night = Night(clock_errors=True, seats=[BOT, BOT, ME]).set((2, 3), OUT)
    page = Device.at(night, f"do {encode(SET, 5, 0)}", "next")
    assert texts(page, "order")[4] == "clock error"


def test_a_bargain_shows_proposals_and_no_vote_until_all_are_in():
    night = meeting([BOT, ME, BOT]).do("seat 0", "nothing", "fight")
    page = Device.at(night)
    assert texts(page, "bubble") == ["Let me have this place.", "Let's leave empty-handed."]
    assert "vote to fight" not in page.text
    assert texts(page.tap("Blip dominates"), "voted") == ["I vote to fight.", "I vote for you."]
    assert of_class(page.send("next"), "ends-in-fight")
    assert not page.send("wait").having("id", "bargain")


def test_on_one_device_the_second_voter_sees_nothing_of_the_first_vote():
    pages = [
        Device.at(meeting([ANN, BO, ME]).do("seat 0", "seat 1", vote)).tap("I'm ready")
        for vote in ("fight", "nothing")
    ]
    assert pages[0].text == pages[1].text
    assert len(texts(pages[0], "bubble")) == 2


def test_five_cults_are_all_heard_to_the_end():
    night = Night(5, seats=[BOT, BOT, BOT, BOT, ME]).set(*[(1, 6)] * 5).do(*["fight"] * 9)
    page = Device.at(night).tap("Fight").send("next")
    assert of_class(page, "ends-in-fight")
    assert texts(page, "voted") == ["I vote to fight."] * 5


def test_on_a_phone_the_map_can_be_seen_during_a_bargain(monkeypatch):
    monkeypatch.setattr(Device, "roomy", False)
    page = Device.at(meeting([ME, BOT, BOT]))
    assert of_class(page, "away")
    assert not of_class(page.tap("See the table"), "away") + of_class(page, "bargain")
    assert len(page.having("data-play")) == 4
    assert of_class(page.tap("Back"), "bargain")


def test_a_desktops_log_keeps_face_down_components_secret():
    night = Night(face_down=True, seats=[ME, BOT, BOT]).set(OUT, (3, 6), (4, 6)).do(*["gather"] * 3)
    journal = Device.at(night)["journal"].text
    assert journal.count("Gathered a component") == 3
    assert "Crypt" not in journal


def test_a_bot_greets_until_the_first_tap_and_never_hides_a_hint():
    page = Device.at(Night(seats=[ME, BOT, BOT]))
    assert "Blip:" in page.prompt
    assert not of_class(page.send("room 1"), "quip")
    assert "would do this" in Device.at(Night(seats=[ME, BOT, BOT]), "hint", "wait").prompt


@pytest.mark.parametrize(
    ("held", "lair", "occasion"),
    [
        ([[], [], []], 6, None),
        ([[], [5, 6], []], 6, (1, "scores")),
        ([[5, 6], [], []], 6, (2, "trails")),
        ([[], [5, 6], []], 2, None),  # the player was hurt, which is the news
    ],
)
def test_a_bot_speaks_only_when_a_cult_comes_close(held, lair, occasion):
    night = Night(held=held, seats=[ME, BOT, BOT]).set((2, 6), (3, 6), (4, lair))
    while night.state.turn == 1:
        night.do("gather")
    session = Device.at(night).shell.screen.session
    assert session.manifest.occasion(session) == occasion


def test_the_chart_can_be_given_the_cults_colours():
    assert of_class(play_on(Device().send("start grand_octopus")), "race-of-grand_octopus")
