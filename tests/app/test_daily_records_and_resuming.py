"""The daily deal, the records, and coming back after a break."""

import json
import time
from datetime import date

import pytest

from app.modes import daily
from app.session import result_text
from app.storage import records, summaries
from app.storage.records import Entry
from app.storage.store import Storage
from inkytable.core.replay import Score
from inkytable.cosmoctopus.terms import RESOURCES
from inkytable.registry import GAMES
from tests.support.cosmoctopus.table import hallucination, solo
from tests.support.device import GIVE_UP, LATER, WAIT, Device, Memory
from tests.support.player import exported, imported, kept
from tests.support.shared_gallery import played

KEY = "inky-table/records/cosmoctopus"


@pytest.fixture
def on(monkeypatch):
    return lambda day: monkeypatch.setattr(daily, "today", lambda: date(2027, 2, day))


def win(number, turns, *marks):
    score = Score(0, True, 3, (8,) * turns)
    return Entry(str(number), f"2027-01-{number:02}", ("solo",), score, marks=marks, link="link")


@pytest.mark.parametrize("name", GAMES)
def test_the_daily_deal_is_the_same_on_any_device_and_new_each_day(name, on):
    def deal(day, *before):
        on(day)
        game = Device().send(*before, "open daily", f"deal {name}").game
        return game.seed, game.setup, game.seats

    fussy = ("set cosmoctopus investigator obsessive", f"open {name}/setup", "sitter 1 hard")
    assert deal(1) == deal(1, *fussy) != deal(2)


def test_daily_seeds_never_change(on):
    on(1)
    seeds = [Device().send("open daily", f"deal {name}").game.seed for name in GAMES]
    assert seeds == [1114982566, 2596981510, 1711182898]


def test_todays_deal_is_continued_and_counts_once(on):
    on(1)
    page = Device().send("open daily", "deal cosmoctopus")
    first = page.game.id
    assert page.send("open daily").tap("Continue").game.id == first
    page.play_a_turn().send(GIVE_UP).tap("Same deal again").send(GIVE_UP, "open daily")
    assert not page.having("data-do", "deal cosmoctopus 2027-02-01")
    assert page.having("data-do", "deal cosmic_colors 2027-02-01")
    assert sorted((each.daily, each.marks) for each in kept(page)) == [
        ("", ("retried",)),
        ("2027-02-01", ()),
    ]


def test_deleting_the_daily_deal_is_no_fresh_start(on):
    on(1)
    page = Device().send("open daily", "deal cosmoctopus")
    page.send("home", f"delete {page.game.id}", "open daily", "deal cosmoctopus", GIVE_UP)
    assert kept(page)[0].marks == ("retried",)


@pytest.mark.parametrize("name", GAMES)
def test_resigning_before_a_turn_is_played_keeps_no_streak_alive(name, on):
    on(1)
    page = Device().send("open daily", f"deal {name}", WAIT, GIVE_UP, "open daily")
    assert "in a row" not in page.text
    page.send(f"deal {name}").play_a_turn().send(GIVE_UP, "open daily")
    assert "1 day in a row" in page.text
    assert "retried" in page[f"result-{name}"].text


def test_a_daily_screen_left_open_past_midnight_does_what_its_button_said(on):
    on(1)
    page = Device().send("open daily", "deal cosmoctopus")
    begun = page.game.id
    unbegun = Device().send("open daily")
    page.send("open daily")
    on(2)
    assert page.tap("Continue").game.id == begun
    unbegun.tap(unbegun.having("data-do", "deal cosmoctopus 2027-02-01")[0])
    assert "2027-02-02" in unbegun.text
    assert "A new day" in unbegun["notice"].text


@pytest.mark.parametrize(
    ("days", "streak"),
    [((), 0), ((10,), 1), ((8, 9), 2), ((7, 8), 0), ((6, 8, 9, 10), 3), ((9, 10, 11), 3)],
)
def test_a_streak_lives_until_a_day_is_missed(days, streak):
    dates = [f"2027-02-{day:02}" for day in days]
    assert summaries.of(dates, dates).streak(date(2027, 2, 10)) == streak


def test_the_result_for_a_chat_names_no_card_and_no_seed(on):
    page = Device()
    for day in (1, 2):
        on(day)
        page.send("open daily", "deal cosmoctopus").play_a_turn()
        page.send(GIVE_UP).tap("Your result and streak")
    assert page["result-cosmoctopus"].text == (
        "Inky Table · Cosmoctopus · 2027-02-02 · Tuesday: heirlooms ▁▁ Lost 0:0 in 2 turns · "
        "Par 9 · 2 days in a row https://example.org/inky/"
    )


def test_a_game_is_recorded_once_and_can_be_opened_from_the_records():
    table = played("cosmoctopus")
    page = Device.at(table).reload().send("home").tap("Records")
    assert "Solo · Naïve Won 0 of 1" in page.text
    score = f"{table.state.players[0].tentacles}:8 in {table.state.round} turns"
    assert page.tap(f"Lost {score}").game.moves == table.game.moves
    assert len(kept(page)) == 1


def test_a_friends_game_is_not_recorded():
    assert not kept(Device().arrive(played("cosmoctopus").game.link()))


def test_a_hinted_win_is_marked():
    card = hallucination("gain 1 tentacle", cost="8 stars")
    table = solo(hand=[card], pool={"star": 8}, tentacles=7, moved=True)
    page = Device.at(table, "hint", WAIT).tap("Do that").tap("Home").tap("Records")
    assert "Won 1 of 1 (1 with help)" in page.text
    assert "hinted" in page.text


def test_only_the_best_and_the_latest_keep_their_links():
    storage = Storage(Memory(), Memory())
    wins = [win(1, 9, "hinted"), win(2, 12), *(win(n, 20) for n in range(3, 20))]
    for each in wins:
        records.add(storage, "cosmoctopus", [each])
    entries = records.read(storage, "cosmoctopus")
    assert [int(each.id) for each in entries if each.link] == [1, 2, *range(10, 20)]
    assert records.best("cosmoctopus", entries) == wins[:2]


def test_importing_merges_records_and_counts_nothing_twice():
    here, there = Device.at(played("cosmoctopus")), Device().send("start cosmoctopus", GIVE_UP)
    text = exported(there.send("home"))
    imported(here, text)
    imported(here, text)
    assert len(kept(here)) == 2


@pytest.mark.parametrize("junk", ["{", '{"version": 1, "games": [{"id": 1}]}'])
def test_damaged_records_are_set_aside_and_not_overwritten(junk):
    page = Device(Memory({KEY: junk})).send(
        "open records", "open home", "start cosmoctopus", GIVE_UP
    )
    assert page.device["inky-table/damaged/cosmoctopus"] == junk
    assert len(kept(page)) == 1


def test_records_from_a_newer_version_are_left_alone():
    newer = json.dumps({"version": 2})
    assert Device(Memory({KEY: newer})).send("start cosmoctopus", GIVE_UP).device[KEY] == newer


def test_after_a_break_the_race_the_last_turn_and_what_is_pending_come_first():
    table = solo(hand=["The Endless Serpent"], pool=dict.fromkeys(RESOURCES, 5), moved=True)
    page = Device.at(table.play("The Endless Serpent").pay(), LATER)
    for words in (
        "Welcome back",
        "You: 0 Investigator: 0",
        "Played The Endless Serpent",
        "4 slots",
    ):
        assert words in page.text
    assert page.tap("Continue")["table"]


def test_a_tab_that_was_left_open_welcomes_too(monkeypatch):
    page, now = Device.at(solo(moved=True).end_turn(), "refresh"), time.time()
    assert "Welcome back" not in page.text
    monkeypatch.setattr(time, "time", lambda: now + 3600)
    assert "Welcome back" in page.send("refresh").text


def test_the_welcome_keeps_a_secret_total_secret():
    page = Device.at(played("cosmic_colors", 25), LATER)
    assert len([each for each in page.screen.elements if each.tag == "polyline"]) == 1


def test_the_bars_of_a_result_show_the_first_tentacle_and_the_last():
    score = Score(0, won=True, lead=1, race=(0, 1, 4, 7, 8))
    assert result_text.bars(Entry("a", "2027-02-02", (), score)) == "▁▂▅▇█"
