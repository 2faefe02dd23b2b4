"""The end screen says who won: one seat, a team, or several that tied."""

import pytest

from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.registry import GAMES
from tests.support.cosmoctopus.table import Table
from tests.support.device import Device

ME, ANN, BO, BOT = Seat(), Seat("Ann"), Seat("Bo"), Seat(bot="easy")


def heading(game):
    (title,) = [each for each in Device.at(Table(game)).screen.elements if each.tag == "h1"]
    return title.text


@pytest.mark.parametrize(
    ("seats", "title"),
    [([ME, BOT], "You and Blip share the win"), ([ANN, BO], "Ann and Bo share the win")],
)
def test_a_tie_in_junior_is_a_shared_win(seats, title):
    game = Game.deal(GAMES["cosmic_colors"], seats, 1, {"junior": True})
    game.state.piles = [(0,), (), (6,), *[()] * 6]  # one card for each
    game = game.resample(0, 1)
    game.state.legal = game.state.offer()
    while game.result is None:
        game.apply(game.actions()[0])
    assert heading(game) == title


@pytest.mark.parametrize(
    ("name", "seats", "options", "title"),
    [
        ("cosmic_colors", [ANN, BOT, BO, BOT], {}, "You win!"),
        ("cosmic_colors", [ME, BOT, BOT, BOT], {}, "You win!"),
        ("cosmic_colors", [ANN, ME, BO, BOT], {}, "Ann and Bo win"),
        ("cosmic_colors", [BOT, ANN, BOT, BO], {}, "Blip and Friar Fog win"),
        ("cosmic_colors", [ANN, BO], {}, "Ann wins"),
        ("cosmic_colors", [ME, BOT, BOT], {"junior": True}, "You and Friar Fog share the win"),
        ("grand_octopus", [ME, BOT, BOT], {}, "You and Friar Fog share the win"),
        ("cosmoctopus", [ME, BOT, BOT], {}, "You and Friar Fog share the win"),
        ("cosmoctopus", [ME, BOT], {}, "You win!"),
    ],
)
def test_when_the_second_seat_resigns(name, seats, options, title):
    game = Game.deal(GAMES[name], seats, 1, options)
    game.resign(1)
    assert heading(game) == title
