"""Bots by level. Each has random numbers of its own, apart from the game's."""

from typing import Any

from inkytable.core.errors import GameError, quote
from inkytable.core.game import Game
from inkytable.core.options import one_of, seed_or_fresh
from inkytable.core.protocol import Action
from inkytable.core.rng import Rng


class RandomBot:
    """Picks any legal action, each as likely as the next."""

    def __init__(self, seed: int) -> None:
        self._rng = Rng(seed)

    def choose(self, game: Game[Any]) -> Action:
        if not isinstance(game, Game):
            raise GameError("A bot chooses in a game, and {value} isn't one.", value=quote(game))
        if game.result is not None:
            raise GameError("The game is over, so there is nothing to choose.")
        return self._rng.pick(game.actions())


LEVELS = {"random": RandomBot}


def bot(level: str, seed: int | None = None) -> RandomBot:
    """Make a bot. The same seed gives the same choices."""
    return LEVELS[one_of("level", level, LEVELS)](seed_or_fresh(seed))
