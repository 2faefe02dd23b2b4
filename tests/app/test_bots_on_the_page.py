"""Bots at the table, and hints."""

import pytest

from app.session import bots
from inkytable import new_game
from tests.support.cosmoctopus.table import Table, rivals, seat, solo
from tests.support.device import Device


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


def test_a_hint_says_what_to_do_and_what_it_gains_and_changes_nothing():
    page = Device.at(solo(hand=["Remains of a Dead Planet"], pool={"coin": 5}, tentacles=7))
    before = page.game.save()
    page.tap("Hint").wait()
    assert "tile. Gain 3" in page.panel
    assert page.game.save() == before
    page.tap("Do that").tap("Hint").wait()
    assert "Play Remains of a Dead Planet. Gain a tentacle." in page.panel


def test_a_hint_owns_up_to_tribute_and_says_what_a_move_is_for():
    table = solo(pool={"ink": 3, "coin": 10}, tentacles=6, at="gain 3 whisper")
    page = Device.at(table).tap("Hint")
    page.wait()
    assert "Gain 3 coins. It costs 1 in Tribute. Then the Forbidden Knowledge" in page.panel


@pytest.mark.parametrize("seed", range(2))
def test_following_every_hint_wins_a_game(seed):
    page = Device.at(Table(new_game("cosmoctopus", seed=seed, express=True)))
    while not page.having("data-result"):
        if page.panel is None and "disabled" not in page.having("data-do", "hint")[0].attrs:
            page.tap("Hint").wait()
        page.tap(page.having("data-play")[-1]).wait()
    assert page.game.result.winners == (0,)
