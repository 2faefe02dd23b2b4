"""The Investigator's effects that look at the players' table, or reach into it."""

import pytest

from inkytable.cosmoctopus import machine
from inkytable.cosmoctopus.effect_kinds import BEHAVIOUR
from inkytable.cosmoctopus.steps import schedule
from inkytable.cosmoctopus.terms import INVESTIGATOR, NOTHING
from tests.support.cosmoctopus.table import (
    constellation,
    coop,
    hallucination,
    pi,
    relic,
    scripture,
    seat,
    solo,
)

BOOKS = [scripture(name=name) for name in "ABC"]
NEAR, FAR = constellation(name="Near"), constellation(name="Far")


def raided(table, effect):
    schedule(table.state, BEHAVIOUR.parse(effect), INVESTIGATOR, NOTHING)
    machine.advance(table.state)
    return table


def test_it_adds_to_its_largest_pile():
    table = solo(investigator=pi(piles={"ink": 1, "star": 2}))
    assert raided(table, "gain 3 largest").piles == {"ink": 1, "star": 5}


def test_it_counts_the_cards_of_the_player_with_the_most():
    table = coop(seat(in_play=BOOKS[:1]), seat(in_play=[*BOOKS[1:], relic()]))
    assert raided(table, "gain 2 per scripture; gain 1 per constellation").piles == {"ink": 4}


def test_it_studies_the_row_again():
    table = solo(row=[*BOOKS[:2], NEAR])
    assert raided(table, "gain 2 per row card").piles == {"ink": 4, "star": 2}


def test_each_player_loses_from_their_own_largest_pile():
    table = coop(seat(pool={"ink": 5, "coin": 1}), seat(pool={"ink": 1, "star": 2}))
    raided(table, "players lose 3 largest")
    assert (table.pool, table[1].pool) == ({"ink": 2, "coin": 1}, {"ink": 1})


def test_it_confiscates_a_type_of_card_from_hands():
    table = raided(solo(hand=[*BOOKS, hallucination()]), "players discard each scripture")
    assert (table.hand, table.discard_pile) == ([hallucination()], BOOKS)


def test_it_empties_the_last_slots_of_the_fullest_constellation():
    table = raided(solo(constellations={FAR: 1, NEAR: 3}), "players empty 2 slots")
    assert (table.constellations, table.pool) == ({FAR: [1], NEAR: [1]}, {})


def test_a_relic_fills_an_emptied_slot_again():
    table = solo(constellations={NEAR: 2}, in_play=[relic("autofill coin")])
    assert raided(table, "players empty 1 slot").constellations == {NEAR: [1, 2]}


def test_the_newest_relic_goes_back_to_the_hand_and_stops_working():
    old, new = relic("boost ink 1"), relic("boost ink 3")
    table = raided(solo(in_play=[old, new, BOOKS[0]]), "players return relic")
    assert (table.hand, table.in_play) == ([new], [old, BOOKS[0]])
    assert table.move_to("gain 3 ink").pool == {"ink": 4}


@pytest.mark.parametrize(("tentacles", "each"), [(4, 1), (5, 2)])
def test_a_revelation_makes_the_row_count_twice(tentacles, each):
    rival = pi(tentacles=tentacles, revelation="The Pieces Fall into Place")
    assert solo(investigator=rival, row=BOOKS, moved=True).end_turn().piles == {"ink": 3 * each}


@pytest.mark.parametrize("tentacles", [4, 5])
def test_a_revelation_makes_each_card_played_feed_it(tentacles):
    rival = pi(tentacles=tentacles, revelation="No Sleep Until It Is Solved")
    table = solo(investigator=rival, hand=[relic()], moved=True).play(relic())
    assert list(table.piles) == ["coin"] * (tentacles == 5)
