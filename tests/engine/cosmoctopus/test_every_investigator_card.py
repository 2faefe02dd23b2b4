"""Each behaviour and revelation does what its row of the card file says."""

from collections import Counter

import pytest

from tests.support.cosmoctopus.sheet import BEHAVIOURS, EACH, REVELATIONS, clauses
from tests.support.cosmoctopus.table import coop, pi, relic, scripture, seat, solo

ROW = [relic(name=f"Shown {number}") for number in range(3)]
NEXT_ROW = [relic(name=f"Drawn {number}") for number in range(3)]


def name_of(card):
    return card["name"]


@pytest.mark.parametrize("card", BEHAVIOURS, ids=name_of)
def test_a_behaviour_watches_the_two_tiles_of_its_resource(card):
    investigator, noticed = pi(behaviour=card["name"]), {}
    for tile in (f"gain {amount} {name}" for amount in (1, 3) for name in EACH):
        table = solo(investigator=investigator, at="gain 2 any", pool={"ink": 3})
        if table.move_to(tile).pay().piles:
            noticed[tile] = table.piles
    watched = card["watches"]
    assert noticed == {f"gain {amount} {watched}": {watched: 1} for amount in (1, 3)}


@pytest.mark.parametrize("occasion", ["tentacle", "knowledge"])
@pytest.mark.parametrize("card", BEHAVIOURS, ids=name_of)
def test_a_behaviour_does_what_it_says(card, occasion):
    price, gone = (8, ["ink"]) if occasion == "tentacle" else (13, [])
    piles = Counter(ink=price + 2, coin=0, whisper=1, star=4)
    player = seat(hand=[scripture()] * 4, pool=dict.fromkeys(EACH, 5))
    investigator = pi(behaviour=card["name"], piles=piles, knowledge=gone)
    table = coop(
        player, player, investigator=investigator, row=ROW, deck_top=NEXT_ROW, active=1, moved=True
    )
    table.end_turn().pay()

    piles.update(ink=-price, coin=len(ROW))
    pool, hand, row = Counter(player.pool), len(player.hand), ROW
    for clause in clauses(card[occasion]):
        match clause.split():
            case "gain", amount, name:
                piles[min(EACH, key=piles.get) if name == "smallest" else name] += int(amount)
            case "players", "discard", amount:
                hand -= int(amount)
            case "players", "lose", amount, name:
                pool[name] -= int(amount)
            case words:
                assert words == ["new", "row"]
                row = NEXT_ROW
    assert (table.piles, table.row) == (piles, row)
    assert [(table[each].pool, len(table[each].hand)) for each in (0, 1)] == [(pool, hand)] * 2


def measure(revelation, tentacles):
    """What a watched tile gives it, what a turn gives it, and what it pays of 13 and of 8."""

    def table(**given):
        investigator = pi(
            behaviour="Dusting for Prints", revelation=revelation, tentacles=tentacles, **given
        )
        return solo(investigator=investigator, row=[], deck=[])

    def after_a_turn(**given):
        return table(**given).move_to("gain 3 coins").end_turn().piles

    return {
        "fee": table().move_to("gain 3 ink").piles["ink"],
        "income": after_a_turn().get("ink", 0),
        "knowledge": 14 - after_a_turn(piles={"star": 14})["star"],
        "tentacle": 9 - after_a_turn(piles={"star": 9}, knowledge=["star"])["star"],
    }


@pytest.mark.parametrize("card", REVELATIONS, ids=name_of)
def test_a_revelation_does_what_it_says_from_five_tentacles_on(card):
    expected = Counter(fee=1, income=0, knowledge=13, tentacle=8)
    assert measure(card["name"], tentacles=4) == dict(expected)
    match card["rule"].split():
        case "watched", "tiles", "give", amount, "more":
            expected.update(fee=int(amount))
        case "spend", amount, "less":
            expected.subtract(knowledge=int(amount), tentacle=int(amount))
        case "gain", amount, "watched", "each", "turn":
            expected.update(income=int(amount))
        case words:
            pytest.fail(f"This test doesn't know the rule {words}.")
    assert measure(card["name"], tentacles=5) == dict(expected)
