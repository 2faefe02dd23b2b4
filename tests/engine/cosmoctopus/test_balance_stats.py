"""What a game adds to the balance figures."""

from inkytable import bot, new_game
from inkytable.cosmoctopus.balance_stats import balance_stats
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
