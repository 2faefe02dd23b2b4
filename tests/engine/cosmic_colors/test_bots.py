"""Cosmic Colors' bots."""

import pytest

from inkytable import bot, new_game
from tests.support.cosmic_colors import Sky, cell

LEVELS = ("easy", "normal", "hard")


def play(sky, level):
    chooser = bot(level, 1)
    while not any(event.kind == "score" for event in sky.game.events(0)):
        sky.game.apply(chooser.choose(sky.game))
    return {event.amount for event in sky.game.events(0) if event.kind == "place"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_joins_two_regions(level):
    sky = Sky("a2 b3", "e5", A3="a2", B3="a3", D3="a4", E3="a5")
    assert play(sky, level) == {cell("C3")}


def test_only_a_wary_bot_cuts_the_other_sides_region_for_no_points_of_its_own():
    red = dict.fromkeys(("A3", "B3", "C3", "D3", "E3", "A4", "E4"), "e1")
    cut = {level: play(Sky("a2", "b1 c1", **red), level) <= set(map(cell, red)) for level in LEVELS}
    assert cut == {"easy": False, "normal": True, "hard": True}


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("players", "options"),
    [(2, {"short": True}), (4, {"wilds": True, "short": True}), (3, {"junior": True})],
)
def test_a_bot_finishes_a_game_without_looking_at_hidden_cards(level, players, options):
    game = new_game("cosmic_colors", players, 3, **options)
    while game.result is None:
        action = bot(level, 1).choose(game)
        if game.move_count % 5 == 0:
            assert bot(level, 1).choose(game.resample(game.to_move, 9)) == action
        game.apply(action)
