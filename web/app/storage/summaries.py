"""The little that the home screen needs of a game's records, so that it never reads them all."""

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from app.storage.store import json_object

_LATEST_RUNS = 8  # more than one, as a clock may once have been set ahead


class Summary(NamedTuple):
    """Days are numbered as by `date.toordinal`."""

    span: int = 0  # in days, from the first result to the last
    runs: tuple[tuple[int, int], ...] = ()  # of daily deals in a row: the first day and the last

    def streak(self, day: date) -> int:
        """Days in a row, up to yesterday or today, or beyond for one who has travelled west."""
        today = day.toordinal()
        for first, last in reversed(self.runs):
            if first <= today + 2 and last >= today - 1:
                return min(last, today + 2) - first + 1
        return 0

    def text(self) -> str:
        return json.dumps(self._asdict())


def of(finished: Iterable[str], dailies: Iterable[str]) -> Summary:
    """From the dates of all results, and of the daily deals among them."""
    runs, days = runs_of(dailies), _days(finished)
    return Summary(days[-1] - days[0] + 1 if days else 0, tuple(runs[-_LATEST_RUNS:]))


def runs_of(dailies: Iterable[str]) -> list[tuple[int, int]]:
    runs: list[tuple[int, int]] = []
    for day in _days(dailies):
        runs.append((runs.pop()[0] if runs and runs[-1][1] == day - 1 else day, day))
    return runs


def parse(text: str | None) -> Summary | None:
    kept = json_object(text)
    try:
        return Summary(int(kept["span"]), tuple((int(a), int(b)) for a, b in kept["runs"]))
    except (LookupError, TypeError, ValueError):
        return None


def _days(dates: Iterable[str]) -> list[int]:
    days = set()
    for each in {text[:10] for text in dates}:
        with suppress(ValueError):
            days.add(date.fromisoformat(each).toordinal())
    return sorted(days)
