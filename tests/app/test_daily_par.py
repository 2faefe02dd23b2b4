"""Cosmoctopus's daily deal: its par, its twists, Expert's game, and past days."""

from datetime import date, timedelta

import pytest

from app.modes import daily
from inkytable import load
from tests.support.device import GIVE_UP, Device
from tests.support.player import kept
from tests.support.solo_gallery import own_moves
from tools.content import tables

ROWS = {row["day"]: row for row in tables.read("daily")}
MONDAY = date(2027, 2, 1)


@pytest.fixture
def on(monkeypatch):
    return lambda day: monkeypatch.setattr(daily, "today", lambda: day)


def as_expert(page, day):
    return page.send(*own_moves(load(ROWS[str(day)]["proof"])))


@pytest.mark.slow
def test_the_par_is_shown_before_during_and_after_and_goes_into_the_chat(on):
    on(MONDAY)
    par, page = ROWS[str(MONDAY)]["par"], Device().send("open daily")
    assert f"Monday: a head start · Par {par}" in page["twist"].text
    assert "Watch Expert" not in page.text
    assert f"par {par}" in page.send("deal cosmoctopus")["banner"].text
    assert f"Level with par {par}" in as_expert(page, MONDAY)["ending"].text
    chat = page.tap("Your result and streak")["result-cosmoctopus"].text
    assert all(each in chat for each in ("Monday: a head start", f"with par {par}", "https://"))


def test_experts_game_plays_to_its_win_and_back_returns(on):
    on(MONDAY)
    page = Device().send("open daily", "deal cosmoctopus").play_a_turn().send(GIVE_UP)
    assert page.tap("Watch Expert").wait()
    assert page.game.moves == load(ROWS[str(MONDAY)]["proof"]).moves
    assert page.reload().having("id", "reel")
    assert page.send("back").having("data-result", "lost")


def test_a_past_day_is_played_outside_the_streak_and_marked_in_the_calendar(on):
    on(MONDAY + timedelta(1))
    page = as_expert(Device().send("open daily", f"past cosmoctopus {MONDAY}"), MONDAY)
    assert [each.daily for each in kept(page)] == [""]
    page.tap("More days")
    assert "in a row" not in page.text
    assert page.having("data-do", f"past cosmoctopus {MONDAY}")[0].attrs["class"] == "par"
    assert page.send(f"past cosmoctopus {MONDAY + timedelta(2)}").having("id", "daily")


def test_each_weekday_has_its_own_twist_and_the_table_goes_round(on):
    def deal(day):
        on(day)
        page = Device().send("open daily")
        return page["twist"].text.partition("·")[0], page.send("deal cosmoctopus").game.seed

    week = [deal(MONDAY + timedelta(n)) for n in range(7)]
    assert len({twist for twist, _seed in week}) == 7
    assert deal(MONDAY + timedelta(len(ROWS))) == deal(MONDAY - timedelta(len(ROWS))) == week[0]
