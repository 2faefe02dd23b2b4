"""The shape of any game's log, as components/log.html draws it."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import groupby, takewhile
from operator import eq
from typing import NamedTuple

from inkytable.core.protocol import Event


class Line(NamedTuple):
    icon: str
    text: str
    cause: str = ""  # the card that it happened because of
    is_news: bool = False  # it is kept where a turn is told in short


class Turn(NamedTuple):
    seat: int
    name: str
    round: int
    lines: list[Line]


def runs(events: Iterable[Event], key: Callable[[Event], Hashable]) -> list[list[Event]]:
    return [list(run) for _key, run in groupby(events, key)]


def differences(one: Sequence[Line], other: Sequence[Line]) -> tuple[list[Line], list[Line]]:
    """Each without the lines of the other. If only their order differs, from where it does."""
    if Counter(one) == Counter(other):
        same = sum(1 for _pair in takewhile(lambda pair: eq(*pair), zip(one, other, strict=True)))
        return list(one[same:]), list(other[same:])
    return _without(one, other), _without(other, one)


def _without(lines: Sequence[Line], others: Sequence[Line]) -> list[Line]:
    left = list(lines)
    for line in others:
        if line in left:
            left.remove(line)
    return left


def by_turn(events: Sequence[Event]) -> list[tuple[Event | None, list[Event]]]:
    """Each `turn` event with those that follow it. What comes before the first has None."""
    found: list[tuple[Event | None, list[Event]]] = [(None, [])]
    for event in events:
        if event.kind == "turn":
            found.append((event, []))
        else:
            found[-1][1].append(event)
    return [each for each in found if each[1]]
