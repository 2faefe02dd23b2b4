"""Which seats win and lose together."""

import pytest

from inkytable import new_game


@pytest.mark.parametrize(
    ("name", "options", "allies"),
    [
        ("cosmoctopus", {}, [[0]]),
        ("cosmoctopus", {}, [[0], [1], [2]]),
        ("cosmoctopus", {"investigator": "naive"}, [[0, 1, 2]] * 3),
        ("grand_octopus", {}, [[0], [1], [2], [3]]),
        ("cosmic_colors", {}, [[0], [1]]),
        ("cosmic_colors", {}, [[0, 2], [1, 3]] * 2),
        ("cosmic_colors", {"junior": True}, [[0], [1], [2], [3]]),
    ],
)
def test_a_seats_allies_are_itself_and_its_teammates(name, options, allies):
    game = new_game(name, players=len(allies), seed=1, **options)
    assert [list(game.rules.allies(game.setup, seat)) for seat in range(len(allies))] == allies
