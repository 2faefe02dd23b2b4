"""Each rule and ruling of Cosmic Colors."""

from collections import Counter

import pytest

from inkytable import GameError, new_game
from inkytable.cosmic_colors.cards import WILD
from tests.support.cosmic_colors import Sky, cards

RIVAL = "b1 c1"


@pytest.mark.parametrize(("players", "hand", "pile", "short"), [(2, 10, 55, 28), (4, 7, 47, 24)])
def test_the_deal(players, hand, pile, short):
    state = new_game("cosmic_colors", players).state
    assert (len(state.grid), set(map(len, state.hands)), len(state.pile)) == (25, {hand}, pile)
    assert Counter(sum(state.hands, (*state.grid, *state.pile))) == dict.fromkeys(range(25), 4)
    assert len(new_game("cosmic_colors", players, short=True).state.pile) == short
    wild = new_game("cosmic_colors", players, wilds=True).state.hands
    assert {(each.count(WILD), len(each)) for each in wild} == {(4 // players, hand + 4 // players)}


@pytest.mark.parametrize(
    "options", [{"players": 3}, {"players": 5}, {"junior": True, "wilds": True}, {"short": "yes"}]
)
def test_a_set_up_that_cannot_be_played_is_refused(options):
    with pytest.raises(GameError):
        new_game("cosmic_colors", **options)


def test_the_seat_after_the_chooser_starts_and_teammates_sit_across():
    game = new_game("cosmic_colors", 4)
    assert game.to_move == 3
    game.apply(next(each for each in game.actions() if "Shapes" in str(each)))
    assert (game.to_move, game.view(0)["sides"]) == (0, [1, 0, 1, 0])


def test_a_player_with_cards_must_play_one():
    assert all(each.startswith("place") for each in Sky("a1", RIVAL).offered)


@pytest.mark.parametrize(
    ("side", "fits", "other"), [("Shapes", "a2", "b1"), ("Colors", "b1", "a2")]
)
def test_played_cards_share_the_sides_attribute(side, fits, other):
    sky = Sky("a1 a2 b1", RIVAL, side=side).lay(A1="a1")
    with pytest.raises(GameError):
        sky.lay(B1=other)
    assert sky.lay(B1=fits).state.played == 0b11


@pytest.mark.parametrize(
    "where", ["A1", "B2", "C1", "E1"], ids=["same", "diagonal", "through", "edge"]
)
def test_played_cards_touch_each_other_directly(where):
    with pytest.raises(GameError):
        Sky("a1 a2", RIVAL, B1="a3").lay(A1="a1").lay(**{where: "a2"})


@pytest.mark.parametrize(("count", "points"), [(1, 1 + 3), (2, 2 + 1), (3, 3), (5, 5)])
def test_one_card_earns_three_more_and_two_cards_one(count, points):
    laid = dict.fromkeys(("A1", "B1", "C1", "D1", "E1")[:count], "a1")
    assert Sky("a1 " * 5, RIVAL).score(**laid) == points


def test_the_whole_joined_region_scores_but_no_diagonal_and_nothing_round_an_edge():
    sky = Sky("a1", RIVAL, D2="a2", C2="a3", C3="a4", B4="a5", A3="a1")
    assert sky.score(E2="a1") == 4 + 3


def test_up_to_two_are_discarded_and_the_hand_is_filled():
    sky = Sky("a1 b1 b2 b3", RIVAL).lay(A1="a1").do("score", "discard", "discard")
    assert (sky.game.to_move, len(sky.state.hands[0]), len(sky.state.discards)) == (1, 10, 2)


def test_with_two_players_there_is_no_swap():
    assert not any("swap" in each for each in Sky("a1 b1", RIVAL).lay(A1="a1").do("score").offered)


@pytest.mark.parametrize(("first", "barred"), [("swap", "discard"), ("discard", "swap")])
def test_a_team_swaps_or_discards_but_not_both(first, barred):
    sky = Sky("a1 b1 b2", RIVAL, "c3 c4", RIVAL).lay(A1="a1").do("score", first)
    assert not any(barred in each for each in sky.offered)


def test_a_swap_is_one_for_one_and_at_most_twice():
    sky = (
        Sky("a1 b1 b2", RIVAL, "c3 c4", RIVAL, pile="")
        .lay(A1="a1")
        .do("score", "swap", "yellow moon for the teammate's blue")
    )
    assert (sky.state.hands[0], sky.state.hands[2], sky.game.to_move) == (
        cards("c3 c4"),
        cards("b1 b2"),
        1,
    )


def test_an_empty_hand_ends_nothing_while_there_is_a_pile_which_is_never_refilled():
    sky = Sky("a1 a2", RIVAL, pile="e1").lay(A1="a1").do("score", "discard")
    assert (sky.game.result, sky.state.hands[0], sky.state.pile) == (None, cards("e1"), ())


def test_the_game_ends_after_scoring_or_after_discarding():
    assert Sky("a1", RIVAL, pile="").lay(A1="a1").do("score").game.result.winners == (0,)
    sky = Sky("a1 b1", RIVAL, pile="", totals=(0, 9)).lay(A1="a1").do("score")
    assert sky.game.result is None
    assert sky.do("discard").game.result.winners == (1,)


def test_a_tie_goes_to_the_side_that_still_holds_cards_even_a_wild():
    assert Sky("a1", "*", pile="", totals=(0, 4)).lay(A1="a1").do("score").game.result.winners == (
        1,
    )


def test_a_team_plays_on_while_one_of_it_has_cards_and_the_other_passes():
    sky = Sky("a1", "", "a2", RIVAL, pile="").lay(A1="a1").do("score")
    assert sky.game.to_move == 2
    assert sky.lay(A1="a2").do("score").game.result.winners == (0, 2)


def test_a_wild_is_extra_to_the_hand_and_is_neither_discarded_nor_swapped():
    sky = Sky("a1 b1 *", RIVAL, "c1 *", RIVAL).lay(A1="a1").do("score")
    assert not any("wild" in each for each in sky.offered)
    assert len(sky.do("end").state.hands[0]) == 7 + 1


def test_a_wild_on_the_table_matches_for_both_sides_until_it_is_covered():
    sky = Sky("a1 *", "b1 c1 d2")
    assert sky.score(A1="a1", B1="*") == 2 + 1
    assert sky.score(C1="b1") == 3 + 3
    assert Sky("a1", RIVAL, B1="*", A1="a2").score(B1="a1") == 2 + 3


def test_wilds_alone_name_their_attribute():
    assert [Sky("*", RIVAL).score(name, B1="*") for name in ("moon", "star")] == [3 + 3, 1 + 3]


def test_hands_are_open_and_the_other_total_is_secret_until_the_end():
    sky = Sky("a1", RIVAL, pile="", totals=(5, 7))
    assert (sky.game.view(0)["hands"][1], sky.game.view(0)["totals"]) == (
        [*cards(RIVAL)],
        [5, None],
    )
    assert sky.lay(A1="a1").do("score").game.view(0)["totals"] == [9, 7]


def junior(players, *piles):
    game = new_game("cosmic_colors", players, 1, junior=True)
    game.state.piles = list(map(cards, piles))
    game.state.legal = game.state.offer()
    return game


def take(game, pile, by):
    game.apply(next(each for each in game.actions() if f"pile {pile} by its {by}" in str(each)))
    return game


def test_jr_has_nine_piles_of_11_or_12_and_shows_only_their_tops():
    view = new_game("cosmic_colors", 3, junior=True).view(0)
    assert (sorted(view["heights"]), len(view["tops"])) == ([11] * 8 + [12], 9)


@pytest.mark.parametrize(("by", "count"), [("shape", 3), ("colour", 2)])
def test_in_jr_top_cards_join_diagonally_too(by, count):
    tops = "a1 b1 c3 d4 a2 e5 b2 c4 a3"
    game = junior(2, *(f"a1 a1 {top}" for top in tops.split()))
    assert take(game, 1, by).view(0)["totals"] == [count, 0]


def test_in_jr_an_empty_pile_joins_nothing():
    game = junior(2, "a1 a1", "", "a1 a1", *["b2 b2"] * 6)
    assert take(game, 1, "shape").view(0)["totals"] == [1, 0]


def test_in_jr_the_round_is_finished_once_two_piles_are_gone_and_a_tie_is_shared():
    game = take(
        junior(3, "a1", "a2", "c3 c3", "d4 d4", "e5 e5", "c4 c4", *["b1 b1"] * 3), 1, "shape"
    )
    assert take(game, 3, "shape").result is None
    assert take(game, 5, "colour").result.winners == (0, 1)


def test_in_jr_a_player_with_no_pile_left_passes():
    assert take(junior(3, *["a1"] * 9), 1, "shape").result.winners == (0,)
