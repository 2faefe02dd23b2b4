"""What a card costs, and all that can pay for it or discount it."""

import pytest

from tests.support.cosmoctopus.table import constellation, hallucination, relic, rivals, scripture

BY_RESOURCE = {
    "ink": scripture(),
    "coin": relic(),
    "whisper": hallucination(),
    "star": constellation(),
}


def holding(cost, hand=(), **given):
    return rivals(hand=[relic(cost=cost, name="Prize"), *hand], moved=True, **given)


def affords(cost, **given):
    return "Prize" in holding(cost, **given).offered("play")


def left_after(cost, **given):
    return holding(cost, **given).play("Prize").pay().pool


def test_three_specific_and_two_generic_cost_five_in_all():
    table = holding("3 ink + 2 any", pool={"ink": 3, "coin": 1, "star": 2}).play("Prize")
    table.pay("ink", "ink", "ink", "coin", "star")
    assert (table.pool, table.in_play, table.prompt) == ({"star": 1}, ["Prize"], "play_step")


@pytest.mark.parametrize(
    ("pool", "enough"),
    [
        ({"ink": 5}, True),
        ({"ink": 4}, False),
        ({"ink": 3, "coin": 2}, True),
        ({"ink": 2, "coin": 8}, False),
    ],
)
def test_a_card_can_be_played_only_if_all_its_cost_can_be_paid(pool, enough):
    assert affords("3 ink + 2 any", pool=pool) == enough


def test_only_the_named_resource_pays_the_specific_part():
    table = holding("1 ink + 1 any", pool={"ink": 2, "coin": 2}).play("Prize")
    assert table.offered() == ["ink"]
    assert table.pay("ink").offered() == ["ink", "coin"]


def test_a_card_has_no_effect_until_it_is_paid_for():
    card = hallucination("gain 8 coins", cost="2 any")
    assert rivals(hand=[card], pool={"ink": 1}, moved=True).offered("play") == []
    table = rivals(hand=[card], pool={"ink": 2}, moved=True).play(card)
    assert table.pay("ink").pool == {"ink": 1}


@pytest.mark.parametrize("resource", BY_RESOURCE)
def test_a_discarded_card_pays_one_of_its_own_resource_and_no_other(resource):
    table = holding(f"2 {resource}", hand=BY_RESOURCE.values(), pool={resource: 1}).play("Prize")
    assert table.offered("discard") == [BY_RESOURCE[resource]]
    table.pay(BY_RESOURCE[resource], resource)
    assert (table.in_play, table.discard_pile) == (["Prize"], [BY_RESOURCE[resource]])


def test_cards_of_any_type_and_number_pay_the_generic_part():
    table = holding("4 any", hand=BY_RESOURCE.values()).play("Prize").pay(*BY_RESOURCE.values())
    assert (table.in_play, table.hand, table.pool) == (["Prize"], [], {})


def test_a_discarded_card_pays_one_part_of_a_cost_and_not_both():
    assert not affords("1 ink + 1 any", hand=[scripture()])
    assert affords("1 ink + 1 any", hand=[scripture(), relic()])


@pytest.mark.parametrize("cost", ["1 coin", "1 any"])
def test_a_card_cannot_be_discarded_to_pay_for_itself(cost):
    assert not affords(cost)


def test_a_discard_is_not_a_gain_and_is_not_boosted():
    assert not affords("2 ink", hand=[scripture()], in_play=[relic("boost ink 3")])


def test_a_scripture_discounts_its_resource_for_the_rest_of_the_game():
    first, second = relic(cost="3 ink"), relic(cost="2 ink")
    table = rivals(in_play=[scripture("discount 1 ink")], hand=[first, second], pool={"ink": 5})
    table.move_to("gain 3 coins").play(first).pay("ink", "ink").end_turn()
    table.move_to("gain 3 stars").end_turn()
    assert table.move_to("gain 3 coins").play(second).pay().pool["ink"] == 2


def test_discounts_stack():
    books = [scripture("discount 1 ink"), scripture("discount 2 ink"), scripture("discount 1 any")]
    assert left_after("4 ink + 2 any", in_play=books, pool={"ink": 8}) == {"ink": 6}


def test_a_specific_discount_does_nothing_for_a_generic_cost_or_another_resource():
    books = [scripture("discount 2 ink")]
    assert left_after("2 any", in_play=books, pool={"ink": 3}) == {"ink": 1}
    assert left_after("2 coins", in_play=books, pool={"coin": 3}) == {"coin": 1}


def test_a_generic_discount_does_nothing_for_a_specific_cost():
    books = [scripture("discount 2 any; forbidden scripture")]
    assert left_after("2 ink", in_play=books, pool={"ink": 3}) == {"ink": 1}


@pytest.mark.parametrize("discount", ["discount 5 ink", "discount 5 any"])
def test_a_discount_stops_at_nothing_and_does_not_spill_over(discount):
    assert left_after("2 ink + 2 any", in_play=[scripture(discount)], pool={"ink": 3}) == {"ink": 1}


def test_a_scripture_does_not_discount_itself():
    book = scripture("discount 1 ink", cost="2 ink")
    assert rivals(hand=[book], pool={"ink": 3}, moved=True).play(book).pay().pool == {"ink": 1}


def test_a_scripture_in_hand_is_no_lasting_discount():
    table = holding("2 ink", hand=[scripture("discount 2 ink")], pool={"ink": 2}).play("Prize")
    assert table.pay("ink").prompt == "pay_specific"


def test_a_token_pays_its_worth_of_a_generic_cost_once():
    table = holding("3 any", token=2, pool={"ink": 1}).play("Prize").pay("token", "ink")
    assert (table.in_play, table.token) == (["Prize"], 0)
    assert not affords("3 any", token=2)


def test_a_token_is_spent_whole_and_gives_no_change():
    table = holding("1 any", token=3).play("Prize").pay("token")
    assert (table.in_play, table.token, table.pool) == (["Prize"], 0, {})


def test_a_token_does_not_pay_a_specific_cost():
    assert not affords("1 ink + 1 any", token=3)
    assert holding("1 ink + 1 any", token=3, pool={"ink": 1}).play("Prize").offered() == ["ink"]


def test_a_token_may_be_saved_for_later():
    assert holding("1 any", token=1, pool={"ink": 1}).play("Prize").pay("ink").token == 1


def test_resources_on_slots_cannot_be_spent():
    assert not affords("1 any", constellations={constellation(): 3})
