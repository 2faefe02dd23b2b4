"""The tiles' bonuses, and relics that add to a gain."""

import pytest

from tests.support.cosmoctopus.table import (
    constellation,
    hallucination,
    relic,
    rivals,
    scripture,
    seat,
)

EACH = ["ink", "coin", "whisper", "star"]
A, B, C = (relic(name=name) for name in "ABC")
X, Y, Z = (scripture(name=name) for name in "XYZ")


@pytest.mark.parametrize("resource", EACH)
def test_one_basic_tile_gives_three_of_its_resource(resource):
    table = rivals(at="gain 2 any", in_play=[relic("discount 3 tribute")])
    assert (table.move_to(f"gain 3 {resource}").pool, table.hand) == ({resource: 3}, [])


@pytest.mark.parametrize("resource", EACH)
def test_the_other_gives_one_and_any_card_of_the_row(resource):
    table = rivals(in_play=["Eternal Tribute"], row=[A, B, X]).move_to(f"gain 1 {resource}")
    assert table.offered() == [A, B, X]
    assert (table.choose(B).pool, table.hand) == ({resource: 1}, [B])


def test_a_special_tile_gives_two_of_one_chosen_resource():
    table = rivals(special="gain 2 any").move_to("gain 2 any")
    assert table.offered() == EACH
    assert (table.choose("whisper").pool, table.prompt) == ({"whisper": 2}, "play_step")


def test_a_special_tile_discards_the_row_and_gives_a_card_of_the_new_one():
    table = rivals(special="new row", row=[A, B, C], deck_top=[X, Y, Z]).move_to("new row")
    assert (table.discard_pile, table.offered()) == ([A, B, C], [X, Y, Z])
    assert (table.choose(Y).hand, table.pool) == ([Y], {})


@pytest.mark.parametrize(
    ("card", "resource"),
    list(zip([scripture(), relic(), hallucination(), constellation()], EACH, strict=True)),
)
def test_a_special_tile_draws_a_card_and_gives_one_of_its_resource(card, resource):
    table = rivals(special="draw and match", deck_top=[card]).move_to("draw and match")
    assert (table.hand, table.pool) == ([card], {resource: 1})


def test_a_special_tile_gives_every_card_of_one_type_in_the_row():
    table = rivals(special="take one type from row", row=[A, X, B])
    assert table.move_to("take one type from row").offered() == ["scripture", "relic"]
    assert table.choose("relic").hand == [A, B]


def test_taking_one_type_leaves_the_cards_that_refill_the_row():
    table = rivals(special="take one type from row", row=[A, X, B], deck_top=[C, Y])
    table.move_to("take one type from row").choose("relic")
    assert (table.hand, table.row) == ([A, B], [C, X, Y])


def test_a_boost_adds_once_to_each_gain():
    table = rivals(in_play=[relic("boost ink 3")])
    assert table.move_to("gain 3 ink").pool == {"ink": 6}


def test_a_boost_of_three_turns_a_gain_of_one_into_four():
    table = rivals(in_play=[relic("boost ink 3")], at="gain 3 ink")
    assert table.move_to("gain 1 ink").pool == {"ink": 4}


def test_boosts_stack_and_do_not_set_each_other_off():
    table = rivals(in_play=[relic("boost ink 3"), relic("boost ink 2"), relic("boost ink 2")])
    assert table.move_to("gain 3 ink").pool == {"ink": 10}


def test_a_boost_is_for_its_own_resource_and_its_own_player():
    table = rivals(seat(in_play=[relic("boost coin 3")]), seat(in_play=[relic("boost ink 3")]))
    assert (table.move_to("gain 3 ink").pool, table[1].pool) == ({"ink": 3}, {})


def test_two_gains_on_one_card_are_boosted_twice():
    card = hallucination("gain 1 ink; gain 2 ink")
    table = rivals(in_play=[relic("boost ink 3")], hand=[card], moved=True)
    assert table.play(card).pool == {"ink": 9}


def test_the_special_tiles_gains_are_boosted_too():
    boosted = [relic("boost coin 3")]
    assert rivals(in_play=boosted).move_to("gain 2 any").choose("coin").pool == {"coin": 5}
    table = rivals(in_play=boosted, special="draw and match", deck_top=[A])
    assert table.move_to("draw and match").pool == {"coin": 4}


def test_the_bank_never_runs_out():
    table = rivals(seat(pool={"ink": 30}), seat(pool={"ink": 8}))
    assert table.move_to("gain 3 ink").pool == {"ink": 33}
