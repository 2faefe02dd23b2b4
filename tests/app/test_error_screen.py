"""After an error that nobody expected, "Go back" reaches a screen that works."""

import pytest

from app.games.cosmoctopus.manifest import MANIFEST
from app.screens.home import Home
from app.screens.records import Records
from app.screens.rules import Rules
from inkytable.core import review
from inkytable.core.bots import Bot
from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.registry import GAMES
from tests.support.cosmoctopus.table import Table
from tests.support.device import WAIT, Device
from tests.support.shared_gallery import given_up, played

either_way = pytest.mark.parametrize("reloads", [False, True], ids=["at once", "after a reload"])


@pytest.fixture(autouse=True)
def _errors_are_expected(monkeypatch):
    monkeypatch.setattr(Device, "expects_an_error", True)


def fail(*_arguments):
    raise RuntimeError("broken by the test")


def work(page):
    while page.pause is not None:
        page.send("next")
    return page


def go_back(page, reloads):
    assert "broken by the test" in work(page)["report"].text
    page = work(page.reload()) if reloads else page
    page = work(page.tap("Go back")) if page.having("id", "error") else page
    assert not page.having("id", "error")
    assert not work(page.reload()).having("id", "error")
    return page


@either_way
def test_a_review_that_fails_as_it_works_leads_back_to_the_result(monkeypatch, reloads):
    monkeypatch.setattr(review, "weigh", fail)
    page = Device.at(played("grand_octopus")).tap("Review")
    assert go_back(page, reloads).having("data-result")


@pytest.mark.slow
@either_way
def test_a_replay_that_fails_as_it_runs_leads_back_to_the_review(monkeypatch, reloads):
    page, sound = Device.at(given_up("cosmoctopus")).tap("Review").send(WAIT), MANIFEST.table
    monkeypatch.setattr(MANIFEST, "table", lambda at: fail() if getattr(at, "at", 0) else sound(at))
    page.tap(next(each for each in page.having("data-do") if each.text == "Show its move"))
    assert go_back(page, reloads).having("id", "review")


@either_way
def test_a_move_that_cannot_be_drawn_is_taken_back(monkeypatch, reloads):
    page, sound = Device.at(played("cosmoctopus", 0)), MANIFEST.table
    monkeypatch.setattr(MANIFEST, "table", lambda at: fail() if at.game.moves else sound(at))
    while page.having("data-play"):
        page.tap(page.having("data-play")[0])
    assert go_back(page, reloads).game.moves == []


@either_way
@pytest.mark.parametrize("part", ["__init__", "view"])
@pytest.mark.parametrize(("screen", "intent"), [(Rules, "visit rules"), (Records, "open records")])
def test_a_screen_that_fails_as_it_opens_is_left(monkeypatch, screen, intent, part, reloads):
    page = Device.at(played("cosmoctopus", 0))
    monkeypatch.setattr(screen, part, fail)
    page = go_back(page.send(intent), reloads)
    assert page.having("id", "table") or page.tap("Continue")["table"]


@either_way
def test_a_table_whose_bot_fails_from_the_start_leads_home(monkeypatch, reloads):
    monkeypatch.setattr(Bot, "think", fail)
    game = Game.deal(GAMES["grand_octopus"], [Seat(bot="easy"), Seat(), Seat(bot="easy")], 1, {})
    assert "Continue" in go_back(Device.at(Table(game)), reloads).text


@either_way
def test_a_home_screen_that_fails_leads_to_the_backup(monkeypatch, reloads):
    monkeypatch.setattr(Home, "view", fail)
    assert "Export everything" in go_back(Device(), reloads).text
