"""A game's id is 12 hexadecimal digits, so the page can use it in a storage key."""

import pytest

from inkytable import GameError, load, new_game


@pytest.mark.parametrize("odd", ["", "abc", "ABCDEF012345", "0123456789ab\n", "0123456789a/", 7])
def test_a_save_with_another_id_is_damaged(odd):
    game = new_game("cosmic_colors")
    game.id = odd
    with pytest.raises(GameError, match="save is damaged"):
        load(game.save())


def test_a_link_with_another_id_is_damaged():
    game = new_game("cosmic_colors")
    game.id = "abcd"
    with pytest.raises(GameError, match="link is damaged"):
        load(game.link())
