"""What playing a card sets off: its effects, Submerge, extra plays and free plays."""

import pytest

from tests.support.cosmoctopus.table import constellation, hallucination, relic, rivals, scripture

SUBMERGING = [
    "Atlas of the Branching Paths",
    "Blotted Notes",
    "Ringbound Tome of Riddles",
    "Story of the Salt-Scarred Shipwreck",
]
FREE_FROM_THE_ROW = {
    "Dance of the Inky Flames": scripture,
    "Obey the Smiling Eclipse": relic,
    "Trapped in a Timeless Existence": hallucination,
    "Float Upon the Ephemeral River": constellation,
}
RICH = {"ink": 8, "coin": 8, "whisper": 8, "star": 8}
DIVE = scripture("submerge")


def playing(card, hand=(), **given):
    return rivals(hand=[card, *hand], moved=True, **given).play(card)


@pytest.mark.parametrize("card", [scripture(), relic()])
def test_scriptures_and_relics_stay_in_play(card):
    table = playing(card).end_turn()
    assert (table.in_play, table.hand, table.discard_pile) == ([card], [], [])


def test_a_relic_that_draws_does_so_once_and_its_lasting_effect_goes_on():
    card = relic("boost ink 2; draw 1")
    table = playing(card, deck_top=[scripture()]).end_turn().move_to("gain 3 coins").end_turn()
    table.move_to("gain 3 stars").end_turn().move_to("gain 3 coins").end_turn()
    table.move_to("gain 3 ink").pay("star")
    assert (table.hand, table.pool["ink"]) == ([scripture()], 5)


def test_a_hallucination_resolves_at_once_and_is_discarded():
    card = hallucination("gain 8 coins; play again")
    table = playing(card, hand=[relic(cost="8 coins")])
    assert (table.pool, table.discard_pile, table.in_play) == ({"coin": 8}, [card], [])
    assert table.offered("play") == [relic(cost="8 coins")]


def test_a_hallucination_cannot_take_itself_back():
    card = hallucination("take from discard")
    table = playing(card)
    assert (table.hand, table.discard_pile) == ([], [card])


def test_cards_spent_on_a_hallucination_are_there_to_be_taken_back():
    table = playing(hallucination("take from discard", cost="1 any"), hand=[relic()]).pay(relic())
    assert table.hand == [relic()]


def test_effects_resolve_in_the_order_written():
    assert "gain 1 ink" in playing(hallucination("gain 1 coin; move")).offered()
    assert "gain 1 ink" not in playing(hallucination("move; gain 1 coin")).offered()


def test_an_impossible_effect_is_skipped_and_the_rest_resolve():
    table = playing(hallucination("take from discard; free relic from hand; gain 2 ink"))
    assert (table.pool, table.prompt) == ({"ink": 2}, "play_step")


def test_play_again_adds_one_play_that_must_be_paid_for():
    hand = [relic(cost="1 ink"), relic(), relic(cost="5 stars")]
    table = playing(hallucination("play again"), hand=hand, pool={"ink": 1})
    assert table.offered("play") == hand[:2]
    assert (table.play(hand[0]).pay("ink").pool, table.offered()) == ({}, ["end"])


def test_extra_plays_chain():
    again = hallucination("play again")
    assert playing(again, hand=[again, relic()]).play(again).play(relic()).in_play == [relic()]


def test_an_extra_play_may_be_declined_and_is_not_kept_for_later():
    table = playing(hallucination("play again"), hand=[relic(), scripture()]).end_turn()
    table.move_to("gain 3 ink").end_turn()
    assert table.move_to("gain 3 stars").play(relic()).offered() == ["end"]


def test_a_free_play_from_the_hand_costs_nothing_and_is_of_the_named_type():
    dear = relic(cost="9 ink + 9 any")
    table = playing(
        hallucination("free relic from hand"), hand=[scripture(), dear], pool={"ink": 1}
    )
    assert table.offered("play") == [dear]
    assert (table.play(dear).in_play, table.pool) == ([dear], {"ink": 1})


def test_a_free_play_sets_off_all_that_the_card_does():
    card = relic("gain 2 ink; play again")
    table = playing(hallucination("free relic from hand"), hand=[card, scripture()]).play(card)
    assert (table.pool, table.offered("play")) == ({"ink": 2}, [scripture()])


def test_a_free_play_does_not_use_up_the_turns_play():
    stars = constellation("ink > ink > ink > ink", "free relic from hand")
    table = rivals(constellations={stars: 3}, hand=[relic(), scripture()])
    table.move_to("gain 3 ink").place(stars, 4).play(relic()).play(scripture())
    assert table.in_play == [relic(), scripture()]


@pytest.mark.parametrize("source", ["hand", "row"])
def test_a_free_play_may_be_declined(source):
    table = playing(hallucination(f"free relic from {source}"), hand=[relic()]).decline()
    assert (table.in_play, table.hand, table.offered()) == ([], [relic()], ["end"])


@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize(("name", "kind"), FREE_FROM_THE_ROW.items())
def test_a_free_play_from_the_row_takes_its_type_from_any_place(name, kind, place):
    prize, refill = kind(cost="20 any", name="Prize"), relic(name="Refill")
    row = [relic() if kind is scripture else scripture()] * 3
    row[place] = prize
    table = playing(name, row=row, deck_top=[refill], pool=RICH).pay()
    paid = table.pool
    assert table.offered("play") == [prize]
    table.play(prize)
    assert prize in [*table.in_play, *table.constellations, *table.discard_pile]
    assert (table.pool, table.row[place]) == (paid, refill)


def test_the_row_refills_before_a_card_played_from_it_resolves():
    grab, refill = relic("take from row"), scripture(name="Refill")
    table = playing(hallucination("free relic from row"), row=[grab], deck_top=[refill])
    assert refill in table.play(grab).offered("take")


@pytest.mark.parametrize("name", SUBMERGING)
def test_submerge_moves_once_for_each_scripture_and_relic_that_it_discards(name):
    table = playing(name, row=[scripture(), hallucination(), relic()], pool=RICH).pay()
    before = sum(table.pool.values())
    assert table.discard_pile == [scripture(), relic()]
    table.move_to("gain 3 ink").move_to("gain 3 stars")
    assert (sum(table.pool.values()), table.prompt) == (before + 6, "play_step")
    assert (table.in_play, table.row[1]) == ([name], hallucination())


def test_submerge_does_nothing_without_a_scripture_or_relic_in_the_row():
    row = [hallucination(), constellation(), hallucination()]
    table = playing(DIVE, row=row)
    assert (table.row, table.prompt) == (row, "play_step")


def test_submerge_ignores_the_cards_that_refill_the_row():
    table = playing(DIVE, row=[relic(), hallucination(), constellation()], deck_top=[scripture()])
    assert (table.move_to("gain 3 ink").row[0], table.prompt) == (scripture(), "play_step")


def test_submerge_moves_cannot_be_declined():
    table = playing(DIVE, row=[relic()] * 3)
    for tile in ("gain 3 ink", "gain 3 stars", "gain 3 coins"):
        assert table.offered() == table.offered("move")
        table.move_to(tile)
    assert table.prompt == "play_step"


def test_submerge_happens_only_when_the_card_is_played():
    table = rivals(in_play=[DIVE], hand=[scripture()], row=[relic()] * 3)
    table.move_to("gain 3 ink").play(scripture())
    assert (table.row, table.prompt) == ([relic()] * 3, "play_step")
