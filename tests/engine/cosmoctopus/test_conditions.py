"""Triggers, tests and counts: when an effect happens, and how often."""

import pytest

from inkytable import GameError
from inkytable.cosmoctopus.card_files import read_cards
from inkytable.cosmoctopus.editions import EDITIONS, own_deck
from inkytable.cosmoctopus.effect_kinds import first_edition_with
from tests.support.cosmoctopus.table import (
    constellation,
    hallucination,
    pi,
    relic,
    rivals,
    scripture,
    solo,
)

MAKERS = [scripture, relic, hallucination, constellation]


def blanks(make, count):
    return [make(name=f"{make.__name__} {number}") for number in range(count)]


def played(card, **given):
    return rivals(moved=True, **given | {"hand": [card, *given.get("hand", ())]}).play(card)


@pytest.mark.parametrize("wanted", MAKERS)
@pytest.mark.parametrize("make", MAKERS)
def test_a_relic_reacts_to_its_type_of_card_alone(make, wanted):
    table = played(make(), in_play=[relic(f"each {wanted.__name__}: draw 1")])
    assert len(table.hand) == (make is wanted)


def test_a_relic_does_not_react_to_its_own_play():
    assert played(relic("each relic: gain 2 ink")).pool == {}


def test_a_free_play_is_reacted_to():
    card = hallucination("free scripture from hand")
    table = played(card, hand=[scripture()], in_play=[relic("each scripture: gain 2 ink")])
    assert table.play(scripture()).pool == {"ink": 2}


def test_the_bonus_for_a_constellation_can_go_on_its_slots():
    table = played(constellation(), in_play=[relic("each constellation: gain 1 ink")])
    assert table.place(constellation(), 1).constellations == {constellation(): [1]}


def test_the_bonus_for_a_completion_follows_the_cards_own_effect():
    stars = constellation(effect="gain 1 tentacle; gain 2 coins")
    table = played(
        hallucination("fill 1 slot"),
        in_play=[relic("each completion: double largest")],
        constellations={stars: 3},
        tentacles=1,
    )
    assert table.pool == {"coin": 4}


def test_a_bonus_for_each_turn_comes_before_the_move_and_only_in_its_owners_turn():
    table = rivals(in_play=[relic("each turn: gain 1 coin")])
    assert (table.pool, table.prompt) == ({"coin": 1}, "move_step")
    table.move_to("gain 3 ink").end_turn()
    assert table.pool == {"coin": 1, "ink": 3}
    assert table.move_to("gain 3 stars").end_turn().pool == {"coin": 2, "ink": 3}


def test_only_a_move_that_a_card_gives_is_an_extra_one():
    card = hallucination("move to 3 ink; move to 3 ink; tile again")
    table = rivals(hand=[card], in_play=[relic("each extra move: gain 1 whisper")])
    assert table.move_to("gain 3 coins").pool == {"coin": 3}
    assert table.play(card).pool == {"coin": 3, "ink": 9, "whisper": 1}


@pytest.mark.parametrize(
    ("condition", "tile", "bonus"),
    [
        ("each ink tile", "3 ink", 1),
        ("each ink tile", "1 ink", 1),
        ("each ink tile", "3 coins", 0),
        ("each card tile", "1 coin", 1),
        ("each card tile", "3 ink", 0),
    ],
)
def test_a_relic_reacts_to_its_tiles_alone(condition, tile, bonus):
    bell = relic(f"{condition}: gain 1 whisper")
    table = played(hallucination(f"move to {tile}"), in_play=[bell], row=[scripture()])
    assert table.pool.get("whisper", 0) == bonus


@pytest.mark.parametrize(
    "special", ["gain 2 any", "new row", "draw and match", "take one type from row"]
)
def test_a_special_tile_is_a_card_tile_if_it_brings_a_card(special):
    table = rivals(in_play=[relic("each card tile: gain 9 whispers")], special=special)
    table.move_to(special)
    while table.prompt != "play_step":
        table.game.apply(table.game.actions()[0])
    assert (table.pool.get("whisper", 0) >= 9) == bool(table.hand)


def test_the_bonus_for_discards_waits_until_the_whole_cost_is_paid():
    card, (first, second) = relic(cost="1 ink + 1 any"), blanks(scripture, 2)
    table = played(card, hand=[first, second], in_play=[relic("each discard: gain 2 coins")])
    assert table.pay(first).offered() == [second]
    assert table.pay(second).pool == {"coin": 4}


@pytest.mark.parametrize(("effect", "coins"), [("discard 1", 2), ("discard hand", 6)])
def test_a_discard_that_ones_own_card_asks_for_is_rewarded(effect, coins):
    chalice = relic("each discard: gain 2 coins")
    table = played(hallucination(effect), hand=blanks(scripture, 3), in_play=[chalice])
    assert table.pay().pool == {"coin": coins}


def test_discarding_down_and_for_the_investigator_is_not_rewarded():
    table = solo(
        hand=blanks(scripture, 9),
        in_play=[relic("each discard: gain 2 coins")],
        investigator=pi(piles={"ink": 13}, behaviour="Dusting for Prints"),
        moved=True,
    )
    table.end_turn().pay()
    assert len(table.hand) < 8
    assert table.pool == {}


@pytest.mark.parametrize("make", [scripture, relic])
@pytest.mark.parametrize(("before", "ink"), [(1, {}), (2, {"ink": 2}), (3, {"ink": 2})])
def test_three_in_play_counts_the_card_itself(make, before, ink):
    card = make(f"if 3 {make.__name__}s: gain 2 ink")
    assert played(card, in_play=blanks(make, before)).pool == ink


@pytest.mark.parametrize(("others", "ink"), [(0, {"ink": 2}), (1, {})])
def test_a_hand_is_empty_without_the_card_being_played(others, ink):
    card = hallucination("if empty hand: gain 2 ink")
    assert played(card, hand=blanks(relic, others)).pool == ink


@pytest.mark.parametrize("count", [0, 1, 3])
@pytest.mark.parametrize("what", ["scripture", "relic", "constellation", "tentacle", "card"])
def test_a_count_makes_one_gain_of_that_many_times_the_amount(what, count):
    given = {
        "scripture": {"in_play": blanks(scripture, count)},
        "relic": {"in_play": blanks(relic, count)},
        "constellation": {"constellations": blanks(constellation, count)},
        "tentacle": {"tentacles": count},
        "card": {"hand": blanks(relic, count)},
    }[what]
    table = played(hallucination(f"per {what}: gain 2 stars"), **given)
    assert [event.amount for event in table.events("gain")] == [2 * count] * (count > 0)


def test_a_lasting_effect_grows_with_its_count():
    card = relic("move to 3 ink")
    assert played(card, in_play=[relic("per relic: boost ink 2"), scripture()]).pool == {"ink": 7}


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("relic,0,,per relic: submerge", "no amount"),
        ("relic,0,,per card: boost ink 1", "can't have a condition"),
        ("relic,0,,each turn: discount 1 any", "can't have a condition"),
        ("hallucination,0,,each turn: draw 1", "needs a scripture or a relic"),
    ],
)
def test_a_condition_that_makes_no_sense_is_refused(row, fault):
    with pytest.raises(GameError, match=fault):
        read_cards(f"name,type,cost,slots,effect,art\nOdd,{row},\n")


@pytest.mark.parametrize("edition", EDITIONS)
def test_each_edition_needs_its_own_effect_language(edition):
    assert first_edition_with(read_cards(own_deck(edition)["cards"])) == edition
