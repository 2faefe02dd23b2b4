"""Measure links over seeded games on every named layout."""

import statistics
import zlib
from typing import Any

from inkytable import bot, new_game
from inkytable.core import links, races, replay
from inkytable.core.game import Game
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


def race_of(game: Game[Any], count: int) -> str:
    """With every racer's moves, and names of eight letters."""
    runs = []
    for n in range(count):
        twin, chooser = game.rewound(0), bot("normal", n)
        while twin.result is None:
            twin.apply(chooser.choose(twin))
        racer, record = f"{zlib.crc32(bytes([n])):08x}", twin.record()
        score, moves = replay.score(record, 0), races.packed(record)
        runs.append(races.Run(1, racer, racer[::-1], (), 30_000_000 + 99 * n, score, moves))
    link = game.rewound(0).as_link(links.POSITION)._replace(kind=links.RACE, id=game.id)
    return links.write(link._replace(race=races.Race(1, "", (*runs,))))


def main() -> None:
    solo, four = played(1, "normal"), played(4, "normal")
    for name, codes in {
        "a race of one": (race_of(game, 1) for game in solo),
        "a race of eight": (race_of(game, 8) for game in solo),
        "solo": map(Game.link, solo),
        "4 players": map(Game.link, four),
        "their last turn": (links.write(game.as_link(links.TURN)) for game in four),
        "4 players, at random": map(Game.link, played(4, "random")),
    }.items():
        sizes = list(map(len, codes))
        print(f"{name}: median {statistics.median(sizes):.0f}, longest {max(sizes)}")


if __name__ == "__main__":
    main()
