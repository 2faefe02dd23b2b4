"""The games by name, and the two ways to get one: deal it or load it."""

from typing import Any

from inkytable.core import saves
from inkytable.core.game import Game
from inkytable.core.options import one_of
from inkytable.core.protocol import Rules, Seat
from inkytable.cosmoctopus.rules import COSMOCTOPUS

GAMES: dict[str, Rules[Any]] = {rules.name: rules for rules in (COSMOCTOPUS,)}


def new_game(
    name: str, players: int | None = None, seed: int | None = None, **options: object
) -> Game[Any]:
    """Deal a game: for the fewest players it allows and from a fresh seed, unless told."""
    rules = GAMES[one_of("game", name, GAMES)]
    count = rules.players[0] if players is None else one_of("players", players, rules.players)
    return Game.deal(rules, [Seat()] * count, seed, options)


def load(text: str) -> Game[Any]:
    """Open the text that `game.save()` gave."""
    return Game.open(saves.read(text), GAMES)
