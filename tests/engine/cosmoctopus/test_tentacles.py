"""Forbidden Knowledge, First Contact, relics that reward a tentacle, and winning."""

import pytest

from tests.support.cosmoctopus.edition1 import rivals
from tests.support.cosmoctopus.table import constellation, hallucination, relic, scripture, seat

EACH = ["ink", "coin", "whisper", "star"]
FIRST_CONTACT = [
    "Twisted Prophecy",
    "Eternal Tribute",
    "Waking the Sleepwalker",
    "Sleeping Cephalopod",
]
VISIONS = [
    "Behold the Yawning Darkness",
    "Echoes of a Forgotten World",
    "Remains of a Dead Planet",
    "Witness Stellar Collapse",
]
REWARDING = [
    "Ancient Astrolabe",
    "Clockwork Hummingbird",
    "Ever-Expanding Puzzlebox",
    "Impossible Tuning Fork",
    "Mariner's Bauble",
    "Scratched Prism",
]
TENTACLE = hallucination("gain 1 tentacle")


def in_reach(**given):
    return rivals(**given).offered("knowledge")


@pytest.mark.parametrize("resource", EACH)
def test_thirteen_of_one_resource_buy_its_knowledge_and_two_tentacles(resource):
    table = rivals(pool={resource: 14}, contacted=True).learn(resource).pay()
    assert (table.knowledge, table.tentacles, table.pool) == ([resource], 2, {resource: 1})


def test_twelve_are_not_enough_and_other_resources_do_not_help():
    assert in_reach(pool={"ink": 12, "coin": 8}) == []


def test_eight_saved_and_five_gained_reach_knowledge():
    table = rivals(pool={"ink": 8}, in_play=[relic("boost ink 2")]).move_to("gain 3 ink")
    assert table.offered("knowledge") == ["ink"]


def test_knowledge_is_optional():
    table = rivals(pool={"ink": 13}, moved=True).end_turn()
    assert (table.knowledge, table.pool) == ([], {"ink": 8})


def test_each_knowledge_is_taken_once_in_a_game():
    table = rivals(seat(pool={"ink": 26}, contacted=True), seat(pool={"ink": 13}), moved=True)
    assert table.learn("ink").pay().offered("knowledge") == []
    assert table.end_turn().offered("knowledge") == []


def test_matching_scriptures_discount_knowledge():
    books = [
        scripture("discount 2 ink"),
        scripture("discount 1 ink"),
        scripture("discount 3 coins"),
    ]
    assert in_reach(in_play=books, pool={"ink": 9}) == []
    assert rivals(in_play=books, pool={"ink": 11}).learn("ink").pay().pool == {"ink": 1}


def test_generic_discounts_and_tokens_do_not_discount_knowledge():
    assert in_reach(in_play=[scripture("discount 2 any")], token=3, pool={"ink": 12}) == []


@pytest.mark.parametrize("resource", EACH)
@pytest.mark.parametrize("name", ["Resonating Manuscript", "Tales of the Inexplicable"])
def test_a_forbidden_scripture_takes_one_off_any_knowledge(name, resource):
    table = rivals(in_play=[name], pool={resource: 13}).learn(resource).pay()
    assert table.pool == {resource: 1}


def test_forbidden_scriptures_stack_with_each_other_and_with_other_discounts():
    books = ["Resonating Manuscript", "Tales of the Inexplicable", scripture("discount 1 star")]
    assert rivals(in_play=books, pool={"star": 13}).learn("star").pay().pool == {"star": 3}


def test_only_cards_of_the_matching_type_can_be_discarded_for_knowledge():
    assert in_reach(pool={"ink": 11}, hand=[scripture(), relic()]) == []
    table = rivals(pool={"ink": 12}, hand=[scripture(), relic()], token=1).learn("ink")
    assert table.offered() == ["ink", scripture()]
    assert table.pay(scripture(), *["ink"] * 12).knowledge == ["ink"]


def test_knowledge_may_come_before_the_move_which_is_then_still_due():
    table = rivals(pool={"ink": 13}, contacted=True).learn("ink").pay()
    assert table.offered() == table.offered("move") != []


def test_knowledge_is_not_the_turns_play_and_may_be_taken_twice():
    table = rivals(pool={"ink": 13, "star": 13}, hand=[relic()], moved=True, contacted=True)
    table.learn("ink").pay().play(relic()).learn("star").pay()
    assert (table.knowledge, table.tentacles, table.in_play) == (["ink", "star"], 4, [relic()])


def test_knowledge_waits_while_an_effect_resolves():
    card = hallucination("gain 8 ink; move")
    table = rivals(pool={"ink": 8}, hand=[card], moved=True).play(card)
    assert table.offered("knowledge") == []
    assert table.move_to("gain 3 coins").offered("knowledge") == ["ink"]


def test_knowledge_is_out_of_reach_once_discarding_down_begins():
    table = rivals(pool={"ink": 8}, hand=[scripture()] * 9, moved=True)
    assert table.offered("knowledge") == ["ink"]
    assert table.end_turn().offered() == [scripture()] * 9


@pytest.mark.parametrize("name", VISIONS)
@pytest.mark.parametrize("holder", [0, 1])
def test_a_vision_always_gives_a_tentacle_and_a_move_only_to_who_holds_knowledge(name, holder):
    seats = [
        seat(hand=[name], pool=dict.fromkeys(EACH, 8), contacted=True),
        seat(),
    ]
    seats[holder] = seats[holder]._replace(knowledge=["coin"])
    table = rivals(*seats, moved=True).play(name).pay()
    assert table.tentacles == 1
    assert len(table.offered("move", "decline")) == (9 if holder == 0 else 0)


def test_the_first_tentacle_brings_a_choice_of_first_contact_cards():
    table = rivals(hand=[TENTACLE], moved=True).play(TENTACLE)
    assert sorted(table.offered("take")) == sorted(FIRST_CONTACT)
    assert table.choose("Eternal Tribute").hand == ["Eternal Tribute"]


def test_later_players_choose_from_the_first_contact_cards_that_are_left():
    table = rivals(seat(hand=[TENTACLE]), seat(hand=[TENTACLE]), moved=True)
    table.play(TENTACLE).choose(FIRST_CONTACT[0]).end_turn().move_to("gain 3 ink").play(TENTACLE)
    assert sorted(table.offered("take")) == sorted(FIRST_CONTACT[1:])


def test_first_contact_comes_once_though_knowledge_gives_two_tentacles():
    table = rivals(pool={"ink": 13}).learn("ink").pay().choose("Eternal Tribute")
    assert (table.tentacles, table.prompt) == (2, "move_step")


def test_first_contact_may_be_declined_and_is_not_offered_again():
    table = rivals(pool={"ink": 13}).learn("ink").pay().decline()
    assert (table.tentacles, table.hand, table.prompt) == (2, [], "move_step")


def test_a_first_contact_card_is_free_and_is_the_turns_play():
    table = rivals(hand=["Eternal Tribute", relic()], moved=True).play("Eternal Tribute")
    assert (table.in_play, table.offered()) == (["Eternal Tribute"], ["end"])


def test_a_first_contact_card_counts_toward_the_hand_limit_and_leaves_the_game():
    table = rivals(hand=["Eternal Tribute", *[relic()] * 8], moved=True).end_turn()
    table.pay("Eternal Tribute")
    assert (table.hand, table.discard_pile) == ([relic()] * 8, [])
    assert table.card("Eternal Tribute") not in table.view["first_contact"]


def test_a_first_contact_card_pays_as_a_card_of_its_type():
    card = scripture(cost="1 coin")
    table = rivals(hand=[card, "Eternal Tribute"], moved=True).play(card).pay("Eternal Tribute")
    assert (table.in_play, table.hand, table.discard_pile) == ([card], [], [])


def test_a_relic_gives_three_stars_for_every_tentacle():
    table = rivals(in_play=["Ancient Astrolabe"], hand=[TENTACLE], moved=True, contacted=True)
    assert table.play(TENTACLE).pool == {"star": 3}


@pytest.mark.parametrize("name", REWARDING)
def test_a_relic_rewards_both_tentacles_of_knowledge(name):
    table = rivals(in_play=[name], pool={"ink": 13}, moved=True, contacted=True).learn("ink").pay()
    while table.prompt != "play_step":
        table.choose(table.offered()[0]).pay()
    rewards = [each for each in table.events("gain", "move") if each.cause == table.card(name)]
    assert len(rewards) == 2


def test_each_relics_reward_for_each_tentacle_is_a_gain_and_is_boosted():
    relics = [relic("each tentacle: gain 3 stars"), relic("each tentacle: gain 1 star")]
    table = rivals(in_play=[*relics, relic("boost star 2")], pool={"ink": 13}, contacted=True)
    assert table.learn("ink").pay().pool == {"star": 2 * (5 + 3)}


def test_a_rivals_tentacle_brings_no_reward():
    table = rivals(seat(hand=[TENTACLE]), seat(in_play=["Ancient Astrolabe"]), moved=True)
    assert (table.play(TENTACLE).decline().pool, table[1].pool) == ({}, {})


def test_each_tentacle_brings_first_contact_then_rewards_in_the_order_played_then_the_next():
    relics = [relic("each tentacle: may move"), relic("each tentacle: gain 1 any")]
    table, seen = rivals(in_play=relics, pool={"ink": 13}).learn("ink").pay(), []
    while table.prompt != "move_step":
        seen.append((table.tentacles, table.prompt))
        table.choose(table.offered()[-1])
    assert seen == [
        (1, "first_contact"),
        (1, "may_move"),
        (1, "gain_any"),
        (2, "may_move"),
        (2, "gain_any"),
    ]


def test_a_constellation_completed_before_the_move_resolves_before_it():
    card = constellation()
    relics = [relic("each tentacle: gain 1 star")]
    table = rivals(in_play=relics, constellations={card: 3}, pool={"ink": 13}, contacted=True)
    table.learn("ink").pay().place(card, 4)
    assert (table.tentacles, table.prompt) == (3, "move_step")


def test_seven_tentacles_do_not_win():
    assert rivals(tentacles=6, hand=[TENTACLE], moved=True).play(TENTACLE).result is None


def test_the_eighth_tentacle_wins_at_once_with_no_last_round():
    table = rivals(seat(tentacles=7), seat(tentacles=7, hand=[TENTACLE]), seat(), active=1)
    table.move_to("gain 3 ink").play(TENTACLE)
    assert (table.result, table.game.actions()) == (((1,), "tentacles"), [])


def test_the_eighth_tentacle_cuts_short_its_effect_and_its_rewards():
    card = hallucination("gain 2 tentacles; gain 5 ink")
    table = rivals(tentacles=7, hand=[card], in_play=["Ancient Astrolabe"], moved=True).play(card)
    assert (table.result.winners, table.tentacles, table.pool) == ((0,), 8, {})
