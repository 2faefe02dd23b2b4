"""Whole games between bots, the same on every run."""

from collections.abc import Mapping, Sequence
from typing import Any

from inkytable import bot
from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.registry import GAMES

_ID = "0" * 12  # the page gives each game that it starts an id of its own


def deal(name: str, seats: Sequence[Seat], seed: int, options: Mapping[str, object]) -> Game[Any]:
    rules = GAMES[name]
    return Game(rules, seats, rules.configure(len(seats), options), seed, _ID)


def step(game: Game[Any], level: str, luck: int = 0) -> None:
    """`level` plays the person's seat. A seated bot plays just as it does on the page."""
    seated = game.seats[game.to_move].bot
    seed = game.seed + game.move_count + (0 if seated else luck << 32)
    game.apply(bot(seated or level, seed % 2**64).choose(game))


def finished(start: Game[Any], level: str, luck: int = 0) -> Game[Any]:
    game = start.copy()
    while game.result is None:
        step(game, level, luck)
    return game


def is_won(game: Game[Any]) -> bool:
    return game.result is not None and 0 in game.result.winners
