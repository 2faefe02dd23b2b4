"""Bots at the table, and their levels."""

import pytest

from app.session import bots
from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.registry import GAMES
from tests.support.cosmoctopus.table import rivals, seat
from tests.support.device import GIVE_UP, Device


def against_hard():
    rival = seat(
        bot="hard", hand=["Blotted Notes", "The Comet Fox"], pool={"whisper": 4, "star": 2}
    )
    return Device.at(rivals(seat(), rival, moved=True)).tap("End turn")


def test_a_bot_plays_the_same_however_its_thinking_is_sliced_or_skipped(monkeypatch):
    whole = against_hard()
    whole.wait()
    monkeypatch.setattr(bots, "MOMENT", 0.0002)
    sliced = against_hard().send("next", "next")
    assert sliced.game.state.stack[-1].kind == "move_step"
    assert sliced.game.to_move == 1
    assert sliced.tap("Skip").wait() == []
    assert sliced.game.save() == whole.game.save()


def levels(page):
    return [each.text for each in page.having("data-do") if "sitter 1" in each.attrs["data-do"]][2:]


def test_only_cosmoctopus_offers_expert():
    page = Device().send("open cosmoctopus/setup players", "set mode rivals", "sitter 1 expert")
    assert levels(page) == ["Easy", "Normal", "Hard", "Expert"]
    assert page.send("deal").game.seats[1].bot == "expert"
    for name in ("grand_octopus", "cosmic_colors"):
        assert levels(Device().send(f"open {name}/setup players")) == ["Easy", "Normal", "Hard"]


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_link_with_an_expert_seat_is_played_and_recorded(name):
    seats = [Seat(), *[Seat(bot="expert")] * max(1, GAMES[name].players[0] - 1)]
    page = Device().arrive("#" + Game.deal(GAMES[name], seats, 1, {}).link())
    assert page.play_a_turn().game.seats[1].bot == "expert"
    assert "Expert" in page.send(GIVE_UP, f"open records {name}").text
