"""Games of Cosmoctopus that a bot has played, and a realm of one's own."""

from inkytable import bot, new_game

RING = {
    "name": "Möat 🐙",
    "spots": [[0, 0], [1, 0], [2, 0], [3, 0], [3, 1], [3, 2], [2, 2], [1, 2], [0, 2], [0, 1]],
    "links": [[n, (n + 1) % 10] for n in range(10)],
}


def played(players=1, seed=1, level="random", steps=None, **options):
    game, chooser = new_game("cosmoctopus", players, seed, **options), bot(level, seed)
    game.id = f"{seed:012x}"
    while game.result is None and game.move_count != steps:
        game.apply(chooser.choose(game))
    return game
