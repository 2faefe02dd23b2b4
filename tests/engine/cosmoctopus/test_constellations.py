"""Filling constellations, by hand and from the bank, and completing them."""

import pytest

from tests.support.cosmoctopus.table import constellation, hallucination, relic, rivals, seat

INKY = constellation("ink > ink > ink > ink")
FILLERS = {
    "Sentient Inkpot": "ink",
    "Angler's Gaslamp": "coin",
    "Drowned Effigy": "whisper",
    "Spaceborne Geode": "star",
}


def inky(effect):
    return constellation("ink > ink > ink > ink", effect)


def gaining(effect, hand=(), **given):
    card = hallucination(effect)
    return rivals(hand=[card, *hand], moved=True, contacted=True, **given).play(card)


def test_a_constellation_enters_empty_and_is_not_filled_from_the_pool():
    table = rivals(hand=[INKY], pool={"ink": 8}, moved=True).play(INKY)
    assert (table.constellations, table.tentacles, table.offered()) == ({INKY: []}, 0, ["end"])


def test_only_what_was_just_gained_may_be_placed():
    table = gaining("gain 1 ink", constellations=[INKY], pool={"ink": 5}).place(INKY, 1)
    assert (table.pool, table.offered("place")) == ({"ink": 5}, [])


def test_a_gain_may_be_kept_instead():
    table = rivals(constellations=[INKY]).move_to("gain 3 ink").keep()
    assert (table.pool, table.constellations) == ({"ink": 3}, {INKY: []})


def test_the_first_slot_must_be_filled_first():
    stars = constellation("star > ink > ink > ink")
    table = rivals(constellations=[stars]).move_to("gain 3 ink")
    assert (table.pool, table.offered("place")) == ({"ink": 3}, [])


@pytest.mark.parametrize("last", [[("coin", 3), ("ink", 4)], [("ink", 4), ("coin", 3)]])
def test_star_then_whisper_opens_coin_and_ink_in_either_order(last):
    heron, order = "The Blind Heron", [("star", 1), ("whisper", 2), *last]
    gains = "gain 1 coin; gain 1 whisper; " + "; ".join(f"gain 1 {name}" for name, _ in order)
    dear = constellation(cost="20 any")
    table = gaining(gains, hand=[dear], constellations=[heron])
    for _, slot in order:
        assert (table.offered("place"), table.tentacles) == ([(heron, slot)], 0)
        table.place(heron, slot)
    assert (table.tentacles, table.play(dear).constellations) == (1, {dear: []})


def test_a_slot_with_two_arrows_to_it_is_opened_by_either():
    diamond = constellation("ink > coin + whisper > star")
    table = gaining("gain 1 whisper; gain 1 star", constellations={diamond: 1})
    assert table.place(diamond, 3).offered("place") == [(diamond, 4)]


def test_one_gain_may_be_split_between_the_pool_several_cards_and_slots_that_it_opens():
    other = constellation()
    table = rivals(constellations=[INKY, other], in_play=[relic("boost ink 2")])
    table.move_to("gain 3 ink").place(INKY, 1, 2, 3).place(other, 1).keep()
    assert (table.constellations, table.pool) == ({INKY: [1, 2, 3], other: [1]}, {"ink": 1})


def test_a_rivals_constellation_cannot_be_filled():
    table = rivals(seat(), seat(constellations=[INKY])).move_to("gain 3 ink")
    assert (table.pool, table[1].constellations) == ({"ink": 3}, {INKY: []})


def test_a_completed_constellation_resolves_and_goes_with_its_resources():
    table = rivals(constellations={INKY: 2}, contacted=True).move_to("gain 3 ink").place(INKY, 3, 4)
    assert (table.tentacles, table.pool) == (1, {"ink": 1})
    assert (table.constellations, table.discard_pile) == ({}, [INKY])


def test_a_constellation_cannot_take_itself_back():
    card = inky("take from discard")
    table = rivals(constellations={card: 3}).move_to("gain 3 ink").place(card, 4)
    assert (table.hand, table.discard_pile) == ([], [card])


def test_a_completed_constellation_waits_for_the_rest_of_the_tile_bonus():
    table = rivals(at="gain 3 ink", constellations={INKY: 3}, contacted=True)
    table.move_to("gain 1 ink").place(INKY, 4)
    assert (table.prompt, table.tentacles) == ("take", 0)
    assert table.choose(table.row[0]).tentacles == 1


def test_a_completed_constellation_waits_for_all_a_cards_moves_and_free_plays():
    table = gaining("move 2; free relic from hand", hand=[relic()], constellations={INKY: 3})
    table.move_to("gain 3 ink").place(INKY, 4).move_to("gain 3 stars")
    assert table.tentacles == 0
    assert table.play(relic()).tentacles == 1


def test_the_player_orders_completed_constellations_and_each_resolves_fully():
    first, second = inky("gain 1 coin"), inky("move; gain 1 whisper")
    table = gaining("gain 2 ink", constellations={first: 3, second: 3})
    assert table.place(first, 4).place(second, 4).offered() == [first, second]
    assert table.choose(second).pool == {}
    table.move_to("gain 2 any").choose("star")
    assert table.discard_pile[-2:] == [second, first]
    assert table.pool == {"star": 2, "whisper": 1, "coin": 1}


def test_a_constellation_completed_by_another_waits_for_it():
    first = inky("gain 1 star; move")
    second = constellation("star > star > star > star")
    table = gaining("gain 1 ink", constellations={first: 3, second: 3})
    assert table.place(first, 4).place(second, 4).tentacles == 0
    assert table.move_to("gain 3 coins").tentacles == 1


def test_an_extra_play_won_in_the_move_adds_to_the_turns_own():
    card = inky("play again")
    table = (
        rivals(constellations={card: 3}, hand=[relic()] * 3).move_to("gain 3 ink").place(card, 4)
    )
    assert table.play(relic()).play(relic()).offered() == ["end"]


@pytest.mark.parametrize(("name", "resource"), FILLERS.items())
def test_a_filling_relic_fills_open_slots_from_the_bank_when_it_is_played(name, resource):
    other = "coin" if resource == "ink" else "ink"
    card = constellation(f"{resource} > {resource} > {other} > {resource}")
    table = gaining("free relic from hand", hand=[name], constellations=[card], pool={resource: 2})
    assert (table.play(name).constellations, table.pool) == ({card: [1, 2]}, {resource: 2})


def test_a_slot_fills_from_the_bank_only_once_it_opens():
    card = constellation("ink > coin > ink > star")
    table = rivals(in_play=[relic("autofill coin")], constellations=[card]).move_to("gain 3 ink")
    assert table.constellations == {card: []}
    assert table.place(card, 1).constellations == {card: [1, 2]}
    assert table.place(card, 3).pool == {"ink": 1}


def test_filling_relics_combine_and_can_complete_a_constellation_as_it_is_played():
    card = constellation()
    table = rivals(in_play=list(FILLERS), hand=[card], moved=True, contacted=True).play(card)
    assert (table.tentacles, table.discard_pile) == (1, [card])


def test_filling_from_the_bank_is_not_a_gain():
    card = constellation()
    table = rivals(in_play=[relic("autofill ink; boost ink 3")], hand=[card], moved=True).play(card)
    assert (table.constellations, table.pool) == ({card: [1]}, {})
