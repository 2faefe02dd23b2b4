"""What Expert does that Hard doesn't, and that neither throws a last turn away."""

from itertools import count

import pytest

from inkytable import bot, new_game
from inkytable.core.protocol import finish
from inkytable.core.rng import Rng
from inkytable.cosmoctopus import machine
from inkytable.cosmoctopus.actions import END
from inkytable.cosmoctopus.bots import expert
from inkytable.cosmoctopus.terms import INK
from tests.support.cosmoctopus.games import at_round
from tests.support.cosmoctopus.table import Table, hallucination, pi, relic, scripture, solo
from tests.support.cosmoctopus.turns import finish_turn
from tools.analysis import last_turns
from tools.analysis.last_turns import MISSED_WIN, PICKED_LOSS, tally

STRONG = pytest.mark.parametrize("level", last_turns.LEVELS)


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 2])
def test_its_line_runs_through_the_replies_to_the_end_of_its_next_turn(players):
    game, rng = at_round(3, players=players), Rng(0)
    seat = game.to_move
    plan = finish(expert.plan(lambda: game.rules.resample(game.state, seat, Rng(rng.below(99)))))
    state, enders = plan.state.copy(), []
    for code in plan.line:
        enders += [state.active] * (code == END)
        game.rules.apply(state, code, None)
    assert enders == ([seat, seat] if players == 1 else [seat, 1 - seat, seat])


@STRONG
def test_a_win_that_needs_another_payment_than_the_proposed_one(level):
    first = hallucination("play again; gain 1 tentacle", cost="2 any", name="First")
    second = hallucination("gain 1 tentacle", cost="1 ink + 1 any", name="Second")
    table = solo(hand=[first, second], pool={"ink": 1, "coin": 3}, tentacles=6, moved=True)
    assert finish_turn(table, level).result.winners == (0,)


@STRONG
def test_it_takes_the_one_card_that_would_win_for_the_investigator(level):
    prize = hallucination("gain 1 tentacle", cost="1 any", name="Prize")
    table = solo(
        investigator=pi(piles={"coin": 12}, tentacles=6),
        row=[scripture(), relic(name="Coin"), prize],
        at="gain 3 ink",
    )
    table.move_to("gain 1 ink")
    assert str(bot(level, 0).choose(table.game)) == "take Coin"


@pytest.mark.parametrize(("level", "tentacles"), [("expert", 2), ("hard", 0)])
def test_only_expert_moves_the_bridge_to_reach_a_far_tile(level, tentacles):
    games = (new_game("cosmoctopus", 2, seed, bridge=True) for seed in count())
    game = next(each for each in games if needs_the_bridge(each.state))
    state, player = game.state, game.state.players[0]
    squid = [card.name for card in state.cards].index("The Great Squid")
    state.deck.remove(squid)
    player.constellations, player.pool = {squid: 0b0001}, [0, 0, 0, 0]  # it lacks 3 ink
    machine.ask_again(state)
    assert finish_turn(Table(game), level).state.players[0].tentacles == tentacles


def needs_the_bridge(state):
    """With one end here, the other can be carried to the tile of 3 ink."""
    here = state.position
    return here in state.realm.bridge and state.realm.distances[here][INK] > 1


def faults(found):
    return [each for each in found if each.endswith((MISSED_WIN, PICKED_LOSS))]


@pytest.mark.slow
@pytest.mark.parametrize("edition", [1, 2])
def test_an_exhaustive_search_finds_no_better_last_turn(edition):
    found = tally(range(6), edition, most_actions=3000)
    assert found["turns with a sure win"] > 0
    assert faults(found) == []


@pytest.mark.slow
def test_the_exhaustive_search_catches_a_careless_bot(monkeypatch):
    monkeypatch.setattr(last_turns, "LEVELS", ("random",))
    assert f"random {MISSED_WIN}" in tally(range(3), 1, most_actions=3000)
