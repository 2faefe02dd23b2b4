"""The casebook's table of cases, and which of them the player has won and may open."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from app.base import content
from app.games.cosmoctopus.solo.stories import STORIES
from inkytable import load
from inkytable.core.game import Game

WON, WITHIN_PAR, WITH_THE_FEAT = STARS = (1, 2, 4)  # bits, as they are stored
OPEN_AT_A_TIME = 3


class Deal(NamedTuple):
    game: Game[Any]
    par: int
    feat: str


def deal(key: str) -> Deal:
    row = next(row for row in content.rows("cases") if row["case"] == key)
    return Deal(load(row["proof"]).rewound(0), int(row["par"]), row["feat"])


def number(key: str) -> int:
    return [*STORIES].index(key) + 1


def open_ones(stars: Mapping[str, int]) -> list[str]:
    """The first few that are yet to be won, so that no one case blocks the way."""
    return [key for key in STORIES if not stars.get(key)][:OPEN_AT_A_TIME]


def after(key: str, stars: Mapping[str, int]) -> str:
    """The next open case. With all of them won, the next that lacks a star, if any."""
    wanting = open_ones(stars) or [each for each in STORIES if stars[each] != sum(STARS)]
    others = [each for each in wanting if each != key]
    return next(
        (each for each in others if number(each) > number(key)), others[0] if others else ""
    )
