"""The Grand Octopus and Cosmic Colors on the page."""

import random

import pytest

from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.registry import GAMES
from tests.support.cosmic_colors import Sky, cards, cell
from tests.support.cosmoctopus.table import Table
from tests.support.device import WAIT, Device
from tests.support.grand_octopus import OUT, Night
from tests.support.player import link_on, play_on

ME, ANN, BO, BOT = Seat(), Seat("Ann"), Seat("Bo"), Seat(bot="easy")
LEAVING = ("home", "by-link")
MIXES = [
    ("grand_octopus", [ME, BOT, BOT], {"exterior": "marsh", "face_down": True}),
    ("grand_octopus", [ANN, BOT, BO, BOT, BOT], {"exterior": "moon"}),
    ("grand_octopus", [ANN, BO, ME], {"quick": True, "clock_errors": True}),
    ("cosmic_colors", [BOT, ME], {"short": True}),
    ("cosmic_colors", [ANN, BO, ME, BOT], {"wilds": True, "short": True}),
    ("cosmic_colors", [ANN, BOT, BO], {"junior": True}),
]


def dealt(name, seats, options, seed=1):
    return Device.at(Table(Game.deal(GAMES[name], seats, seed, options)))


@pytest.mark.slow
@pytest.mark.parametrize("start", ["grand_octopus", "cosmic_colors", "cosmic_colors junior"])
def test_one_tap_starts_a_game_that_can_be_finished_raced_and_watched(start):
    page = play_on(Device().send(f"start {start}"))
    game = page.game
    guest = Device().arrive(link_on(page.tap("Share this game")))
    assert (
        Device().arrive(link_on(page.send("close").tap("Race friends"))).tap("Play")["ghost-score"]
    )
    assert len(guest.tap("Watch the game").wait()) >= game.state.round
    assert guest.game.result == game.result


@pytest.mark.slow
@pytest.mark.parametrize("mix", MIXES, ids=str)
def test_random_use_of_every_control_finishes_a_game_and_saves_each_step(mix):
    page, rng = dealt(*mix), random.Random(1)
    while not page.send(WAIT).having("data-result"):
        controls = page.having("data-play")
        if rng.random() < 0.4 or not controls:
            controls = [each for each in page.having("data-do") if "disabled" not in each.attrs]
        if controls and (control := rng.choice(controls)).attrs["data-do"] not in LEAVING:
            page.tap(control)
            if control.attrs["data-do"].startswith("visit"):
                page.tap("Back")
        assert (page.game.save() in page.device.values()) == (page.game.result is None)
        ids = [each.attrs["id"] for each in page.having("id")]
        assert len(ids) == len(set(ids))


@pytest.mark.slow
@pytest.mark.parametrize(
    "mix", [MIXES[0], MIXES[3], (*MIXES[4][:1], [ME, BOT, BOT, BOT], MIXES[4][2])], ids=str
)
def test_following_every_hint_finishes_a_game(mix):
    page = dealt(*mix)
    while page.wait() or not page.having("data-result"):
        if page.having("data-play"):
            page.tap("Hint").wait()
            assert "The Hard bot would" in page.prompt
            (hinted,) = [
                each for each in page.having("data-play") if "primary" in each.attrs["class"]
            ]
            page.tap(hinted)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "more"), [("grand_octopus", ["remove-seat 3"]), ("cosmic_colors", ["set short on"])]
)
def test_two_friends_finish_a_game_by_link(name, more):
    ann = Device().send(
        f"open {name}/setup", "sitter 1 person", "set by_link on", "seed 1", *more, "deal"
    )
    sender, receiver = ann, Device()
    for _link in range(200):
        if play_on(sender).having("data-result"):
            break
        sender, receiver = receiver.arrive(link_on(sender)), sender
    receiver.arrive(link_on(sender.tap("Send the result")))
    assert receiver.tap("See the result").having("data-result")


def test_the_clock_is_set_by_tapping_rooms_as_by_dragging_its_hands():
    tapped, dragged = (Device.at(Night(seats=[ME, BOT, BOT])) for _ in range(2))
    tapped.tap(tapped["room-2"]).tap(tapped["room-5"]).tap("Set the clock")
    dragged.drag(dragged["hand-1"], "number-5").drag(dragged["hand-0"], "number-2").tap(
        "Set the clock"
    )
    assert tapped.game.moves == dragged.game.moves
    assert "crypt and the Offspring to the botanical" in str(
        tapped.game.action(tapped.game.moves[0])
    )


def test_a_setting_that_is_not_legal_says_why():
    page = Device.at(Night(seats=[ME, BOT, BOT]))
    assert "take one stair" in page.tap(page["room-5"])["notice"].text
    assert "can't go where" in page.tap(page["room-1"]).tap(page["room-1"])["notice"].text
    assert "No stair" in page.send("point 0 5", "point 1 2").prompt
    assert not page.having("id", "closer")
    assert "outside" in page.send("point 0 2").prompt


def test_the_device_is_passed_for_secret_choices_only_and_shows_none():
    page = Device.at(Night(seats=[ANN, BO, ME]))
    for rooms in ((1, 5), (1, 5), (3, 5)):
        assert "Pass to" in page.text
        assert "not set" in page.tap("I'm ready").text
        page.send(*(f"room {room}" for room in rooms)).tap("Set the clock")
    captions = page.wait()
    assert ("revelation" in captions[0], "Museum" in captions[-1]) == (True, True)
    page.tap("Nothing happens").wait()
    assert "Bo Step 1 of 2: propose" in page.prompt
    page.tap("Nothing happens").wait()
    assert "Pass to Ann" in page.text


def test_face_down_the_table_is_covered_again_after_everyone_has_watched():
    page = Device.at(Night(held=[[], [], [5, 6]], face_down=True, seats=[ANN, BO, ME]))
    for rooms in ((2, 5), (3, 5), (0, 5)):
        page.tap("I'm ready").send(*(f"room {room}" for room in rooms)).tap("Set the clock")
    page.wait()
    assert "Pass to Player 3" in page.text


def test_a_look_at_the_log_keeps_a_half_made_move():
    page = Device.at(Night(seats=[ME, BOT, BOT])).send("room 2", "room 5")
    assert page.tap("Log").tap("Close").tap("Set the clock").game.moves
    page = stage(Sky("a1", "b1", seats=[ME, BOT]), A1="a1").tap("Menu").tap("Back")
    assert page["closer"].text == "Score 4"
    assert not page.tap("Take the cards back").having("id", "closer")


def test_an_eliminated_person_can_skip_to_the_result():
    night = Night(4, power=[1, 5, 5, 5], seats=[ME, BOT, BOT, BOT]).set(
        (2, 6), (3, 2), (4, 6), (5, 6)
    )
    page = Device.at(night).tap("Skip to the result")
    assert page.wait() == []
    assert page["result"].attrs["data-result"] == "lost"


def test_face_down_the_log_of_a_past_turn_names_no_room_and_no_component():
    night = Night(face_down=True, seats=[ME, BOT, BOT]).set(OUT, (3, 6), (4, 6)).do(*["gather"] * 3)
    log = Device.at(night, "show log").panel
    assert log.count("Gathered a component") == 3
    assert not any(word in log.lower() for word in ("crypt", "skull", "laboratory", "potion"))


@pytest.mark.parametrize(
    ("held", "purpose", "label"),
    [
        ([], "gathers if alone", "I dominate, and gather"),
        ([[2]], "nothing to gather", "I dominate"),
        ([[], [2], [2]], "nothing to gather", "I dominate"),
    ],
)
def test_gathering_is_promised_only_where_there_is_something_to_gather(held, purpose, label):
    assert purpose in Device.at(Night(held=held, seats=[ME, BOT, BOT]), "room 1").text
    page = Device.at(
        Night(held=held, seats=[ME, BOT, BOT]).set((2, 6), (2, 6), (1, 6)).do("gather")
    )
    assert label in [each.text.removeprefix("1 ") for each in page.having("data-play")]


@pytest.mark.parametrize(
    ("second", "choices", "news"),
    [
        (OUT, ["fight"] * 4, "Lost 2 Power."),
        ((1, 6), ["gather"], "Lost 1 Power. Gathered a component."),
    ],
)
def test_all_that_the_last_turn_did_is_reported(second, choices, news):
    night = Night(held=[[], [1], [2]], exterior="lost-city", seats=[ME, BOT, BOT])
    night.set(OUT, second, (2, 6)).do(*choices)
    assert f"Last turn: {news} Tap a room" in Device.at(night).prompt


def test_a_rivals_swap_is_reported_to_the_cult_that_it_was_forced_on():
    night = Night(held=[[1], [], [2]], exterior="marsh", seats=[ME, BOT, BOT])
    night.set((1, 6), OUT, (2, 6)).do("gather", "for seat 0's")
    assert "Last turn: Swapped a component." in Device.at(night).prompt


def stage(sky, **laid):
    page = Device.at(sky)
    return page.send(*(f"lay {cards(card)[0]} {cell(name)}" for name, card in laid.items()))


def test_cards_are_laid_in_any_order_with_the_region_lit_and_the_points_shown():
    page = stage(Sky("a1 a2 a3 b1", "b1", seats=[ME, BOT], A2="a4"), A1="a1", C1="a2")
    assert "must touch each other" in page.prompt
    assert not page.having("id", "closer")
    page.send(f"lay {cards('a3')[0]} {cell('B1')}")
    assert sum("lit" in each.attrs["class"].split() for each in page.having("class")) == 4
    assert page.tap("Score 4").game.state.totals[0] == 4
    assert page.tap("Undo").game.state.totals[0] == 0


def test_a_mixed_group_says_why():
    page = stage(Sky("a1 b1", "b1", seats=[ME, BOT]), A1="a1", B1="b1")
    assert "one shape, not star and moon" in page.prompt


def test_a_swap_is_picked_from_both_hands():
    page = stage(Sky("a1 b2", "e1", "c3", "e1", seats=[ME, BOT, BOT, BOT]), A1="a1").tap("Score")
    assert "one for one" in page.send(f"theirs {cards('c3')[0]} 1").prompt
    assert page.send(f"own {cards('b2')[0]} 1").tap("Swap").game.state.hands[2] == cards("b2")


def test_opponents_on_one_device_see_a_total_only_by_asking():
    page = Device.at(Sky("a1", "b1", seats=[ANN, BO], totals=(12, 34)))
    assert (page["total-0"].text, page["total-1"].text) == ("?", "?")
    assert (page.tap("Shapes")["total-0"].text, page["total-1"].text) == ("12", "?")


def test_jr_is_played_by_controls_that_hold_no_words():
    page = dealt("cosmic_colors", [ME, BOT], {"junior": True})
    for _tap in range(2):
        assert {each.text for each in page.having("data-play")} == {""}
        page.tap(page.having("data-play")[0])
    assert page.game.view(0)["totals"][0] > 0
