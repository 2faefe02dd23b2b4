"""Each rule and ruling of the Grand Octopus."""

import pytest

from inkytable import GameError, new_game
from inkytable.grand_octopus.terms import MOST_TURNS, REACH
from tests.support.grand_octopus import OUT, Night

APART = ((2, 6), (3, 6), (4, 6))


@pytest.mark.parametrize("players", [3, 4, 5])
def test_power_and_components_follow_the_number_of_players(players):
    state = new_game("grand_octopus", players).state
    assert (state.power, state.supply) == ([players + 1] * players, [players - 1] * 7)
    assert state.cultists == [0] * players


@pytest.mark.parametrize(
    "options",
    [
        {"players": 2},
        {"players": 6},
        {"exterior": "mars"},
        {"quick": 1},
        {"quick": True, "exterior": "moon"},
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused(options):
    with pytest.raises(GameError):
        new_game("grand_octopus", **options)


def test_the_stairs_are_a_ring_with_the_library_joined_to_all_but_the_garden():
    near = {room + 1: [each + 1 for each in REACH[room] if each != room] for room in range(6)}
    assert near == {
        1: [2, 3, 4, 5],
        2: [1, 3, 6],
        3: [1, 2, 4],
        4: [1, 3, 5],
        5: [1, 4, 6],
        6: [2, 5],
    }


def test_a_cultist_stays_or_takes_a_stair_and_the_offspring_goes_anywhere_else():
    assert len(Night(at=[6, 1, 1]).offered) == 3 * 5 + 1
    for clock in ((3, 1), (2, 2)):
        with pytest.raises(GameError):
            Night(at=[6, 1, 1]).set(clock)


def test_nothing_shows_until_every_clock_is_set():
    one, other = Night().set((2, 6), (3, 6)), Night().set((5, 1), OUT)
    assert (one.game.view(2), one.game.events(2)) == (other.game.view(2), other.game.events(2))
    assert not one.game.can_undo


def test_a_cult_alone_may_gather_or_not_and_offspring_then_leave():
    night = Night().set(*APART).do("gather", "pass", "gather")
    assert [night.held(seat) for seat in range(3)] == [[2], [], [4]]
    assert (night.at, night.state.offspring, night.state.supply[1]) == ([2, 3, 4], [-1] * 3, 1)


def test_a_cult_takes_no_second_of_a_kind_and_none_from_an_empty_room():
    night = Night(held=[[2, 4], [3, 4], []]).set(*APART)
    assert (night.state.turn, night.held(2)) == (2, [])


def test_conflicts_go_by_location_number():
    night = Night().set((4, 6), OUT, (1, 6))
    assert [night.game.to_move, night.do("pass").game.to_move, night.do("pass").game.to_move] == [
        2,
        0,
        1,
    ]


def test_any_number_of_offspring_cost_each_cult_there_one_power():
    night = Night(4).set((2, 6), (2, 6), (3, 2), (3, 2))
    assert (night.power[:2], night.held(0)) == ([4, 4], [])


@pytest.mark.parametrize(
    ("votes", "power", "held"),
    [
        (("nothing", "nothing"), [4, 4], []),
        (("seat 1", "seat 1", "gather"), [4, 4], [2]),
        (("fight", "fight"), [3, 3], []),
        (("seat 1", "nothing"), [3, 3], []),
    ],
)
def test_only_a_unanimous_vote_is_carried_out_whatever_was_proposed(votes, power, held):
    night = Night().set((2, 6), (2, 6), (4, 6)).do("seat 0", "seat 0", *votes)
    assert (night.power[:2], night.held(1)) == (power, held)


def test_proposals_are_open_and_votes_secret():
    one, other = (
        Night().set((2, 6), (2, 6), (4, 6)).do("fight", "nothing", vote)
        for vote in ("fight", "seat 0")
    )
    assert one.game.view(1) == other.game.view(1)
    assert one.game.view(1)["cults"][0]["proposal"] != one.game.view(1)["cults"][1]["proposal"]


def test_the_first_to_propose_moves_on_each_turn():
    night, first = Night(), []
    for _turn in range(4):
        first.append(night.set(*[(1, 6)] * 3).game.to_move)
        night.agree("nothing", 3)
    assert first == [0, 1, 2, 0]


def test_an_eliminated_cult_leaves_with_its_components_but_its_offspring_fights_on():
    night = Night(power=[1, 4, 4], held=[[5], [], []]).set((2, 4), (3, 2), (4, 6)).do("pass")
    assert (night.power, night.held(0), night.state.supply[4]) == ([0, 4, 3], [], 1)
    assert night.state.waiting == (1, 2)


@pytest.mark.parametrize(("last", "winners"), [(2, (2,)), (1, ())])
def test_the_last_cult_standing_wins_if_there_is_one(last, winners):
    assert Night(power=[1, 1, last]).set((2, 3), (3, 4), (4, 2)).game.result.winners == winners


def test_a_fourth_component_wins_at_the_end_of_the_turn():
    night = Night(held=[[1, 5, 6], [], []]).set(*APART).do("gather")
    assert night.game.result is None
    assert night.do("pass", "pass").game.result == ((0,), "ritual")


@pytest.mark.parametrize(
    ("held", "power", "winners"),
    [
        ([[4, 5, 6], [1, 6, 7]], [4, 1], (1,)),
        ([[1, 6, 7], [1, 4, 5]], [1, 4], (0,)),
        ([[1, 3, 6], [1, 2, 5]], [4, 1], (1,)),
        ([[1, 3, 7], [1, 2, 7]], [2, 3], (1,)),
        ([[1, 3, 7], [1, 2, 7]], [3, 3], ()),
    ],
    ids=["grimoire", "idol", "star chart", "power", "nobody"],
)
def test_cults_that_finish_together_compare_components_and_then_power(held, power, winners):
    night = Night(held=held, power=[*power, 4]).set(*APART).do("gather", "gather", "pass")
    assert night.game.result.winners == winners


def test_outside_there_is_a_key_no_offspring_and_a_way_back_to_any_room():
    night = Night().set(OUT, (3, 6), (4, 6))
    assert night.state.offspring[0] == -1
    assert night.do("pass", "pass", "gather").held(0) == [7]
    assert len(night.offered) == 6 * 5 + 1


def test_the_quick_game_has_no_outside_and_needs_three():
    night = Night(held=[[1, 5]], quick=True)
    assert not any("both" in each for each in night.offered)
    assert night.set(*APART).do("gather", "pass", "pass").game.result.winners == (0,)


def test_a_clock_error_costs_power_and_takes_the_cultist_out_of_that_turn():
    night = Night(clock_errors=True).set((6, 3), (1, 5), (3, 5)).do("gather")
    assert (night.at, night.power, night.held(1)) == ([1, 1, 3], [3, 4, 3], [1])


def test_a_confused_cultist_suffers_no_more_even_from_its_own_offspring():
    assert Night(clock_errors=True).set((6, 1), (2, 1), (3, 1)).power[0] == 3


def test_in_the_quick_game_both_hands_on_one_number_is_an_error_for_both_pawns():
    night = Night(quick=True, clock_errors=True).set(OUT, (3, 6), (4, 6))
    assert (night.at[0], night.power[0], night.state.offspring[0]) == (1, 3, -1)


def outside(exterior, **given):
    """Seat 0 is alone there, and it is the last location left."""
    return Night(exterior=exterior, **given).set(OUT, (3, 4), (4, 3))


@pytest.mark.parametrize(
    ("before", "action", "after"), [(4, "pass", 5), (4, "gather", 4), (7, "pass", 7)]
)
def test_dreams_give_power_in_place_of_a_key(before, action, after):
    assert outside("dreams", power=[before, 4, 4]).do(action).power[0] == after


@pytest.mark.parametrize(
    ("outcome", "more", "power"),
    [("nothing", (), [5, 5]), ("fight", (), [3, 3]), ("seat 0", ("gather",), [4, 5])],
)
def test_every_dreamer_that_neither_fought_nor_gathered_gains(outcome, more, power):
    night = Night().set(OUT, OUT, (4, 3)).do("pass").agree(outcome).do(*more)
    assert night.power[:2] == power


def test_in_the_marsh_a_cult_gathers_and_then_may_swap_even_the_new_key():
    night = outside("marsh", held=[[1], [1, 2], []]).do("gather")
    assert night.offered == ["swap a silver key for seat 1's stone idol", "pass"]
    assert (night.do("swap").held(0), night.held(1)) == ([1, 2], [1, 7])


def test_face_down_an_impossible_swap_can_be_tried_and_is_spent():
    night = outside("marsh", held=[[1], [2], []], face_down=True).do("pass", "seat 1's skull")
    assert (night.held(0), night.held(1), night.state.turn) == ([1], [2], 2)


def test_the_moon_men_take_the_component_that_their_target_picks():
    night = outside("moon", held=[[], [1, 2], []])
    assert night.offered == ["gather the component", "sacrifice a cultist against seat 1", "pass"]
    assert night.do("sacrifice").game.to_move == 1
    assert (night.do("idol").held(1), night.power[0], night.state.supply[1]) == ([1], 3, 2)


def test_the_moon_men_serve_a_cult_that_has_a_key_but_not_one_on_its_last_power():
    assert "sacrifice" in outside("moon", held=[[7], [1], []]).offered[0]
    assert outside("moon", held=[[], [1], []], power=[1, 4, 4]).offered == [
        "gather the component",
        "pass",
    ]


def test_the_moon_men_can_take_a_fourth_component_away():
    night = Night(exterior="moon", held=[[], [1, 2, 5]]).set(OUT, (3, 4), (4, 6))
    assert night.do("gather", "sacrifice", "skull").game.result is None


def test_the_lost_city_takes_its_power_first():
    night = Night(exterior="lost-city", power=[1, 4, 4]).set(OUT, OUT, (4, 3)).do("pass", "gather")
    assert (night.power, night.held(1)) == ([0, 3, 4], [7])


def test_face_down_a_view_has_only_how_many_a_rival_holds():
    cults = Night(held=[[1], [2, 3]], face_down=True).game.view(0)["cults"]
    assert [(cult["components"], cult["count"]) for cult in cults] == [
        ([0], 1),
        (None, 2),
        (None, 0),
    ]


def test_a_game_that_stalls_is_stopped():
    night = Night()
    night.state.turn = MOST_TURNS
    assert night.set(*APART).do("pass", "pass", "pass").game.result == ((), "turn_cap")
