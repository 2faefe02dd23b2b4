"""The builder that the other tests stand on."""

import pytest

from inkytable import load
from tests.support.cosmoctopus.table import constellation, pi, relic, rivals, seat, solo


def test_a_built_table_holds_what_was_asked_for():
    stars = constellation()
    table = rivals(
        seat(hand=["Blotted Notes"], pool={"coins": 2}, constellations={stars: 2}),
        seat(in_play=[relic(), relic()], tentacles=3, token=1, knowledge=["ink"]),
        players=3,
        row=["The Comet Fox", "Weeping Chalice", "Two-Faced Mask"],
        discard=["The Great Squid"],
        deck_top=["Open the Ninth Eye", "Tongueless Bell"],
        at="gain 1 coin",
        active=1,
    )
    assert (table.hand, table.pool) == (["Blotted Notes"], {"coin": 2})
    assert table.constellations == {stars: [1, 2]}
    assert (table[1].in_play, table[1].knowledge) == ([relic(), relic()], ["ink"])
    assert (table[1].tentacles, table[1].token, table[2].hand) == (3, 1, [])
    assert table.row == ["The Comet Fox", "Weeping Chalice", "Two-Faced Mask"]
    assert table.deck[:2] == ["Open the Ninth Eye", "Tongueless Bell"]
    assert (table.discard_pile, table.at, table.to_move) == (["The Great Squid"], "gain 1 coin", 1)


def test_a_built_table_keeps_its_undo_through_a_save():
    table = solo(in_play=[relic("boost ink 3")], investigator=pi(piles={"star": 4}))
    before = table.view
    table.move_to("gain 3 ink")
    loaded = load(table.game.save())
    assert loaded.view(0) == table.view
    loaded.undo()
    assert loaded.view(0) == before


def test_a_real_card_cannot_be_in_two_places():
    with pytest.raises(AssertionError, match="two places"):
        solo(hand=["Blotted Notes"], discard=["Blotted Notes"])
