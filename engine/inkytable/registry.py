"""The games by name, and the two ways to get one: deal it or load it."""

import warnings
from typing import Any

from inkytable.core import links, saves
from inkytable.core.game import Game
from inkytable.core.lazy import Lazy
from inkytable.core.options import one_of
from inkytable.core.protocol import Rules, Seat

GAMES = Lazy[Rules[Any]](
    cosmoctopus="inkytable.cosmoctopus.rules:COSMOCTOPUS",
    grand_octopus="inkytable.grand_octopus.rules:GRAND_OCTOPUS",
    cosmic_colors="inkytable.cosmic_colors.rules:COSMIC_COLORS",
)


def new_game(
    name: str, players: int | None = None, seed: int | None = None, **options: object
) -> Game[Any]:
    """Deal a game: for the fewest players it allows and from a fresh seed, unless told."""
    rules = GAMES[one_of("game", name, GAMES)]
    count = rules.players[0] if players is None else one_of("players", players, rules.players)
    return Game.deal(rules, [Seat()] * count, seed, options)


def load(text: str, deck: str | None = None) -> Game[Any]:
    """Open the text that `game.save()` or `game.link()` gave. A link may be in a whole URL.

    A link to a game with a deck of its own also needs the text of that deck's file.
    """
    if saves.looks_like_one(text):
        return Game.open(saves.read(text), GAMES)
    link = links.read(
        text, GAMES, lambda rules: [rules.configure(rules.players[0], {"deck": deck}).deck]
    )
    if link.cut_at is not None:
        message = f"A rule was corrected since this link was made: it opens at move {link.cut_at}."
        warnings.warn(message, stacklevel=2)
    return Game.follow(link)
