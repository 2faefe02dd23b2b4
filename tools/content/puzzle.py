"""A mined puzzle, and what both games' miners ask of one."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from inkytable import bot
from inkytable.core import puzzles
from inkytable.core.game import Game
from tools.content.tables import Row

MOST_FIRST_MOVES = 0.25  # the share of them that may lead to the goal


class Puzzle(NamedTuple):
    game: str
    link: str
    goal: int
    solution: Sequence[int]
    rating: int
    themes: Sequence[str]

    def row(self) -> Row:
        spaced = {"solution": " ".join(map(str, self.solution)), "themes": " ".join(self.themes)}
        return self._asdict() | spaced


def gain_by(level: str, start: Game[Any], seed: int = 0) -> int:
    """What a bot gains in the turn."""
    game, player, seat = start.trial(), bot(level, seed), start.to_move
    while game.result is None and (game.state.turn, game.to_move) == (start.state.turn, seat):
        game.apply(player.choose(game))
    return puzzles.gain(start.rules, start.state, game.moves)
