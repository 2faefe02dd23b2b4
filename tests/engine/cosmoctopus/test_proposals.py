"""The proposed answers to bookkeeping prompts."""

import pytest

from inkytable import bot, new_game
from inkytable.core.rng import Rng
from inkytable.cosmoctopus.proposals import propose
from tests.support.cosmoctopus.table import (
    PAYMENTS,
    constellation,
    hallucination,
    relic,
    rivals,
    scripture,
    seat,
)
from tools.conformance.cosmoctopus import disturb

INKY = constellation("ink > ink > ink > ink")


def paying(cost, *others, effect="", hand=(), **given):
    card = hallucination(effect, cost=cost)
    return rivals(*others, hand=[card, *hand], moved=True, **given).play(card)


def test_what_would_be_lost_at_the_end_of_the_turn_is_spent_first():
    table = paying("2 any", pool={"ink": 4, "star": 10}, token=2).pay()
    assert (table.pool, table.token) == ({"ink": 4, "star": 8}, 2)


def test_what_the_card_is_about_to_push_over_the_limit_is_spent_first():
    assert paying("1 any", effect="gain 8 coins", pool={"ink": 4, "coin": 2}).proposal == "coin"


def test_tribute_comes_from_the_pile_that_the_tile_will_push_over_the_limit():
    table = rivals(at="gain 3 whispers", pool={"ink": 4, "coin": 6}).move_to("gain 3 coins")
    assert table.proposal == "coin"


def test_cards_beyond_the_hand_limit_are_spent_before_resources():
    table = paying("2 any", hand=[relic()] * 9, pool={"ink": 3}).pay()
    assert (len(table.hand), table.pool) == (8, {"ink": 2})


def test_resources_are_otherwise_spent_before_cards():
    table = paying("1 ink + 1 any", hand=[scripture()], pool={"ink": 1, "star": 1}).pay()
    assert (table.hand, table.pool) == ([scripture()], {})


@pytest.mark.parametrize(
    ("effect", "cost", "pays_with_the_card"),
    [
        ("each discard: gain 1 star", "3 any", True),
        ("each discard: gain 1 star", "4 any", False),
        ("each tentacle: gain 1 star", "3 any", False),
    ],
)
def test_a_small_card_pays_first_where_a_relic_rewards_discards(effect, cost, pays_with_the_card):
    spare = scripture(cost=cost)
    table = paying("1 any", hand=[spare], in_play=[relic(effect)], pool={"ink": 3}).pay()
    left = ([], {"ink": 3, "star": 1}) if pays_with_the_card else ([spare], {"ink": 2})
    assert (table.hand, table.pool) == left


@pytest.mark.parametrize(
    ("held", "left", "ink", "tentacles"), [(2, 0, 4, 1), (3, 0, 5, 1), (4, 4, 2, 0)]
)
def test_a_card_that_wants_an_empty_hand_is_paid_with_the_hand_if_that_empties_it(
    held, left, ink, tentacles
):
    effect = "if empty hand: gain 1 tentacle"
    table = paying("3 any", effect=effect, hand=[relic()] * held, pool={"ink": 5}).pay()
    assert (len(table.hand), table.pool, table.tentacles) == (left, {"ink": ink}, tentacles)


def test_a_pile_nearing_knowledge_is_spared():
    assert paying("2 any", pool={"ink": 8, "coin": 2}).pay().pool == {"ink": 8}


def test_a_pile_whose_knowledge_is_gone_is_not_spared():
    assert paying("1 any", seat(knowledge=["ink"]), pool={"ink": 8, "coin": 2}).proposal == "ink"


def test_knowledge_in_reach_stays_in_reach():
    table = paying("3 any", pool={"ink": 14, "coin": 1}, hand=[relic()]).pay()
    assert (table.pool, table.offered("knowledge")) == ({"ink": 13}, ["ink"])


def test_a_card_that_keeps_knowledge_in_reach_is_spared():
    table = paying("1 any", pool={"ink": 12}, hand=[scripture(), relic(cost="9 any")]).pay()
    assert table.offered("knowledge") == ["ink"]


def test_a_pile_that_a_card_in_hand_needs_is_spared():
    assert (
        paying("1 any", pool={"ink": 3, "star": 2}, hand=[relic(cost="3 ink")]).proposal == "star"
    )


@pytest.mark.parametrize(("cost", "proposal"), [("3 any", "token"), ("2 any", "ink")])
def test_a_token_is_proposed_when_none_of_it_is_wasted(cost, proposal):
    assert paying(cost, token=3, pool={"ink": 3}).proposal == proposal


def test_knowledge_is_paid_with_resources_before_cards():
    table = rivals(pool={"ink": 12}, hand=[scripture()] * 3, contacted=True).learn("ink").pay()
    assert (table.pool, len(table.hand)) == ({}, 2)


def test_discarding_down_lets_the_least_valuable_card_go():
    hand = ["Eternal Tribute", constellation(), *[relic(cost="3 any")] * 6, relic(cost="1 any")]
    assert rivals(hand=hand, moved=True).end_turn().proposal == relic(cost="1 any")


def test_a_gain_goes_to_the_fullest_constellation():
    fuller = constellation("coin > coin > ink > star")
    table = rivals(constellations={INKY: 1, fuller: 2}).move_to("gain 3 ink")
    assert table.proposal == (fuller, 3)


@pytest.mark.parametrize(("held", "proposal"), [(9, (INKY, 1)), (10, "keep"), (11, (INKY, 1))])
def test_a_gain_is_kept_when_knowledge_needs_all_of_it(held, proposal):
    table = rivals(constellations=[INKY], pool={"ink": held}).move_to("gain 3 ink")
    assert table.proposal == proposal


@pytest.mark.parametrize(("players", "investigator"), [(1, "naive"), (2, None), (4, None)])
def test_a_proposal_is_always_legal_and_the_same_wherever_the_hidden_cards_lie(
    players, investigator
):
    kinds, rng = set(), Rng(0)
    for seed in range(4):
        game = new_game("cosmoctopus", players, seed, investigator=investigator)
        chooser = bot("random", seed)
        while game.result is None:
            if (kind := game.state.stack[-1].kind) in (*PAYMENTS, "place"):
                kinds.add(kind)
                other = game.state.copy()
                disturb(other, game.to_move, rng)
                assert propose(other) == propose(game.state) in game.state.legal
            hoarding = kind == "play_step" and game.state.round < 10 * seed  # to fill a hand
            game.apply(game.actions()[-1] if hoarding else chooser.choose(game))
    assert kinds == {*PAYMENTS, "place"}
