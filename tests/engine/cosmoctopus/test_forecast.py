"""What a view says the Investigator will do if the turn ends now."""

import pytest

from inkytable import bot, new_game
from tests.support.cosmoctopus.edition1 import solo
from tests.support.cosmoctopus.sheet import REVELATIONS
from tests.support.cosmoctopus.table import Table, constellation, pi, relic

NAMES = [row["name"] for row in REVELATIONS]
ROW = [relic(), relic(), constellation()]
MOVES_ITS_PILES = ("study", "income", "collect", "seize", "deduce")


def forecast(table):
    return table.view["investigator"]["forecast"]


def foreseen(**given):
    return forecast(solo(investigator=pi(**given), row=ROW))


def test_a_quiet_turn_is_forecast_as_its_income():
    quiet = foreseen()
    assert (quiet["income"], quiet["tentacles"], quiet["wins"]) == ([0, 2, 0, 1], 0, False)


def test_a_chain_of_thresholds_is_forecast():
    # The row makes 13 coins, whose Knowledge gives 2 ink, which makes 8.
    assert foreseen(piles={"coin": 11, "ink": 6}, knowledge=["ink"])["tentacles"] == 3


@pytest.mark.parametrize(("coins", "wins"), [(10, False), (11, True)])
def test_a_loss_is_seen_coming(coins, wins):
    assert foreseen(piles={"coin": coins}, tentacles=6)["wins"] == wins


def test_a_forecast_changes_nothing():
    investigator = pi(piles={"coin": 21}, behaviour="Reading the Margins")
    table = solo(investigator=investigator, pool={"ink": 4}, row=ROW)
    before = table.game.save(), table.game.event_count
    assert forecast(table)["tentacles"] == 3
    assert (table.game.save(), table.game.event_count) == before


def test_a_hidden_revelation_is_not_given_away_in_the_turn_that_it_would_turn_over():
    given = {"piles": {"coin": 18}, "tentacles": 4}
    first, *others = (foreseen(revelation=name, **given) for name in NAMES)
    assert others == [first, first]


def test_a_known_revelation_is_forecast():
    cheap = {"piles": {"coin": 18}, "revelation": "The Pieces Fall into Place"}
    assert foreseen(**cheap, tentacles=3, chosen=True)["tentacles"] == 3
    assert foreseen(revelation="No Sleep Until It Is Solved", tentacles=5)["income"] == [0, 2, 0, 2]


@pytest.mark.parametrize("players", [1, 3])
@pytest.mark.parametrize("revelation", [*NAMES, None])
def test_the_forecast_is_what_then_happens(players, revelation):
    losses_foreseen = 0
    for seed in range(6):
        game = new_game("cosmoctopus", players, seed, investigator="naive", revelation=revelation)
        table, chooser = Table(game), bot("random", seed)
        while game.result is None:
            action = chooser.choose(game)
            if action.verb != "end" or game.to_move != players - 1:
                game.apply(action)
                continue
            told, before, since = forecast(table), table.investigator.tentacles, game.event_count
            table.end_turn().pay()
            events = game.events(0, since)
            if revelation is None and any(event.kind == "revelation" for event in events):
                continue
            happened = [list(event) for event in events if event.kind in MOVES_ITS_PILES]
            assert happened == [event for event in told["events"] if event[0] in MOVES_ITS_PILES]
            assert table.investigator.tentacles == before + told["tentacles"]
            assert (game.result is not None) == told["wins"]
            losses_foreseen += told["wins"]
    assert losses_foreseen
