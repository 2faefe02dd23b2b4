"""The tables of cases, puzzles and daily deals. They arrive after the page starts, still packed."""

import csv
from collections.abc import Callable
from functools import cache

from inkytable import GameError

Row = dict[str, str]

_sources: list[Callable[[str], str | None]] = []


class NotHereYetError(GameError):
    pass


def use(source: Callable[[str], str | None]) -> None:
    """`source` gives the text of a file of inkytable/content, once that is on the device."""
    _sources[:] = [source]
    rows.cache_clear()


@cache
def rows(name: str) -> list[Row]:
    if (text := _sources[0](f"{name}.csv")) is None:
        raise NotHereYetError("This part is still downloading. Try again in a moment.")
    return list(csv.DictReader(text.splitlines()))
