"""Layouts, realms of one's own, and the cosmic bridge."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inkytable import GameError, load, new_game
from inkytable.cosmoctopus import machine
from inkytable.cosmoctopus.realm.layouts import LAYOUTS
from inkytable.cosmoctopus.realm.tiles import Realm, mean_steps
from tests.support.cosmoctopus.table import Table, hallucination, solo, tile_index

SPOTS = [[x, 0] for x in range(6)] + [[5 - x, 1] for x in range(6)]


def snake(size=9, cut=(), **more):
    links = [[n, n + 1] for n in range(size - 1) if n not in cut]
    return {"spots": SPOTS[:size], "links": links, **more}


def dealt(seed=0, **options):
    return Table(new_game("cosmoctopus", seed=seed, **options))


@pytest.mark.parametrize(
    ("name", "neighbours", "sections"),
    [
        ("grid", {2: 4, 3: 4, 4: 1}, 1),
        ("infin-eight", {2: 8, 4: 1}, 1),
        ("naught", {2: 9}, 1),
        ("x", {1: 4, 2: 4, 4: 1}, 1),
        ("threeping", {1: 2, 2: 7}, 1),
        ("pentaglyph", {1: 4, 2: 1, 3: 2, 4: 2}, 1),
        ("split", {2: 10}, 2),
    ],
)
def test_a_named_layout_has_its_shape_and_no_tile_covers_another(name, neighbours, sections):
    layout = LAYOUTS[name]
    assert Counter(Counter(end for link in layout.links for end in link).values()) == neighbours
    assert len(set(layout.sections)) == sections
    for (x, y), (u, v) in combinations(layout.spots, 2):
        assert max(abs(x - u), abs(y - v)) > 0.99


def test_hardness_is_the_mean_number_of_steps_between_two_tiles():
    assert [mean_steps(LAYOUTS[name]) for name in ("grid", "naught")] == [2, 2.5]


@pytest.mark.parametrize("size", [9, 10, 11, 12])
def test_a_realm_has_every_basic_tile_and_special_ones_for_the_rest(size):
    tiles = dealt(layout=snake(size)).state.realm.tiles
    assert len(set(tiles)) == size
    assert set(range(8)) < set(tiles)


def test_tribute_follows_the_links():
    table = dealt(layout=snake())
    here = table.state.realm.tiles.index(table.state.position)
    tributes = [tile["tribute"] for tile in table.view["tiles"]]
    assert tributes == [max(0, abs(spot - here) - 1) for spot in range(9)]


def test_a_save_carries_its_realm():
    realm = snake(11, cut=[4], name="Eel")
    game = dealt(layout=realm).game
    realm["spots"] = []
    loaded = load(game.save())
    assert loaded.view(0) == game.view(0)
    assert loaded.setup.options["layout"]["name"] == "Eel"


@pytest.mark.parametrize(
    ("realm", "reason"),
    [
        (snake(8), "9 to 12 tiles, and this has 8"),
        ({"spots": [*SPOTS, [0, 2]], "links": []}, "this has 13"),
        (snake(cut=[0]), "column 1, row 1 has no link"),
        (snake(cut=[1, 4]), "3 sections"),
        (snake(links=[[0, 2]]), "touch"),
        (snake(links=[[0, 0]]), "touch"),
        (snake(links=[[0, 9]]), "isn't there"),
        (snake(spots=[SPOTS[0], *SPOTS[:8]]), "same spot"),
        (snake(spots=[[6, 0], *SPOTS[:8]]), "outside"),
        (snake(spots=[[0.5, 0]] * 9), "whole numbers"),
        (snake(links=[[0, 1]] * 10**6), "short lists"),
        (snake(name="x" * 201), "200 characters"),
        (snake(tiles=[]), "nothing else"),
    ],
)
def test_a_realm_that_cant_be_played_is_refused_with_the_reason(realm, reason):
    with pytest.raises(GameError, match=reason):
        dealt(layout=realm)


JUNK = st.recursive(st.none() | st.integers(-1, 9) | st.text(max_size=2), st.lists, max_leaves=20)


@pytest.mark.slow
@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.sampled_from(["spots", "links", "name"]), JUNK)
def test_any_realm_is_played_or_refused(key, junk):
    try:
        table = dealt(layout=snake() | {key: junk})
    except GameError:
        return
    assert table.offered("move")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_bridge_starts_on_a_random_pair_of_tiles_that_are_not_adjacent(layout):
    realms = [dealt(seed, layout=layout, bridge=True).state.realm for seed in range(20)]
    for realm in realms:
        one, other = realm.bridge
        assert Realm(realm.layout, realm.tiles).distances[one][other] > 1
        assert realm.distances[one][other] == 1
    assert len({tuple(map(realm.tiles.index, realm.bridge)) for realm in realms}) > 5


def test_each_end_stays_in_its_own_section():
    for seed in range(10):
        table = dealt(seed, layout="split")
        spot = table.state.realm.tiles.index
        assert sorted(spot(end) // 5 for end in table.state.realm.bridge) == [0, 1]
        lift = next(action for action in table.game.actions() if action.verb == "bridge")
        table.game.apply(lift)
        sections = [spot(action.target) // 5 for action in table.game.actions()]
        assert sections == [spot(lift.target) // 5] * 4


def bridged(**given):
    """The bridge joins two opposite corners."""
    table = solo(at="gain 1 ink", **given)
    realm = table.state.realm
    ends = tile_index("gain 1 ink"), tile_index("gain 1 star")
    table.state.realm = Realm(realm.layout, realm.tiles, ends)
    machine.ask_again(table.state)
    return table


def shift(table, end, to):
    for verb, tile in (("bridge", end), ("anchor", to)):
        wanted = verb, tile_index(tile)
        table.game.apply(next(a for a in table.game.actions() if (a.verb, a.target) == wanted))
    return table


def test_crossing_the_bridge_is_one_step():
    assert "gain 1 star" in bridged().offered("move")
    tributes = {tile["tile"]: tile["tribute"] for tile in bridged().view["tiles"]}
    assert tributes[tile_index("gain 3 coins")] == 1


def test_moving_an_end_costs_a_card_each_time_and_is_not_the_turns_play():
    cards = [hallucination(name=name) for name in "ABC"]
    table = shift(bridged(hand=cards), "gain 1 star", "gain 3 coins").pay("A")
    assert "gain 3 coin" in table.offered("move")
    assert "gain 1 star" not in table.offered("move")
    shift(table, "gain 3 coins", "gain 3 stars").pay("B").move_to("gain 3 stars")
    assert (table.discard_pile, table.offered("play")) == (["A", "B"], ["C"])


def test_an_end_must_go_to_a_new_tile_that_the_other_end_is_not_on():
    table = bridged(hand=["Blotted Notes"])
    table.game.apply(table.action("bridge"))
    tiles = {action.target for action in table.game.actions()}
    assert tiles == set(table.state.realm.tiles) - set(table.state.realm.bridge)


def test_the_bridge_moves_only_before_the_turns_own_move_and_only_for_a_card():
    assert not bridged().offered("bridge")
    stroll = hallucination("move")
    table = bridged(hand=[stroll, "Blotted Notes"]).move_to("gain 3 ink")
    assert not table.offered("bridge")
    assert not table.play(stroll).offered("bridge")


def test_a_cards_move_can_cross_the_bridge():
    stroll = hallucination("move")
    assert "gain 1 star" in bridged(hand=[stroll], moved=True).play(stroll).offered("move")
