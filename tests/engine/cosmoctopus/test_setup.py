"""Setting up a game."""

import pytest

from inkytable import new_game
from inkytable.cosmoctopus.realm.tiles import TILES
from tests.support.cosmoctopus.table import Table

EACH = ("ink", "coin", "whisper", "star")
BASIC = {f"gain 3 {each}" for each in EACH} | {f"gain 1 {each}; take from row" for each in EACH}
SPECIAL = {"gain 2 any", "new row; take from row", "draw and match", "take one type from row"}


def dealt(players=2, seed=1, **options):
    return Table(new_game("cosmoctopus", players=players, seed=seed, **options))


def realm(table):
    return [TILES[tile["tile"]] for tile in table.view["tiles"]]


def test_the_realm_is_the_eight_basic_tiles_and_any_one_special_tile():
    realms = [set(realm(dealt(seed=seed))) for seed in range(30)]
    assert {frozenset(each) for each in realms} == {frozenset({*BASIC, one}) for one in SPECIAL}


def test_the_tiles_are_shuffled_into_three_rows_of_three():
    spots = [tile["spot"] for tile in dealt().view["tiles"]]
    assert sorted(spots) == [[x, y] for x in range(3) for y in range(3)]
    assert {realm(dealt(seed=seed)).index("gain 3 ink") for seed in range(60)} == set(range(9))


def test_cosmoctopus_starts_on_three_stars_and_that_gives_nothing():
    table = dealt()
    assert (table.at, table.pool["star"]) == ("gain 3 star", 2)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_each_player_starts_with_five_cards_and_two_of_each_resource(players):
    table = dealt(players)
    for index in range(players):
        place = table[index]
        assert (len(place.hand), place.pool) == (5, dict.fromkeys(EACH, 2))
        assert (place.tentacles, place.in_play, place.constellations) == (0, [], {})
    assert (len(table.row), len(table.deck), table.discard_pile) == (3, 85 - 5 * players, [])


def test_later_seats_get_a_token_worth_one_two_and_three():
    table = dealt(4)
    assert [table[index].token for index in range(4)] == [0, 1, 2, 3]


def test_first_contact_cards_and_all_knowledge_wait_beside_the_table():
    table = dealt(4)
    offered = table.view["first_contact"]
    assert [table.state.cards[card].first_contact for card in offered] == [True] * 4
    assert not set(table.names(offered)) & set(table.deck)
    assert [each["holder"] for each in table.view["knowledge"]] == [-1] * 4


def test_the_first_seat_begins_with_its_move():
    table = dealt(3)
    assert (table.to_move, table.view["round"]) == (0, 1)
    assert {action.verb for action in table.game.actions()} == {"move"}


def test_the_seed_decides_the_shuffle():
    assert dealt(seed=5).deck == dealt(seed=5).deck != dealt(seed=6).deck


def test_rivals_play_without_the_investigator():
    assert dealt(2).view["investigator"] is None


def test_one_player_meets_the_naive_investigator_unless_told():
    assert dealt(1).piles == dict.fromkeys(EACH, 1)


@pytest.mark.parametrize("players", [1, 4])
@pytest.mark.parametrize(
    ("difficulty", "amount"), [("naive", 1), ("tenacious", 2), ("relentless", 3), ("obsessive", 5)]
)
def test_the_difficulty_sets_what_the_investigator_starts_with(players, difficulty, amount):
    table = dealt(players, investigator=difficulty)
    assert (table.piles, table.investigator.tentacles) == (dict.fromkeys(EACH, amount), 0)


def test_any_behaviour_and_any_revelation_may_come_up():
    tables = [dealt(1, seed) for seed in range(60)]
    assert len({table.behaviour for table in tables}) == 8
    assert len({table.investigator.revelation for table in tables}) == 3
    assert {len(table.investigator.deck) for table in tables} == {7}


def test_the_revelation_is_hidden_unless_the_players_chose_it():
    assert dealt(1).view["investigator"]["revelation"] is None
    for index, card in enumerate(dealt(1).investigator.cards.revelations):
        assert dealt(1, revelation=card.name).view["investigator"]["revelation"] == index
