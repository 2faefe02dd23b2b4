"""The card row, the deck and the discard pile."""

from tests.support.cosmoctopus.table import hallucination, relic, rivals

A, B, C, D, E, F = (relic(name=name) for name in "ABCDEF")


def after_playing(effect, **given):
    card = hallucination(effect, name="Vision")
    return rivals(hand=[card], moved=True, **given).play(card)


def test_a_gap_in_the_row_is_filled_at_once():
    table = after_playing("take from row; take from row", row=[A, B, C], deck_top=[D]).choose(B)
    assert table.offered() == [A, D, C]


def test_taking_the_whole_row_leaves_the_cards_that_refill_it():
    table = after_playing("take whole row", row=[A, B, C], deck_top=[D, E, F])
    assert (table.hand, table.row) == ([A, B, C], [D, E, F])


def test_nobody_draws_unless_a_tile_or_card_says_so():
    table = rivals()
    deck = table.deck
    table.move_to("gain 3 ink").end_turn().move_to("gain 3 stars").end_turn()
    assert (table.deck, table.hand, table[1].hand) == (deck, [], [])


def test_cards_are_drawn_from_the_top():
    assert after_playing("draw 2", deck_top=[A, B, C]).hand == [A, B]


def test_an_empty_deck_is_made_anew_from_the_discard_pile():
    table = after_playing("draw 2", deck=[A], discard=[B, C, D])
    assert table.hand[0] == A
    assert sorted(table.hand[1:] + table.deck) == [B, C, D]
    assert table.discard_pile == ["Vision"]


def test_the_new_deck_is_shuffled():
    tables = (after_playing("draw", deck=[], discard=[A, B, C], seed=seed) for seed in range(12))
    assert {table.hand[0] for table in tables} == {A, B, C}


def test_with_no_deck_and_no_discards_a_draw_gives_nothing():
    table = rivals(special="draw and match", deck=[]).move_to("draw and match")
    assert (table.hand, table.pool, table.prompt) == ([], {}, "play_step")


def test_gaps_in_the_row_wait_for_a_card_to_be_discarded():
    vision = hallucination()
    table = rivals(at="gain 3 ink", hand=[vision], row=[A, B, C], deck=[])
    assert table.move_to("gain 1 ink").choose(A).row == [B, C]
    assert table.play(vision).row == [vision, B, C]


def test_an_empty_row_gives_no_card_and_the_rest_of_the_bonus_stands():
    table = rivals(at="gain 3 ink", row=[], deck=[]).move_to("gain 1 ink")
    assert (table.hand, table.pool, table.prompt) == ([], {"ink": 1}, "play_step")


def test_any_card_of_the_discard_pile_can_be_taken():
    table = after_playing("take from discard", discard=[A, B, C])
    assert table.offered() == [A, B, C]
    assert (table.choose(A).hand, table.discard_pile) == ([A], [B, C, "Vision"])


def test_every_seat_sees_the_whole_discard_pile():
    table = rivals(players=3, discard=[A, B])
    assert [table.names(table.game.view(seat)["discard"]) for seat in range(3)] == [[A, B]] * 3
