"""The Private Investigator: what it watches, its turn, and the end of the game."""

import pytest

from tests.support.cosmoctopus.edition1 import coop, solo
from tests.support.cosmoctopus.table import constellation, hallucination, pi, relic, scripture, seat

EACH = ["ink", "coin", "whisper", "star"]
WATCHING_INK = "Dusting for Prints"  # gains 2 coins, and for Knowledge also takes a card
TENTACLE = hallucination("gain 1 tentacle")


def its_turn(behaviour=WATCHING_INK, hand=(), pool=None, **given):
    """The Investigator's turn, with an empty row so that its piles are as given."""
    investigator = pi(behaviour=behaviour, **given)
    table = solo(investigator=investigator, hand=hand, pool=pool, row=[], deck=[], moved=True)
    return table.end_turn()


def spent(table):
    return [(event.kind, EACH[event.what]) for event in table.events("seize", "deduce")]


def watching_ink(**given):
    return solo(investigator=pi(behaviour=WATCHING_INK), **given)


@pytest.mark.parametrize(("tile", "amount"), [("gain 3 ink", 3), ("gain 1 ink", 1)])
def test_landing_on_a_watched_tile_gives_it_one_from_the_bank(tile, amount):
    table = watching_ink(in_play=["Eternal Tribute"]).move_to(tile)
    assert (table.piles, table.pool) == ({"ink": 1}, {"ink": amount})


@pytest.mark.parametrize("tile", ["gain 3 coins", "gain 2 any"])
def test_other_tiles_give_it_nothing(tile):
    assert watching_ink().move_to(tile).piles == {}


def test_a_special_tile_is_never_watched_whatever_it_gives():
    assert watching_ink().move_to("gain 2 any").choose("ink").piles == {}


def test_passing_over_a_watched_tile_gives_it_nothing():
    table = watching_ink(at="gain 1 ink", pool={"star": 1}).move_to("gain 1 coin").pay("star")
    assert table.piles == {}


def test_a_players_boost_does_not_help_it():
    assert watching_ink(in_play=[relic("boost ink 3")]).move_to("gain 3 ink").piles == {"ink": 1}


@pytest.mark.parametrize("effect", ["move", "may move", "move anywhere", "submerge"])
def test_a_move_from_a_card_is_noticed_too(effect):
    card = scripture(effect)
    assert watching_ink(hand=[card], moved=True).play(card).move_to("gain 3 ink").piles == {
        "ink": 1
    }


@pytest.mark.parametrize(("start", "piles"), [("gain 3 stars", {"ink": 1}), ("gain 3 ink", {})])
def test_a_move_to_a_named_tile_is_noticed_and_staying_on_it_is_not(start, piles):
    card = hallucination("move to 3 ink")
    assert watching_ink(hand=[card], at=start, moved=True).play(card).piles == piles


def test_it_gains_one_resource_for_each_card_in_the_row_which_stays():
    row = [relic(), constellation(), relic()]
    table = solo(row=row, moved=True).end_turn()
    assert (table.piles, table.row) == ({"coin": 2, "star": 1}, row)
    row = [scripture(), hallucination()]
    assert solo(row=row, deck=[], moved=True).end_turn().piles == {"ink": 1, "whisper": 1}


def test_it_plays_once_a_round_after_the_last_player():
    table, totals = coop(players=3, at="gain 1 ink", row=[relic()] * 3), []
    for tile in ["gain 3 ink", "gain 3 stars", "gain 3 coins", "gain 3 stars"]:
        totals.append(table.move_to(tile).end_turn().piles.get("coin", 0))
    assert totals == [0, 0, 3, 3]


def test_thresholds_are_checked_on_its_own_turn_only():
    table = solo(investigator=pi(behaviour=WATCHING_INK, piles={"ink": 12})).move_to("gain 3 ink")
    assert (table.piles, table.investigator.tentacles) == ({"ink": 13}, 0)
    assert table.end_turn().investigator.tentacles == 2


def test_what_the_row_gives_counts_in_the_same_turn():
    table = solo(investigator=pi(piles={"coin": 10}), row=[relic()] * 3, moved=True).end_turn()
    assert spent(table) == [("seize", "coin")]


def test_thirteen_take_the_knowledge_and_two_tentacles():
    table = its_turn(piles={"star": 14})
    assert (table.piles["star"], table.investigator.tentacles) == (1, 2)


def test_knowledge_that_it_took_is_lost_to_the_players():
    table = its_turn(piles={"star": 13}, pool={"star": 8}, hand=[constellation()] * 7).pay()
    assert (table.prompt, table.offered("knowledge")) == ("move_step", [])


def test_twelve_do_nothing_while_the_knowledge_is_there_and_it_never_discards_down():
    table = its_turn(piles=dict.fromkeys(EACH, 12))
    assert (table.piles, table.investigator.tentacles) == (dict.fromkeys(EACH, 12), 0)


@pytest.mark.parametrize(
    ("pile", "tentacles", "left"), [(7, 0, 7), (9, 1, 1), (13, 1, 5), (17, 2, 1)]
)
def test_eight_give_a_tentacle_once_the_knowledge_is_gone(pile, tentacles, left):
    table = its_turn(piles={"star": pile}, knowledge=["star"])
    assert (table.investigator.tentacles, table.piles["star"]) == (tentacles, left)


def test_knowledge_that_a_player_holds_is_gone_too():
    table = solo(knowledge=["star"], investigator=pi(piles={"star": 8}), moved=True).end_turn()
    assert spent(table) == [("deduce", "star")]


def test_a_pile_of_twenty_one_takes_the_knowledge_and_then_a_tentacle():
    assert spent(its_turn(piles={"star": 21})) == [("seize", "star"), ("deduce", "star")]


def test_an_effect_can_push_another_pile_over_its_threshold():
    table = its_turn(piles={"star": 8, "coin": 12}, knowledge=["star"])
    assert spent(table) == [("deduce", "star"), ("seize", "coin")]


def test_knowledge_comes_before_a_tentacle_even_from_a_larger_pile():
    table = its_turn(piles={"ink": 15, "star": 13}, knowledge=["ink"])
    assert spent(table) == [("seize", "star"), ("deduce", "ink")]


def test_the_largest_pile_goes_first_and_equal_ones_in_the_order_of_resources():
    table = its_turn(piles={"ink": 8, "whisper": 8, "star": 9}, knowledge=EACH)
    assert [name for _, name in spent(table)] == ["star", "ink", "whisper"]


def test_knowledge_resolves_its_own_effect_once_and_not_the_tentacle_effect():
    table = its_turn("Reading the Margins", piles={"star": 13}, pool={"ink": 7})
    assert (table.pool, table.piles) == ({"ink": 3}, {"ink": 2})


def test_each_player_picks_their_own_discard_in_seat_order():
    hand = [relic(), scripture()]
    investigator = pi(behaviour=WATCHING_INK, piles={"star": 13})
    table = coop(seat(hand=hand), seat(), seat(hand=hand), investigator=investigator, active=2)
    table.move_to("gain 3 coins").end_turn()
    assert (table.to_move, table.offered()) == (0, hand)
    assert (table.pay(relic()).to_move, table.offered()) == (2, hand)
    table.pay(scripture())
    assert (table.hand, table[2].hand) == ([scripture()], [relic()])
    assert (table.to_move, table.prompt) == (0, "move_step")


def test_a_player_loses_no_more_than_they_have():
    assert its_turn("Reading the Margins", piles={"star": 13}, pool={"ink": 1}).pool == {}


def test_it_takes_no_first_contact_card():
    assert len(its_turn(piles={"star": 13}).view["first_contact"]) == 4


def test_the_behaviour_stays_if_it_gained_no_tentacle():
    assert its_turn().behaviour == WATCHING_INK


def test_the_behaviour_changes_once_at_the_end_of_a_turn_with_tentacles():
    deck = ["Listening at Keyholes", "Following the Money"]
    table = its_turn(piles={"star": 16}, knowledge=["star"], behaviours=deck)
    assert (table.piles, table.behaviour) == ({"coin": 2}, deck[0])
    assert [tile["resource"] for tile in table.view["tiles"] if tile["feeds"]] == [2, 2]


def test_an_empty_behaviour_deck_is_made_anew_from_all_eight():
    investigator = its_turn(piles={"star": 13}, behaviours=[]).investigator
    assert sorted([*investigator.deck, investigator.behaviour]) == list(range(8))


@pytest.mark.parametrize(("before", "shown"), [(2, False), (3, True), (4, True)])
def test_the_revelation_turns_over_at_five_tentacles_or_more(before, shown):
    table = its_turn(piles={"star": 13}, tentacles=before)
    assert (table.view["investigator"]["revelation"] is not None) == shown
    assert len(table.events("revelation")) == shown


def test_the_revelation_applies_in_the_turn_that_it_turns_over():
    table = its_turn(
        piles={"star": 15}, knowledge=["star"], tentacles=4, revelation="The Pieces Fall into Place"
    )
    assert table.investigator.tentacles == 6


def test_a_chosen_revelation_also_waits_for_five_tentacles():
    table = its_turn(tentacles=4, revelation="No Sleep Until It Is Solved", chosen=True)
    assert table.piles == {}


def test_it_wins_with_eight_tentacles_and_stops_there():
    table = its_turn(piles={"star": 13, "ink": 13}, tentacles=7, hand=[relic()])
    assert (table.result, table.investigator.tentacles) == (((), "investigator"), 8)
    assert len(spent(table)) == 1


def test_seven_tentacles_do_not_win_it_the_game():
    assert its_turn(piles={"star": 13}, tentacles=5).result is None


def test_a_lone_player_wins_by_reaching_eight_first():
    investigator = pi(tentacles=7, piles={"ink": 20})
    table = solo(tentacles=7, hand=[TENTACLE], investigator=investigator, moved=True).play(TENTACLE)
    assert table.result == ((0,), "tentacles")
