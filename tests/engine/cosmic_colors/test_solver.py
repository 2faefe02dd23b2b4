"""The puzzles' solver, against a plain search through the rules themselves."""

import pytest

from inkytable import bot, new_game
from inkytable.core import puzzles
from inkytable.core.protocol import finish
from inkytable.cosmic_colors import solver
from inkytable.cosmic_colors.classic import PLAYING


def most_points(rules, state, seat):
    if state.phase != PLAYING or state.active != seat or state.result:
        return state.totals[seat % 2]
    best = 0
    for code in state.legal:
        rules.apply(after := state.copy(), code, None)
        best = max(best, most_points(rules, after, seat))
    return best


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_it_finds_the_best_play_of_a_small_hand_and_no_better(seed):
    game, player = new_game("cosmic_colors", seed=seed, wilds=seed % 2 == 0), bot("easy", seed)
    while game.state.round < 3 or game.state.phase != PLAYING or game.state.played:
        game.apply(player.choose(game))
    state, seat = game.state, game.to_move
    state.hands[seat] = tuple(sorted(state.hands[seat])[-3:])
    state.legal = state.offer()
    best = most_points(game.rules, state, seat) - state.totals[seat % 2]
    assert puzzles.gain(game.rules, state, finish(solver.solve(state, best, 10**6))) == best
    assert finish(solver.solve(state, best + 1, 10**6)) is None
