"""Races' links, and the gallery's screens between friends."""

from functools import cache

from inkytable import bot
from inkytable.core import links, races, replay
from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.registry import GAMES
from tests.support.cosmoctopus.games import at_round, won
from tests.support.cosmoctopus.table import Table
from tests.support.device import GIVE_UP, WAIT
from tests.support.shared_gallery import played

NAMES = ("<b>Ann</b>", "W" * 15, "")


def finished(start, level, luck):
    game, player = start.rewound(0), bot(level, luck)
    while game.result is None:
        game.apply(player.choose(game))
    return game


def run_of(game, racer=0, name="", marks=(), number=1):
    record = game.record()
    seat = next(n for n, each in enumerate(game.seats) if not each.bot)
    score, moves = replay.score(record, seat), races.packed(record)
    return races.Run(number, f"{racer:08x}", name, marks, racer, score, moves)


def race_link(game, *runs, sender="", number=1):
    race = races.Race(number, "", runs or (run_of(game),))
    start = game.record()._replace(moves=[])
    return links.write(links.Link(links.RACE, game.id, game.seats, start, race=race, sender=sender))


@cache
def _crowded():
    game = won()
    runs = [
        run_of(finished(game, "easy", n), n, NAMES[n % 3], races.MARKS[n:][:1]) for n in range(5)
    ]
    return race_link(game, *runs[:4], runs[4]._replace(moves=""), sender=NAMES[1])


def _after(*intents):
    return played("cosmic_colors"), ["home", *intents]


def _position():
    link = at_round(3).as_link(links.POSITION)._replace(sender=NAMES[1], marks=("hinted",))
    return _after(f"arrive {links.write(link)}")


def _last_turn():
    game = finished(Game.deal(GAMES["cosmoctopus"], [Seat(NAMES[0]), Seat()], 1, {}), "easy", 1)
    earlier = links.write(game.rewound(0).as_link(links.TURN))
    last = links.write(
        game.rewound(game.move_count).as_link(links.TURN)._replace(id=links.read(earlier, GAMES).id)
    )
    return _after(f"arrive {earlier}", "claim 1", f"arrive {last}")


def _picture():
    table = Table(won())
    return table, [WAIT, f"visit picture {table.game.id}"]


def _raced(*intents):
    race_id = links.read(_crowded(), GAMES).id
    return _after(f"arrive {_crowded()}", "run", GIVE_UP, f"open race {race_id}", *intents)


GALLERY = {
    "invitation": _position,
    "race, invited": lambda: _after(f"arrive {_crowded()}"),
    "race, ghosts": lambda: _after(f"arrive {_crowded()}", "run"),
    "race, its table": _raced,
    "race, a rematch": lambda: _raced("rematch 2"),
    "friends, with a race": lambda: _raced("open friends"),
    "last turn": _last_turn,
    "picture": _picture,
}
