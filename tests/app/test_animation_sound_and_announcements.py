"""What flies, what sounds and what a screen reader is told."""

from itertools import pairwise

import pytest

from tests.support.cosmoctopus.table import PLENTY, hallucination, relic, rivals, seat, solo
from tests.support.device import Device
from tests.support.gallery import early
from tests.support.grand_octopus import Night


def flights(page):
    return {(each.attrs["data-from"], each.attrs["data-to"]) for each in page.having("data-from")}


def confirm(page, control):
    return page.tap(control).tap(page["confirm"])


@pytest.mark.slow
def test_tribute_flies_out_and_cosmoctopus_goes_by_a_shortest_way():
    page = Device.at(solo(pool={"coin": 5}))
    realm, start = page.game.state.realm, page.game.state.position
    far = max(range(8), key=realm.distances[start].__getitem__)
    page.send(f"do {far * 32}" + " 36" * (realm.distances[start][far] - 1))
    way = [start, *(int(each[5:]) for each in page["octopus"].attrs["data-via"].split()), far]
    assert len(way) == realm.distances[start][far] + 1 > 2
    assert all(realm.distances[a][b] == 1 for a, b in pairwise(way))
    assert flights(page) == {("pool-1", "octopus"), ("octopus", f"pool-{far % 4}")}
    assert not flights(page.send("refresh"))


def test_a_tentacle_rises_sounds_and_is_announced():
    table = solo(hand=["Witness Stellar Collapse"], pool=PLENTY, tentacles=2, moved=True)
    page = Device.at(table)
    card = page.card("Witness Stellar Collapse")
    confirm(page, card)
    assert (card.attrs["data-spot"], "discard") in flights(page)
    assert len(page.having("class", "risen rising")) == 2  # in the portal, and in its flourish
    assert page["news"].attrs["data-cues"] == "card score"
    assert "Gained a tentacle!" in page["news"].text


def test_cosmoctopus_faces_whose_turn_it_is():
    page = Device.at(rivals(seat(), seat(bot="easy"), seat(bot="easy"), moved=True))
    facings = [page["octopus"].attrs["style"]]
    page.tap("End turn")
    while page.pause is not None:
        facings.append(page.send("next")["octopus"].attrs["style"])
    angles = [each.split("--facing: ")[1] for each in facings]
    assert list(dict.fromkeys(angles)) == ["0deg", "160deg", "200deg"]


def test_a_skipped_turn_is_still_announced():
    page = Device.at(solo(moved=True)).tap("End turn").tap("Skip")
    assert "Next: You." in page["news"].text
    assert not page["news"].attrs["data-cues"]


def test_a_covered_table_announces_nothing():
    page = Device.at(rivals(seat(), seat()))
    assert page["news"].text == ""


def test_names_hold_the_state_of_their_controls():
    page = Device.at(early())
    labels = " | ".join(each.text for each in page.having("class", "unseen"))
    for words in ("Cosmoctopus is here.", "It costs 1 in Tribute.", "Watched.", "5 coins", "of 13"):
        assert words in labels
    assert "Cultists: Player 1, Player 2 and" in Device.at(Night(), "uncover")["room-0"].text


def test_each_card_that_fires_lights_up_in_turn_and_the_chain_goes_on_through_the_turn():
    first = relic("each hallucination: gain 1 ink", name="First")
    second = relic("each tentacle: gain 1 coin", name="Second")
    hand = [hallucination("play again", name="One"), hallucination("gain 1 tentacle", name="Two")]
    table = solo(hand=hand, in_play=[first, second], tentacles=2, moved=True)
    page = Device.at(table)

    def lights(name):
        page.drag(page.card(name), "table")
        found = (each.attrs for each in page.having("data-lights"))
        return [(each["data-lights"], int(each["data-rank"])) for each in found]

    spots = [f"card-{table.card(card)}" for card in (first, second)]
    assert lights("One") == [(spots[0], 0)]
    later = lights("Two")
    assert {spot for spot, _rank in later} == set(spots)
    assert [rank for _spot, rank in later] == [1, 2]
    assert not page.send("refresh").having("data-lights")
