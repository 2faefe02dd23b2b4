"""Measure links over seeded games on every named layout."""

import statistics
from typing import Any

from app.sharing.send_link import challenge
from inkytable import bot, new_game
from inkytable.core.game import Game
from inkytable.core.links import TURN
from inkytable.cosmoctopus.realm.layouts import LAYOUTS

GAMES = 42


def played(players: int, level: str) -> list[Game[Any]]:
    games = []
    for index in range(GAMES):
        seed = 2**32 - 1 - index  # as long as a fresh one
        game = new_game("cosmoctopus", players, seed, layout=list(LAYOUTS)[index % len(LAYOUTS)])
        game.id = f"{index:012x}"  # a random one would change a length by a character or two
        chooser = bot(level, index)
        while game.result is None:
            game.apply(chooser.choose(game))
        games.append(game)
    return games


def main() -> None:
    solo, four = played(1, "normal"), played(4, "normal")
    for name, links in {
        "challenge": (challenge(game).code() for game in solo),
        "solo": map(Game.link, solo),
        "4 players": map(Game.link, four),
        "their last turn": (game.link(TURN) for game in four),
        "4 players, at random": map(Game.link, played(4, "random")),
    }.items():
        sizes = list(map(len, links))
        print(f"{name}: median {statistics.median(sizes):.0f}, longest {max(sizes)}")


if __name__ == "__main__":
    main()
