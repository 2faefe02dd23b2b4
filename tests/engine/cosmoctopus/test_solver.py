"""The puzzles' solver, against a plain search of every line."""

from collections import Counter

import pytest

from inkytable import bot, new_game
from inkytable.core import puzzles
from inkytable.core.protocol import finish
from inkytable.core.rng import Rng
from inkytable.cosmoctopus import hidden, machine
from inkytable.cosmoctopus.bots.positions import outline
from inkytable.cosmoctopus.solo import solver
from tests.support.cosmoctopus.table import hallucination, solo


def small_positions():
    for seed in range(20):
        game, player = new_game("cosmoctopus", seed=seed), bot("normal", seed)
        while game.result is None:
            held = game.state.players[0]
            is_small = len(held.hand) <= 3 and sum(held.pool) <= 10
            if game.state.stack[-1].kind == "move_step" and is_small and game.state.round > 3:
                yield game.state.copy()
            game.apply(player.choose(game))


class TooLargeError(Exception):
    pass


def some_line_wins(start, most_actions=6000):
    """Every line, with no pruning, made in step on several deals of the hidden cards."""
    deals = [hidden.resample(start, 0, Rng(seed)) for seed in range(12)]
    pending, seen, tried = [deals], set(), 0
    while pending:
        states = pending.pop()
        for code in set.intersection(*({*each.legal} for each in states)):
            after = [each.copy() for each in states]
            for each in after:
                machine.apply(each, code)
            if (tried := tried + len(after)) > most_actions:
                raise TooLargeError
            if all(each.players[0].finished and each.turn == start.turn for each in after):
                return True
            key = tuple(outline(each, 0) for each in after)
            if key not in seen and all(each.turn == start.turn for each in after):
                seen.add(key)
                pending.append(after)
    return False


@pytest.mark.slow
def test_it_agrees_with_an_exhaustive_search_on_small_positions():
    answers = Counter()
    for state in small_positions():
        for goal in (1, 2, 3):
            state.players[0].tentacles = 8 - goal
            try:
                expected = some_line_wins(state)
            except TooLargeError:
                continue
            search = solver.Search(state, goal, 300_000)
            assert (bool(finish(search.line())), search.gave_up) == (expected, False)
            answers[expected] += 1
    assert min(answers[True], answers[False]) >= 15, answers


def test_it_pays_with_cards_where_only_an_empty_hand_reaches_the_goal():
    card = hallucination("if empty hand: gain 1 tentacle", cost="1 ink + 1 any")
    table = solo(hand=[card, "Blotted Notes", "Weeping Chalice"], pool={"ink": 5}, moved=True)
    line = finish(solver.solve(table.state, 1, 1000))
    assert [table.game.action(code).verb for code in line] == ["play", "discard", "discard"]


def test_it_never_counts_on_the_card_that_it_would_draw():
    card = hallucination("draw 1; play again", cost="1 ink")
    table = solo(hand=[card], pool=dict.fromkeys(("ink", "coin", "whisper", "star"), 8), moved=True)
    lucky = table.card("Behold the Yawning Darkness")
    table.state.row = [n if n != lucky else table.state.deck.pop() for n in table.state.row]
    table.state.deck = [*(each for each in table.state.deck if each != lucky), lucky]
    assert finish(solver.solve(table.state, 1, 5000)) is None


def test_a_missed_turn_gains_more_than_the_player_did():
    game, player = new_game("cosmoctopus", seed=9), bot("easy", 1)
    while game.result is None:
        game.apply(player.choose(game))
    moves, (goal, solution) = finish(puzzles.missed(game.record(), [0]))
    start = game.rewound(moves).state
    assert puzzles.gain(game.rules, start, solution) == goal >= 2
    assert puzzles.gain(game.rules, start, game.moves[moves:]) < goal


def test_a_tentacle_that_comes_with_the_next_turn_is_no_gain_of_this_one():
    table = solo(
        in_play=["Hourglass of Black Sand"], constellations={"The Patient Angler": 3}, moved=True
    )
    start, (end,) = (
        table.state.copy(),
        [each for each in table.game.actions() if each.verb == "end"],
    )
    table.game.apply(end)
    assert table.state.players[0].tentacles == 1
    assert puzzles.gain(table.game.rules, start, [end.code]) == 0
