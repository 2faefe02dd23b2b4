"""What taps and drags do at the Cosmoctopus table."""

from statistics import median

import pytest

from inkytable.cosmoctopus.terms import COIN, INK, STAR, WHISPER
from tests.support.cosmoctopus.gestures import gestures_by_turn
from tests.support.cosmoctopus.table import (
    PLENTY,
    constellation,
    hallucination,
    pi,
    relic,
    scripture,
    solo,
    tile_index,
)
from tests.support.device import Device

TRINKET = relic("boost star 1", cost="2 ink + 2 any", name="Trinket")


def tile(page, name):
    return page[f"tile-{tile_index(name)}"]


def pool(page):
    return page.game.state.players[0].pool


def test_a_plain_turn_is_four_gestures():
    page = Device.at(solo(hand=[TRINKET], pool={"coin": 2}))
    page.tap(tile(page, "gain 3 ink")).tap(page.card("Trinket")).tap("Play").tap("End turn")
    page.wait()
    assert page.game.state.round == 2
    assert len(page.game.state.players[0].in_play) == 1


def test_a_tile_shows_its_price_its_boosted_gain_and_the_watch():
    page = Device.at(solo(in_play=[relic("boost star 2")], pool={"ink": 1}))
    assert tile(page, "gain 1 star").text.endswith("Watched. pay 1")
    assert tile(page, "gain 1 star").text.startswith("3 Gain 3 stars.")
    assert tile(page, "gain 3 ink").text == "3 Gain 3 ink. Free to Move to."
    page.tap(tile(page, "gain 1 star"))
    assert "The Investigator was watching" in page["journal"].text


def test_tribute_with_a_choice_is_proposed_and_can_be_changed():
    page = Device.at(solo(pool={"whisper": 3, "star": 1}))
    page.drag(page["octopus"], f"tile-{tile_index('gain 1 ink')}")
    assert pool(page) == [1, 0, 2, 1]
    assert "Paid 1 whisper." in page.prompt
    page = page.reload()
    page.tap(page["revise"]).tap("Pay more in stars").tap(page["confirm"])
    assert pool(page) == [1, 0, 3, 0]


def test_a_gain_is_placed_by_itself_and_can_be_changed_or_undone_with_its_move():
    table = solo(constellations={constellation("ink > ink > coin > coin"): 0})
    page = Device.at(table)
    page.tap(tile(page, "gain 3 ink"))
    assert (pool(page)[INK], page.panel) == (1, None)
    assert "Placed 2 ink." in page.prompt
    assert page.tap("Undo").game.move_count == table.game.move_count
    page.tap(tile(page, "gain 3 ink")).tap(page["revise"]).tap("Keep all")
    assert pool(page)[INK] == 3
    assert not page.having("id", "revise")


def test_what_cannot_be_undone_is_never_placed_or_paid_unasked():
    drawing = constellation("ink > ink > ink > ink", effect="draw 1")
    page = Device.at(solo(constellations={drawing: 3}))
    assert "can't be undone" in page.tap(tile(page, "gain 3 ink")).panel
    card = hallucination("draw 1", cost="1 any", name="Peek")
    page = Device.at(solo(hand=[card], pool={"ink": 1, "coin": 1}, moved=True))
    assert "can't be undone" in page.drag(page.card("Peek"), "table").panel


@pytest.mark.slow
def test_normals_median_turn_takes_at_most_four_gestures():
    assert median(count for seed in range(20) for count in gestures_by_turn(seed)) <= 4


def test_a_payment_that_is_short_says_so_and_can_be_filled_in():
    page = Device.at(solo(hand=[TRINKET], pool={"ink": 2, "coin": 1, "star": 3}, moved=True))
    page.tap(page.card("Trinket")).tap("Change").tap("Pay less in ink")
    assert "Needs more ink" in page.panel
    page.tap("Fill in the rest").tap("Play")
    assert pool(page)[INK] == 0
    assert sum(pool(page)) == 2


def test_a_card_is_never_spent_without_being_shown():
    fodder = scripture(name="Fodder")
    page = Device.at(solo(hand=[relic(cost="1 ink", name="Cheap"), fodder], moved=True))
    page.drag(page.card("Cheap"), "table")
    assert "Fodder" in page.panel
    assert len(page.game.state.players[0].hand) == 2


def test_a_card_can_be_picked_to_pay_in_place_of_a_resource():
    hand = [TRINKET, hallucination(name="Fodder")]
    page = Device.at(solo(hand=hand, pool={"ink": 2, "coin": 2}, moved=True))
    page.tap(page.card("Trinket")).tap("Change")
    page.tap(page.having("aria-pressed")[0]).tap("Play")
    assert pool(page) == [0, 1, 0, 0]
    assert page.game.state.players[0].hand == []


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"moved": True, "pool": {"coin": 2}}, "Needs 2 more ink."),
        ({"moved": True, "pool": {"ink": 3}}, "Needs 1 more of any kind."),
        ({"pool": {"ink": 4}}, "Move Cosmoctopus first."),
    ],
)
def test_a_card_that_cant_be_played_says_why(given, reason):
    page = Device.at(solo(hand=[TRINKET], **given))
    assert "data-play" not in page.card("Trinket").attrs
    assert page.tap(page.card("Trinket")).panel.endswith(reason)


def test_a_tile_out_of_reach_says_why():
    page = Device.at(solo())
    assert "Needs 1 more resource for Tribute" in page.tap(tile(page, "gain 1 ink")).panel


def test_a_card_shows_its_cost_after_discounts():
    page = Device.at(solo(hand=[TRINKET], in_play=[scripture("discount 1 ink")]))
    assert "Costs 1 ink and 2 of any kind" in page.card("Trinket").text


def test_what_turns_up_a_card_takes_a_second_tap_or_a_drag():
    table = solo(special="draw and match")
    page = Device.at(table)
    page.tap(tile(page, "draw and match"))
    assert page.game.state.players[0].hand == []
    assert "can't be undone" in page.panel
    assert len(page.tap("Move here").game.state.players[0].hand) == 1
    assert "disabled" in page.having("data-do", "undo")[0].attrs

    page = Device.at(table)
    page.drag(page["octopus"], f"tile-{tile_index('draw and match')}")
    assert len(page.game.state.players[0].hand) == 1


def test_gains_that_follow_each_other_share_one_proposal():
    feast = hallucination("gain 2 ink; gain 1 coin; gain 1 whisper", name="Feast")
    table = solo(hand=[feast], constellations=[constellation()], moved=True)
    page = Device.at(table.play("Feast"))
    assert page["confirm"].text == "Place 1 ink, 1 coin and 1 whisper and keep 1 ink"
    page.tap(page["confirm"])
    assert pool(page) == [1, 0, 0, 0]
    assert page.panel is None


def test_a_proposal_says_what_it_completes():
    squid = constellation("ink > ink + ink + ink", name="The Squid")
    page = Device.at(solo(constellations={squid: 1}).move_to("gain 3 ink"))
    assert "This completes The Squid." in page.panel


def test_the_cards_that_a_proposal_would_spend_are_marked_in_the_hand():
    hand = [relic(cost="1 ink", name="Cheap"), scripture(name="Fodder"), relic(name="Spare")]
    page = Device.at(solo(hand=hand, moved=True))
    page.tap(page.card("Cheap"))
    marked = ["doomed" in page.card(name).attrs["class"] for name in ("Fodder", "Spare")]
    assert marked == [True, False]


def test_an_enlarged_constellation_gives_its_slots_in_words():
    heron = constellation("star > whisper > coin + ink", name="Heron")
    page = Device.at(solo(hand=[heron]))
    order = "star, then whisper, then coin and ink in any order"
    assert order in page.tap(page.card(heron)).panel


def test_there_is_no_forecast_in_the_middle_of_the_investigators_turn():
    sleuth = pi({"ink": 12, "coin": 11}, tentacles=4)
    table = solo(hand=["Blotted Notes"], investigator=sleuth, moved=True, edition=1).end_turn()
    assert table.prompt == "discard"
    assert "wins it the game" not in Device.at(table, "show investigator").panel


def test_the_warning_of_a_loss_comes_before_any_other_prompt():
    table = solo(pool={"ink": 13}, investigator=pi({"coin": 12}, tentacles=7), moved=True)
    assert "the Investigator wins" in Device.at(table).prompt


def test_a_proposal_doesnt_tell_what_lies_beyond_a_reveal():
    def offered(top):
        omen = hallucination("gain 1 ink; draw and match", name="Omen")
        sky = [constellation()]
        table = solo(hand=[omen], constellations=sky, deck_top=[top], moved=True)
        return Device.at(table.play("Omen")).panel

    assert offered("Weeping Chalice") == offered("Open the Ninth Eye")


def test_forbidden_knowledge_shows_the_sum_and_is_offered_before_the_turn_ends():
    hand = [scripture(name="A"), scripture(name="B")]
    table = solo(hand=hand, in_play=[scripture("discount 2 ink")], pool={"ink": 9}, moved=True)
    page = Device.at(table).tap("End turn")
    assert "9 ink + 2 from scriptures + 2 cards" in page.panel
    page.tap("Forbidden Knowledge of ink 9 ink").tap("Take it")
    assert page.game.state.players[0].tentacles == 1  # First Contact comes before the second
    assert "First Contact" in page.panel


def test_discarding_down_is_one_proposal():
    hand = [hallucination(cost="9 stars", name=f"Card {n}") for n in range(10)]
    page = Device.at(solo(hand=hand, moved=True)).tap("End turn")
    page.tap(page["confirm"]).wait()
    assert len(page.game.state.players[0].hand) == 8
    assert page.game.state.round == 2


def test_nobody_loses_without_seeing_it_coming():
    page = Device.at(solo(investigator=pi({"ink": 12}, tentacles=6), moved=True))
    assert "the Investigator wins" in page.prompt
    assert "That wins it the game" in page.tap("End turn").panel
    assert page.game.result is None


def test_the_investigators_turn_is_shown_step_by_step():
    page = Device.at(
        solo(
            investigator=pi({"coin": 12}, behaviours=["Dusting for Prints"]), moved=True, edition=1
        )
    )
    page.tap("End turn").tap(page["confirm"])
    assert page[f"pile-{COIN}"].text == "13"
    assert not page.having("data-play")
    assert page.wait() == [
        "Investigator Gained 1 ink, 1 coin and 1 whisper from the row.",
        "Investigator Spent 13 coins on Forbidden Knowledge: 2 tentacles!",
        "Investigator Gained 2 ink by its behaviour card.",
        "Investigator Makes every player discard 1 card.",
        "Investigator Now watches the ink tiles.",
    ]
    assert page[f"pile-{COIN}"].text == "0"


def test_another_seats_turn_can_be_skipped():
    page = Device.at(solo(moved=True)).tap("End turn").tap("Skip")
    assert page.pause is None
    assert page.prompt.startswith("Investigator: +1 ink, 1 coin and 1 whisper")
    assert [page[f"pile-{n}"].text for n in (WHISPER, STAR)] == ["1", "0"]


def test_the_prompt_and_the_log_say_where_in_a_chain_the_player_is():
    table = solo(hand=["Blotted Notes"], pool=PLENTY, moved=True)
    page = Device.at(table.play("Blotted Notes").pay())
    assert page.prompt.startswith("Submerge: Move 1 of 2")
    assert page.tap(tile(page, "gain 3 ink")).prompt.startswith("Submerge: Move 2 of 2")
    assert "Moved to the “3 ink” tile. (Blotted Notes)" in page["journal"].text


def test_one_undo_takes_back_a_card_with_its_payment_even_after_a_reload():
    page = Device.at(solo(hand=[TRINKET], pool={"ink": 4}, moved=True))
    page.tap(page.card("Trinket")).tap("Play")
    page = page.reload().tap("Undo")
    assert pool(page) == [4, 0, 0, 0]
    assert page.card("Trinket")
