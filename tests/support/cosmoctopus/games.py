"""Games of Cosmoctopus that a bot has played, and a realm of one's own."""

from itertools import count

from inkytable import bot, new_game

RING = {
    "name": "Möat 🐙",
    "spots": [[0, 0], [1, 0], [2, 0], [3, 0], [3, 1], [3, 2], [2, 2], [1, 2], [0, 2], [0, 1]],
    "links": [[n, (n + 1) % 10] for n in range(10)],
}


def played(players=1, seed=1, level="random", steps=None, **options):
    """To the end, or for some steps where any position will do."""
    game, chooser = new_game("cosmoctopus", players, seed, **options), bot(level, seed)
    game.id = f"{seed:012x}"
    while game.result is None and game.move_count != steps:
        game.apply(chooser.choose(game))
    return game


def at_round(number, players=1, level="random", **options):
    """A game at the first Move of that round. A later round goes on from an earlier one."""
    game, chooser = played(players, steps=0, **options), bot(level, 1)
    while game.state.round < number or game.state.stack[-1].kind != "move_step":
        game.apply(chooser.choose(game))
    return game


def won(**options):
    """A short solo game that the player won."""
    games = (played(seed=seed, level="easy", express=True, **options) for seed in count())
    return next(game for game in games if game.result.winners)
