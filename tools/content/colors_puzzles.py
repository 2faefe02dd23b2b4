"""Puzzles of Cosmic Colors, from the turns of games between two Normal bots."""

from typing import Any

from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.cosmic_colors import actions as act
from inkytable.cosmic_colors import grid, solver
from inkytable.cosmic_colors.cards import attribute
from inkytable.cosmic_colors.classic import PLAYING
from tools.content import playing
from tools.content.puzzle import MOST_FIRST_MOVES, Puzzle, gain_by

_LEAST_GOAL = 9
_MOST_IN_A_GAME = 2


def in_game(seed: int) -> list[Puzzle]:
    game, found = playing.deal("cosmic_colors", [Seat(), Seat(bot="normal")], seed, {}), []
    while game.result is None:
        if game.to_move == 0 and game.state.phase == PLAYING and not game.state.played:
            found.append(_puzzle(game, may_be_easy=seed % 8 == 0))
        playing.step(game, "normal")
    return sorted(filter(None, found), key=lambda each: -each.goal)[:_MOST_IN_A_GAME]


def _puzzle(game: Game[Any], may_be_easy: bool) -> Puzzle | None:
    state, plays = game.state, list(solver.plays(game.state))
    goal, side = max(points for points, _line in plays), state.side(0)
    best = [line for points, line in plays if points == goal]
    cells = {(act.decode(line[-1])[1], act.decode(code)[2]) for line in best for code in line[:-1]}
    firsts = [act.decode(code) for code in state.legal]
    openings = sum((attribute(card, side), cell) in cells for _verb, card, cell in firsts)
    if goal < _LEAST_GOAL or openings > MOST_FIRST_MOVES * len(firsts):
        return None
    is_easy = gain_by("easy", game) >= goal
    if is_easy and not may_be_easy:
        return None
    line = best[0]
    laid = sum(1 << act.decode(code)[2] for code in line[:-1])
    matching = grid.matches(state.grid, side)[act.decode(line[-1])[1]]
    touched = grid.each_of(grid.region(laid, matching) & matching & ~laid)
    groups = len({grid.region(1 << cell, matching & ~laid) for cell in touched})
    themes = {"few": len(line) <= 3, "long": len(line) > 4, "bridge": groups > 2}
    rating = 450 + 90 * len(line) + 50 * groups + 200 * (not is_easy) + 300 // len(best)
    tags = [name for name, is_so in themes.items() if is_so] or ["group"]
    return Puzzle("cosmic_colors", game.link(), goal, line, rating, tags)
