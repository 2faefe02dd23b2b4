"""What a game adds to the balance figures."""

import pytest

from inkytable import bot, new_game
from inkytable.core.protocol import Event, Setup
from inkytable.cosmoctopus import strategies
from inkytable.cosmoctopus.balance_stats import balance_stats, designs, leader
from inkytable.cosmoctopus.terms import INVESTIGATOR
from tests.support.cosmoctopus.table import constellation, hallucination, relic, rivals


def test_a_winners_tentacles_are_counted_by_where_they_came_from():
    vision = hallucination("gain 1 tentacle", name="Vision")
    sign = constellation("ink > ink + ink + ink", "gain 1 tentacle", name="Sign")
    table = rivals(hand=[vision], constellations={sign: 1}, pool={"coin": 13}, tentacles=4)
    dealt = table.state.copy()
    table.learn("coin").pay().move_to("gain 3 ink").place("Sign", 2, 3, 4).play("Vision")
    assert balance_stats(dealt, table.state.events, table.result.winners).sources == {
        "Forbidden Knowledge": 2,
        "constellations": 1,
        "other cards": 1,
    }
    assert balance_stats(dealt, table.state.events, (1,)).sources.total() == 0


def test_a_card_spent_or_played_from_the_row_is_not_played_of_the_times_held():
    dance = hallucination("free relic from row", cost="1 any", name="Dance")
    spent, shown = relic("boost ink 1", name="Spent"), relic("boost coin 1", name="Shown")
    table = rivals(hand=[dance, spent], row=[shown], moved=True)
    dealt = table.state.copy()
    table.play("Dance").pay("Spent").play("Shown")
    found = balance_stats(dealt, table.state.events, (0,))
    assert +found.held == found.dealt == found.dealt_and_won == {"Dance": 1, "Spent": 1}
    assert +found.played == {"Dance": 1}


def test_a_drafted_hand_is_an_opening_hand():
    game = new_game("cosmoctopus", 3, seed=1, hands="draft")
    dealt = game.state.copy()
    while game.state.turn == 0:
        game.apply(bot("random", 1).choose(game))
    found = balance_stats(dealt, game.state.events, (2,))
    assert found.dealt.total() == found.held.total() == 15
    assert set(found.dealt_and_won) == {dealt.cards[c].name for c in game.state.players[2].hand}


def test_a_turn_plays_a_card_if_its_own_player_plays_one_paid_or_free():
    turns = [
        [Event("turn", 0), Event("play", 0, 1), Event("play", 0, 2)],
        [Event("turn", 1), Event("play_free", 0, 3)],  # by a donated bonus
        [Event("turn", INVESTIGATOR)],
        [Event("turn", 0), Event("play_free", 0, 4), Event("finish", 0)],
        [Event("turn", 0)],  # with nothing left to play
    ]
    events = [event for turn in turns for event in turn]
    found = balance_stats(rivals().state, events, ())
    assert found.turns == {"play a card": 2, "play no card": 1}


@pytest.mark.parametrize(
    ("costs", "led_by"),
    [
        ({"many": [1, 1, 1, 1], "dear": [9, 9, 9]}, "many"),
        ({"cheap": [1, 1, 1], "dear": [1, 1, 2]}, "dear"),
        ({"one": [1, 2, 3], "other": [2, 2, 2]}, "none"),
        ({"few": [9, 9]}, "none"),
        ({}, "none"),
    ],
)
def test_a_win_is_led_by_the_most_cards_and_then_by_their_cost(costs, led_by):
    assert leader(costs) == led_by


def test_only_the_winners_plays_count_towards_a_strategy():
    dealt, name = new_game("cosmoctopus", 2, seed=1).state, strategies.STRATEGIES[0]
    cards = [n for n, card in enumerate(dealt.cards) if strategies.strategy_of(card) == name]
    events = [
        Event(kind, 0, n) for kind, n in zip(("play", "play", "play_free"), cards, strict=False)
    ]
    assert +balance_stats(dealt, events, (0,)).strategies == {name: 1}
    assert +balance_stats(dealt, events, (1,)).strategies == {"none": 1}


def test_cards_that_differ_only_in_details_are_one_design():
    cards = """name,type,cost,slots,effect,art
A,hallucination,1 ink,,gain 2 coins; move to 3 stars; free relic from row,
B,hallucination,5 any,,free scripture from row; gain 1 any; gain 1 ink; move to 1 ink,
C,relic,1 ink,,gain 2 coins; move to 3 stars; free relic from row,
D,relic,1 ink,,each tentacle: gain 2 coins; move to 3 stars; free relic from row,
E,relic,first contact,,draw 1,
"""
    assert list(designs(Setup(1, {}, {"cards": cards})).values()) == [2, 1, 1]
    assert len(designs(new_game("cosmoctopus", edition=1).setup)) == 29
