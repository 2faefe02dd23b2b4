"""Moving Cosmoctopus, Tribute, and the Moves that cards grant."""

import pytest

from tests.support.cosmoctopus.table import hallucination, relic, rivals, scripture

NEXT_TO_THE_MIDDLE = {"gain 3 ink", "gain 3 coin", "gain 3 whisper", "gain 2 any"}


def after_playing(effect, **given):
    card = hallucination(effect)
    return rivals(hand=[card], moved=True, **given).play(card)


def test_from_the_middle_four_tiles_are_adjacent_and_no_diagonal_is():
    assert set(rivals().offered()) == NEXT_TO_THE_MIDDLE


def test_the_realm_does_not_wrap_around():
    assert set(rivals(at="gain 1 coin").offered()) == {"gain 3 ink", "gain 3 coin"}


def test_a_move_cannot_end_where_it_began_however_rich_the_player():
    offered = rivals(pool={"coin": 8}).offered()
    assert len(offered) == 8
    assert "gain 3 star" not in offered


@pytest.mark.parametrize(
    ("tile", "tribute"),
    [
        ("gain 3 ink", 0),
        ("gain 3 star", 1),
        ("gain 1 coin", 1),
        ("gain 3 coin", 2),
        ("gain 1 star", 3),
    ],
)
def test_tribute_is_one_for_each_step_beyond_the_first(tile, tribute):
    table = rivals(at="gain 1 ink", pool={"whisper": 5}).move_to(tile).pay()
    assert (table.at, table.pool["whisper"]) == (tile, 5 - tribute)


def test_tribute_may_be_paid_in_any_mix_of_resources():
    table = rivals(at="gain 1 ink", pool={"ink": 1, "whisper": 1, "star": 1}).move_to(
        "gain 3 coins"
    )
    assert table.offered() == ["ink", "whisper", "star"]
    assert table.pay("star", "ink").pool == {"whisper": 1, "coin": 3}


def test_tribute_is_paid_before_the_bonus_and_so_not_out_of_it():
    assert "gain 3 coin" not in rivals(at="gain 3 whispers").offered()
    table = rivals(at="gain 3 whispers", pool={"ink": 1}).move_to("gain 3 coins")
    assert table.offered() == ["ink"]


def test_tiles_passed_on_the_way_give_nothing():
    table = rivals(at="gain 3 whispers", pool={"ink": 1}).move_to("gain 3 coins").pay("ink")
    assert table.pool == {"coin": 3}


def test_cards_tokens_and_scriptures_do_not_pay_tribute():
    means = {
        "hand": [relic()],
        "token": 3,
        "in_play": [scripture("discount 2 any; discount 2 ink")],
    }
    assert set(rivals(**means).offered()) == NEXT_TO_THE_MIDDLE
    assert rivals(**means, pool={"ink": 1}).move_to("gain 1 coin").offered() == ["ink"]


def test_eternal_tribute_takes_one_off_every_move():
    table = after_playing("move 2", in_play=["Eternal Tribute"], at="gain 3 whispers")
    table.move_to("gain 3 coins").move_to("gain 3 whispers")
    assert table.pool == {"coin": 3, "whisper": 3}
    far = rivals(in_play=["Eternal Tribute"], at="gain 1 ink", pool={"ink": 2})
    assert far.move_to("gain 3 coins").pay().pool == {"ink": 1, "coin": 3}


def test_a_tribute_discount_never_pays_out():
    assert rivals(in_play=[relic("discount 3 tribute")]).move_to("gain 3 ink").pool == {"ink": 3}


def test_a_move_from_a_card_gives_its_bonus_and_may_go_further_for_tribute():
    table = after_playing("move", at="gain 3 whispers", pool={"ink": 1})
    assert table.move_to("gain 3 coins").pay("ink").pool == {"coin": 3}


def test_each_of_several_moves_has_its_own_start_tribute_and_bonus():
    table = after_playing("move 3").move_to("gain 3 ink")
    assert "gain 3 ink" not in table.offered()
    table.move_to("gain 3 coins").pay("ink").move_to("gain 3 stars")
    assert (table.pool, table.prompt) == ({"ink": 2, "coin": 3, "star": 3}, "play_step")


def test_a_move_is_compulsory_unless_the_card_says_may():
    assert after_playing("move").offered("decline") == []
    table = after_playing("may move").decline()
    assert (table.at, table.pool, table.prompt) == ("gain 3 star", {}, "play_step")


def test_moving_anywhere_costs_no_tribute_but_cant_stay_put():
    table = after_playing("move anywhere", at="gain 1 ink")
    assert len(table.offered()) == 8
    assert "gain 1 ink" not in table.offered()
    assert table.move_to("gain 3 coins").pool == {"coin": 3}


def test_a_move_to_a_named_tile_is_free():
    table = after_playing("move to 3 coins", at="gain 1 ink", pool={"ink": 4})
    assert (table.at, table.pool) == ("gain 3 coin", {"ink": 4, "coin": 3})


def test_on_the_named_tile_already_cosmoctopus_stays_and_the_bonus_is_gained():
    table = after_playing("move to 3 stars", at="gain 3 stars")
    assert (table.at, table.pool) == ("gain 3 star", {"star": 3})
