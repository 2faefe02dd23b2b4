"""Effects that turn one thing into another, fill slots, seek cards, or have a drawback."""

import pytest

from tests.support.cosmoctopus.table import (
    constellation,
    coop,
    hallucination,
    relic,
    rivals,
    scripture,
)

OLD, NEW = constellation(name="Old"), constellation("star > star > coin > ink", name="New")
THREE = [scripture(name="A"), scripture(name="B"), relic(name="C")]


def played(effect, table=rivals, hand=(), **given):
    card = hallucination(effect)
    return table(moved=True, hand=[card, *hand], **given).play(card)


def test_the_largest_pile_is_the_first_of_equals():
    table = played("gain 2 largest", pool={"ink": 1, "coin": 4, "star": 4})
    assert table.pool == {"ink": 1, "coin": 6, "star": 4}


def test_doubling_is_a_gain_and_is_boosted():
    table = played("double largest", pool={"coin": 6}, in_play=[relic("boost coin 1")])
    assert table.pool == {"coin": 13}


@pytest.mark.parametrize("effect", ["double largest", "convert largest"])
def test_an_empty_pool_gives_nothing_to_boost(effect):
    table = played(effect, in_play=[relic("boost ink 3")])
    assert (table.pool, table.prompt) == ({}, "play_step")


def test_a_converted_pile_can_fill_slots():
    table = played("convert largest", pool={"coin": 5, "ink": 1}, constellations=[NEW])
    assert table.choose("star").place(NEW, 1, 2).pool == {"ink": 1, "star": 3}


def test_slots_are_filled_on_the_oldest_constellation_and_then_on_the_next():
    table = played("fill 3 slots", constellations={OLD: 2, NEW: 0}, tentacles=1)
    assert (table.tentacles, table.constellations, table.pool) == (2, {NEW: [1]}, {})


def test_what_a_relic_fills_comes_on_top():
    table = played("fill 2 slots", constellations=[OLD], in_play=[relic("autofill coin")])
    assert table.constellations == {OLD: [1, 2, 3]}


def test_slots_can_be_filled_on_each_constellation():
    table = played("fill 2 slots on each", constellations={OLD: 1, NEW: 0})
    assert table.constellations == {OLD: [1, 2, 3], NEW: [1, 2]}


def test_finding_takes_the_topmost_card_of_a_type_for_all_to_see():
    table = played("find relic", deck=[THREE[0], THREE[2], THREE[1], relic(name="D")])
    assert (table.hand, table.deck) == (["C"], ["A", "B", "D"])
    assert table.events("find", seat=1)[0].what == table.card("C")
    assert not table.game.can_undo


def test_finding_nothing_changes_nothing():
    table = played("find constellation", deck=THREE)
    assert (table.hand, table.deck) == ([], THREE)


@pytest.mark.parametrize(("held", "after"), [(0, 2), (1, 2), (3, 3)])
def test_drawing_up_to_a_number(held, after):
    assert len(played("draw up to 2", hand=THREE[:held]).hand) == after


def test_the_player_picks_what_to_discard_unless_all_must_go():
    assert played("discard 2", hand=THREE).pay("C", "A").hand == ["B"]
    table = played("discard 5", hand=THREE)
    assert (table.hand, table.prompt) == ([], "play_step")


def test_a_sold_hand_is_one_gain_for_each_type_of_card():
    table = played("sell hand for 3", hand=THREE, in_play=[relic("boost ink 1")])
    assert (table.hand, table.pool) == ([], {"ink": 7, "coin": 3})
    assert set(THREE) < set(table.discard_pile)


def test_a_tile_pays_again_without_feeding_the_investigator():
    table = played("tile again", coop, players=1)
    assert (table.pool, table.piles) == ({"star": 3}, {})


def test_every_rival_gets_a_gift():
    table = played("rivals gain 2 ink", players=3)
    assert [table[seat].pool for seat in range(3)] == [{}, {"ink": 2}, {"ink": 2}]


def test_a_teams_only_rival_is_the_investigator():
    table = played("rivals gain 2 ink", coop, players=2)
    assert (table[1].pool, table.piles) == ({}, {"ink": 2})
