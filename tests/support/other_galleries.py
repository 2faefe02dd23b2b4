"""The gallery's positions of the Grand Octopus and Cosmic Colors."""

from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.cosmic_colors.rules import COSMIC_COLORS
from tests.support.cosmic_colors import Sky
from tests.support.cosmoctopus.table import Table
from tests.support.grand_octopus import OUT, Night

SEATS = [Seat(), Seat("W" * 200, "easy"), Seat("<b>Ann</b>", "easy"), *[Seat(bot="easy")] * 2]
BOTS = [Seat(), Seat(bot="normal"), Seat(bot="hard"), Seat(bot="easy")]
HELD = [[1, 2, 3], [4, 5, 6], [1, 5], [2], []]
HAND = "a1 a2 b2 b3 c4 d5 e1"


def five(**options):
    return Night(5, held=HELD, seats=SEATS, **options)


def crowd():
    return five().set(*[(1, 6)] * 5)


def outside(**options):
    return five(**options).set(OUT, (2, 3), (3, 4), (4, 5), (5, 2))


def pair():
    return Night(4, held=HELD[2:], seats=BOTS).set((3, 6), (3, 2), (5, 4), (2, 6))


def teams():
    return Sky(*[f"{HAND} *"] * 4, seats=SEATS[:4])


def dealt(*seats, **options):
    return Table(Game.deal(COSMIC_COLORS, seats, 1, options))


def resigned(table):
    table.game.resign(0)
    return table


GALLERY = {
    "night": lambda: (five(), []),
    "night clock": lambda: (five(exterior="lost-city", face_down=True), ["room 6"]),
    "night error": lambda: (five(clock_errors=True), ["room 5", "room 0"]),
    "night proposal": lambda: (crowd(), []),
    "night vote": lambda: (crowd().do("seat 1", "seat 2", "fight", "nothing", "seat 0"), []),
    "night planned": lambda: (Night(4, seats=BOTS), ["room 2", "room 5"]),
    "night pair": lambda: (pair().do("seat 0", "seat 1"), []),
    "night peek": lambda: (pair(), ["show table"]),
    "night gather": lambda: (five().set((4, 6), *[(2, 6)] * 4).agree("nothing", 4), []),
    "night moon": lambda: (outside(exterior="moon"), []),
    "night marsh": lambda: (outside(exterior="marsh", face_down=True).do("pass"), []),
    "night log": lambda: (outside(), ["show log"]),
    "night menu": lambda: (five(), ["show menu"]),
    "night result": lambda: (resigned(five()), []),
    "night new game": lambda: (five(), ["open grand_octopus/setup exterior"]),
    "colors sides": lambda: (dealt(SEATS[1], Seat(), wilds=True), []),
    "colors teams": lambda: (teams(), ["lay 0 0", "lay 6 1"]),
    "colors scoring": lambda: (teams(), ["lay 0 0", "lay 25 1"]),
    "colors swap": lambda: (teams().lay(A1="a1").do("score"), ["own 1 1", "theirs 6 1"]),
    "colors menu": lambda: (teams(), ["show menu"]),
    "colors result": lambda: (resigned(teams()), []),
    "colors junior": lambda: (dealt(*SEATS[:4], junior=True), ["show pile 4"]),
    "colors junior result": lambda: (resigned(dealt(*SEATS[:4], junior=True)), []),
    "colors new game": lambda: (teams(), ["open cosmic_colors/setup players"]),
}
