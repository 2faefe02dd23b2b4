"""Choosing an edition of Cosmoctopus's deck on the page, and keeping it."""

import json
from datetime import date

import pytest

from app.modes import daily
from inkytable.cosmoctopus.editions import edition_of, own_deck
from tests.support.device import GIVE_UP, Device, Memory
from tests.support.own_deck import at_the_box
from tests.support.player import imported, kept, link_on, listed
from tests.support.samples import SAMPLES

RELEASED = (SAMPLES / "backup-v1-box.json").read_text("utf-8")


def edition(page):
    return edition_of(page.game.setup.deck)


def of_edition_1():
    page = Device().send("open cosmoctopus/setup", "section deck")
    return page.tap("Our cards, edition 1").send("deal")


def as_the_release_left_it(**more):
    """With a daily deal of 25 December finished, and a guide on our deck begun."""
    items = json.loads(RELEASED)["items"] | more
    return Device(Memory({f"inky-table/{key}": text for key, text in items.items()}))


@pytest.mark.parametrize(
    "start", [("open cosmoctopus/setup", "deal"), ("open daily", "deal cosmoctopus")]
)
def test_edition_2_is_the_default_also_after_a_set_up_of_the_release(start):
    page = as_the_release_left_it(**{"settings/cosmoctopus": '{"deck": "ours"}'})
    assert edition(page.send(*start)) == edition(Device().send(*start)) == 2


def test_edition_1_is_remembered_at_set_up_and_nowhere_else():
    page = of_edition_1()
    assert edition(page) == edition(page.reload().send("open cosmoctopus/setup", "deal")) == 1
    assert edition(page.send("open daily", "deal cosmoctopus")) == 2
    assert edition(page.send("home", "start cosmoctopus")) == 2


@pytest.mark.parametrize("again", ["Play again", "Same deal again"])
def test_a_rematch_keeps_its_edition(again):
    assert edition(of_edition_1().send(GIVE_UP).tap(again)) == 1


def test_a_race_keeps_its_edition_and_needs_no_deck_file():
    sender = of_edition_1().play_a_turn().send(GIVE_UP).tap("Race friends")
    assert not sender.having("data-do", "deck-file")
    friend = Device().arrive(link_on(sender)).tap("Play")
    assert edition(friend) == edition(friend.send(GIVE_UP).tap("Same deal again")) == 1


def test_only_the_earlier_edition_is_named_among_the_saves():
    assert "Solo · Naïve · Edition 1" in listed(of_edition_1())[0]
    assert "Edition" not in listed(Device().play_solo())[0]


def test_the_releases_saves_are_listed_as_edition_1_unless_their_deck_is_their_own():
    restored = Device()
    imported(restored, RELEASED)
    for page in (as_the_release_left_it(), restored):
        marks = [("Edition 1" in each, "Own deck" in each) for each in listed(page)]
        assert sorted(marks) == [(False, False), (False, True), (True, False)]


def test_the_library_of_an_edition_1_game_has_its_cards_as_ours():
    page = of_edition_1()
    page.send(f"visit rules cosmoctopus {page.game.id}", "tab cards")
    assert "All costs are ours" in page.text


def test_records_keep_the_editions_apart_and_the_releases_with_edition_1():
    page = as_the_release_left_it()
    for deck in ("edition1", "ours"):
        page.send("open cosmoctopus/setup", f"set deck {deck}", "set investigator tenacious")
        page.send("deal", GIVE_UP)
    text = page.send("open records").text
    assert "Solo · Tenacious · Edition 1 Won 0 of 2" in text
    assert "Solo · Tenacious Won 0 of 1" in text
    assert edition(page.send(f"look cosmoctopus {kept(page)[0].id}")) == 1


def test_a_daily_deal_begun_in_the_release_is_the_one_that_counts_for_its_day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2026, 12, 26))
    note = {"note/577345dd175f": '{"daily": "2026-12-26"}'}
    page = as_the_release_left_it(**note).send("open daily", "deal cosmoctopus")
    assert (page.game.id, edition(page)) == ("577345dd175f", 1)
    page.play_a_turn().send(GIVE_UP, "open daily", "deal cosmoctopus")
    assert "2 days in a row" in page["result-cosmoctopus"].text  # and no second deal
    monkeypatch.setattr(daily, "today", lambda: date(2026, 12, 27))
    assert edition(page.send("open daily", "deal cosmoctopus")) == 2
    assert "3 days in a row" in page.play_a_turn().send(GIVE_UP, "open daily").text


@pytest.mark.parametrize(("button", "number"), [("Our cards", 2), ("Edition 1", 1)])
def test_the_companion_plays_either_editions_investigator(button, number):
    page = at_the_box().tap(button).tap("Start the companion")
    (save,) = (text for key, text in page.device.items() if "/save/" in key)
    assert json.loads(save)["deck"]["investigator"] == own_deck(number)["investigator"]
