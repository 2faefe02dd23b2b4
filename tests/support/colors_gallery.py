"""More of the gallery's positions of Cosmic Colors, as a usual game has them."""

import random

from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.cosmic_colors.rules import COSMIC_COLORS
from tests.support.cosmoctopus.table import Table

ME, ANN, BO = Seat(), Seat("Ann"), Seat("Bo")
EASY, NORMAL, HARD = (Seat(bot=level) for level in ("easy", "normal", "hard"))


def after(rounds, *seats, seed=21, **options):
    """Played at random to the first seat's turn in a later round, or to the end."""
    game, rng = Game.deal(COSMIC_COLORS, seats, seed, options), random.Random(1)
    while game.result is None and game.state.turn <= rounds * len(seats):
        game.apply(rng.choice(game.actions()))
    return Table(game)


def in_teams():
    return after(2, ME, NORMAL, EASY, HARD)


GALLERY = {
    "colors duel": lambda: (after(2, ME, NORMAL), []),
    "colors wilds": lambda: (after(0, ME, HARD, wilds=True), []),
    "colors constellation": lambda: (after(2, ME, NORMAL), ["hint", "wait"]),
    "colors with a mate": lambda: (in_teams(), ["hint", "wait"]),
    "colors four sides": lambda: (after(-1, NORMAL, EASY, HARD, ME, wilds=True), []),
    "colors one device": lambda: (after(3, ANN, BO), []),
    "colors log": lambda: (in_teams(), ["show log"]),
    "colors won": lambda: (after(99, ME, NORMAL, short=True, seed=2), []),
    "colors teams end": lambda: (after(99, ME, NORMAL, EASY, HARD, short=True), []),
    "colors junior duel": lambda: (after(4, ME, EASY, junior=True), []),
    "colors junior end": lambda: (after(99, ME, EASY, NORMAL, HARD, junior=True), []),
    "colors junior rules": lambda: (
        after(0, ME, EASY, junior=True),
        ["visit rules cosmic_colors/junior"],
    ),
}
