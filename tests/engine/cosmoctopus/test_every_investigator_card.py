"""Each behaviour and revelation does what its row of the card file says."""

from collections import Counter

import pytest

from tests.support.cosmoctopus.sheet import ALL_INVESTIGATOR_CARDS, EACH, TYPES, clauses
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

BEHAVIOURS = [card for card in ALL_INVESTIGATOR_CARDS if card["type"] == "behaviour"]
REVELATIONS = [card for card in ALL_INVESTIGATOR_CARDS if card["type"] == "revelation"]
ROW = [relic(name=f"Shown {number}") for number in range(3)]
NEXT_ROW = [relic(name=f"Drawn {number}") for number in range(3)]


def name_of(card):
    return f"{card['name']} {card['edition']}"


@pytest.mark.parametrize("card", BEHAVIOURS, ids=name_of)
def test_a_behaviour_watches_the_two_tiles_of_its_resource(card):
    investigator, noticed = pi(behaviour=card["name"]), {}
    for tile in (f"gain {amount} {name}" for amount in (1, 3) for name in EACH):
        table = solo(
            investigator=investigator, at="gain 2 any", pool={"ink": 3}, edition=card["edition"]
        )
        if table.move_to(tile).pay().piles:
            noticed[tile] = table.piles
    watched = card["watches"]
    assert noticed == {f"gain {amount} {watched}": {watched: 1} for amount in (1, 3)}


@pytest.mark.parametrize("occasion", ["tentacle", "knowledge"])
@pytest.mark.parametrize("card", BEHAVIOURS, ids=name_of)
def test_a_behaviour_does_what_it_says(card, occasion):
    price, gone = (8, ["ink"]) if occasion == "tentacle" else (13, [])
    piles = Counter(ink=price + 2, coin=0, whisper=1, star=4)
    pool = Counter(ink=5, coin=5, whisper=7, star=5)
    hand = [scripture(), scripture(), relic(), hallucination()]
    laid = [scripture(name="Book"), relic(name="Old"), relic(name="New")]
    player = seat(hand=hand, pool=pool, in_play=laid, constellations={constellation(): 3})
    table = coop(
        player,
        player,
        investigator=pi(behaviour=card["name"], piles=piles, knowledge=gone),
        row=ROW,
        deck_top=NEXT_ROW,
        active=1,
        moved=True,
        edition=card["edition"],
    )
    table.end_turn().pay()

    piles.update(ink=-price, coin=len(ROW))
    cards, row, filled, in_play = len(hand), ROW, 3, Counter(scripture=1, relic=2)
    for clause in clauses(card[occasion]):
        match clause.split():
            case "gain", amount, *what:
                name, times = gained(what, piles, in_play)
                piles[name] += int(amount) * times
            case "players", "discard", "each", kind:
                cards -= sum(each.cells[1] == kind for each in hand)
            case "players", "discard", amount:
                cards -= int(amount)
            case "players", "lose", amount, name:
                pool[picked(name, pool)] -= int(amount)
            case "players", "empty", amount, _slots:
                filled = max(0, filled - int(amount))
            case "players", "return", kind:
                in_play[kind] -= 1
                cards += 1
            case words:
                assert words == ["new", "row"]
                row = NEXT_ROW
    assert (table.piles, table.row) == (piles, row)
    for each in (table[0], table[1]):
        assert (each.pool, len(each.hand), len(each.in_play)) == (+pool, cards, in_play.total())
        assert [*map(len, each.constellations.values())] == [filled]


def gained(words, piles, in_play):
    """A resource, and how many times over."""
    match words:
        case "per", "row", "card":
            return "coin", len(ROW)
        case "per", kind:
            return EACH[TYPES.index(kind)], in_play[kind] + (kind == "constellation")
    return picked(" ".join(words), piles), 1


def picked(name, piles):
    choose = {"smallest": min, "largest": max}.get(name)
    return choose(EACH, key=piles.get) if choose else name


def measure(card, tentacles):
    """What a watched tile gives it, a turn, a card in the row and a played card; and its prices."""

    played = hallucination()

    def table(row=(), **given):
        investigator = pi(
            behaviour="Dusting for Prints", revelation=card["name"], tentacles=tentacles, **given
        )
        return solo(
            investigator=investigator, hand=[played], row=row, deck=[], edition=card["edition"]
        )

    def after_a_turn(**given):
        return table(**given).move_to("gain 3 coins").end_turn().piles

    return {
        "fee": table().move_to("gain 3 ink").piles["ink"],
        "income": after_a_turn().get("ink", 0),
        "study": after_a_turn(row=[relic()])["coin"],
        "play": table().move_to("gain 3 coins").play(played).piles.get("whisper", 0),
        "knowledge": 14 - after_a_turn(piles={"star": 14})["star"],
        "tentacle": 9 - after_a_turn(piles={"star": 9}, knowledge=["star"])["star"],
    }


@pytest.mark.parametrize("card", REVELATIONS, ids=name_of)
def test_a_revelation_does_what_it_says_from_five_tentacles_on(card):
    expected = Counter(fee=1, income=0, study=1, play=0, knowledge=13, tentacle=8)
    assert measure(card, tentacles=4) == dict(expected)
    for clause in clauses(card["rule"]):
        match clause.split():
            case "watched", "tiles", "give", amount, "more":
                expected.update(fee=int(amount))
            case "spend", amount, "less":
                expected.subtract(knowledge=int(amount), tentacle=int(amount))
            case "gain", amount, "watched", "each", "turn":
                expected.update(income=int(amount))
            case "row", "card", "gives", amount, "more":
                expected.update(study=int(amount))
            case "played", "card", "gives", amount:
                expected.update(play=int(amount))
            case words:
                pytest.fail(f"This test doesn't know the rule {words}.")
    assert measure(card, tentacles=5) == dict(expected)
