"""The daily deals: for each day the first seed that both Normal and Expert win."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count
from zlib import crc32

from inkytable.core.protocol import Json, Seat
from inkytable.cosmoctopus.solo.detectives import DETECTIVES
from tools.content import playing
from tools.content.tables import Row

FIRST_DAY = date(2026, 12, 7)
WEEKS = 108  # whole ones, so that each weekday keeps its twist when the table starts again

_SHORES = ("infin-eight", "pentaglyph", "x", "naught", "threeping")


def days() -> Iterator[date]:
    return (FIRST_DAY + timedelta(n) for n in range(7 * WEEKS))


def options(day: date) -> Json:
    """web/app/games/cosmoctopus/solo/weekdays.py has their names."""
    week = (day - FIRST_DAY).days // 7
    detective = DETECTIVES[week % len(DETECTIVES)]
    twists: tuple[Json, ...] = (
        {"investigator": "naive", "twist": {"tentacles": [4, 2]}},
        {"investigator": "tenacious", "twist": {"in_play": ["relic", "scripture"]}},
        {"investigator": "tenacious", "layout": _SHORES[week % len(_SHORES)], "express": True},
        {"investigator": "relentless", "twist": {"plays": 2}},
        {"investigator": "tenacious", "detective": detective, "express": True},
        {"investigator": "relentless", "layout": "split", "express": True},
        {"investigator": "obsessive"},
    )
    return twists[day.weekday()]


def row(day: date) -> Row:
    for attempt in count():
        seed = crc32(f"cosmoctopus {day} {attempt}".encode())
        start = playing.deal("cosmoctopus", [Seat()], seed, options(day))
        if playing.is_won(playing.finished(start, "normal")):
            game = playing.finished(start, "expert")
            if playing.is_won(game):
                break
    return {"day": day, "par": game.state.round, "proof": game.link()}
