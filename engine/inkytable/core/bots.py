"""Bots by level. Each has random numbers of its own, apart from the game's."""

from typing import Any

from inkytable.core.errors import GameError, quote
from inkytable.core.game import Game
from inkytable.core.options import one_of, seed_or_fresh
from inkytable.core.protocol import Action, Thinking, finish
from inkytable.core.rng import Rng

LEVELS = ("random", "easy", "normal", "hard", "expert")


class Bot:
    def __init__(self, level: str, seed: int) -> None:
        self.level = level
        self._rng = Rng(seed)

    def choose(self, game: Game[Any]) -> Action:
        return finish(self.think(game))

    def think(self, game: Game[Any]) -> Thinking[Action]:
        """`choose`, with frequent pauses. The game must not change until it is done."""
        if not isinstance(game, Game):
            raise GameError("A bot chooses in a game, and {value} isn't one.", value=quote(game))
        if game.result is not None:
            raise GameError("The game is over, so there is nothing to choose.")
        rules, state, rng = game.rules, game.state, self._rng
        if self.level == "random":
            return rng.pick(game.actions())

        # The search is given only resampled states, so it has nothing to cheat with.
        def sample() -> object:
            return rules.resample(state, state.to_move, Rng(rng.below(2**64)))

        level = rules.strongest if self.level == "expert" else self.level
        return game.action((yield from rules.think(level, sample, rng)))


def bot(level: str, seed: int | None = None) -> Bot:
    """Make a bot. The same seed gives the same choices."""
    return Bot(one_of("level", level, LEVELS), seed_or_fresh(seed))
