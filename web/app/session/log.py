"""The shape of any game's log, as components/log.html draws it."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from inkytable.core.protocol import Event


class Line(NamedTuple):
    icon: str
    text: str
    cause: str = ""  # the card that it happened because of


class Turn(NamedTuple):
    seat: int
    name: str
    round: int
    lines: list[Line]


def runs(events: Iterable[Event], key: Callable[[Event], Hashable]) -> list[list[Event]]:
    return [list(run) for _key, run in groupby(events, key)]


def by_turn(events: Sequence[Event]) -> list[tuple[Event | None, list[Event]]]:
    """Each `turn` event with those that follow it. What comes before the first has None."""
    found: list[tuple[Event | None, list[Event]]] = [(None, [])]
    for event in events:
        if event.kind == "turn":
            found.append((event, []))
        else:
            found[-1][1].append(event)
    return [each for each in found if each[1]]
