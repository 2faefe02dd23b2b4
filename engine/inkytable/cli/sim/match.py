"""A game with its bots and options, and the playing of it from a seed."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from inkytable.cli.sim.batch import Batch, Label
from inkytable.core.bots import LEVELS, bot
from inkytable.core.errors import GameError
from inkytable.core.game import Game
from inkytable.core.links import fingerprint
from inkytable.core.options import one_of
from inkytable.core.protocol import Seat, Setup
from inkytable.core.saves import new_id
from inkytable.registry import GAMES


class Match(NamedTuple):
    game: str
    bots: tuple[str, ...]
    setup: Setup

    @classmethod
    def checked(
        cls, game: str, bots: Sequence[str] | None, options: Mapping[str, object]
    ) -> "Match":
        rules = GAMES[one_of("game", game, GAMES)]
        fewest, most = rules.players[0], rules.players[-1]
        levels = tuple(one_of("A bot", level, LEVELS) for level in bots or ["random"] * fewest)
        if len(levels) not in rules.players:
            raise GameError(f"{game} takes {fewest} to {most} bots, not {len(levels)}.")
        match = cls(game, levels, rules.configure(len(levels), options))
        match.deal(0)  # some set-ups are only refused at the deal
        return match

    def label(self) -> Label:
        team = GAMES[self.game].cooperative(self.setup)
        options = json.loads(json.dumps(self.setup.options))  # as a file would give them back
        return Label(self.game, self.bots, options, fingerprint(self.setup.deck), team)

    def designs(self) -> Counter[str]:
        return GAMES[self.game].designs(self.setup)

    def seating(self, seed: int) -> list[int]:
        """Each seat's index into `bots`. It turns with the seed, so split runs add up exactly."""
        return [(seat + seed) % len(self.bots) for seat in range(len(self.bots))]

    def deal(self, seed: int) -> Game[Any]:
        seats = [Seat(bot=self.bots[index]) for index in self.seating(seed)]
        return Game(GAMES[self.game], seats, self.setup, seed, new_id())

    def play(self, seed: int) -> Batch:
        """Play one game to its end, and tally it."""
        game, seating = self.deal(seed), self.seating(seed)
        dealt = game.state.copy()
        bots = [bot(self.bots[index], _bot_seed(seed, index)) for index in seating]
        while (result := game.result) is None:
            game.apply(bots[game.to_move].choose(game))
        batch = Batch.empty(self.label())
        batch.seeds = [range(seed, seed + 1)]
        batch.won = int(bool(result.winners))
        for seat in result.winners:
            batch.seat_wins[seat] = batch.bot_wins[seating[seat]] = 1
        batch.rounds[game.state.round] = batch.endings[result.reason] = 1
        batch.balance_stats = game.rules.balance_stats(dealt, game.state.events, result.winners)
        batch.measured = 1
        return batch


def _bot_seed(seed: int, index: int) -> int:
    """Hashed, so that no bot draws the same numbers as a deal or as another bot."""
    return int.from_bytes(hashlib.sha256(f"{seed} {index}".encode()).digest()[:8])
