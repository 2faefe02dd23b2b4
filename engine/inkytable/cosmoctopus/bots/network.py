"""A small neural network, in integers so that it judges alike on every machine.

A seat is described in parts, with a row of numbers for each resource, card and constellation.
All rows of a part go through the same two layers, so neither their order nor their count matters.
The results are summed, and a last layer makes them the turns to go.
"""

import json
import struct
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from operator import mul

from inkytable.core.protocol import Json
from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.editions import data_file
from inkytable.cosmoctopus.effect_kinds import first_edition_with

Row = tuple[int, ...]

ONE = 256  # a weight of 1
TURN = 1000
_LANE = 64  # bits
_ROWS_REMEMBERED = 2048  # of each part: most rows are the same from one line of play to the next


class Network:
    def __init__(self, weights: Json) -> None:
        self._parts = [_part(each["first"], each["second"]) for each in weights["parts"].values()]
        self._last: list[int] = weights["last"][:-1]
        self._bias: int = weights["last"][-1]
        self._unpack = _unpacker(len(self._last))

    def turns_to_go(self, parts: Iterable[Iterable[Row]]) -> int:
        """In thousandths of a turn."""
        total = 0
        for through, rows in zip(self._parts, parts, strict=True):
            total += sum(map(through, rows))
        summed: int = sum(map(mul, self._unpack(total), self._last))
        return TURN * (summed + self._bias * ONE**2) // ONE**3


@lru_cache(maxsize=8)
def trained_for(cards: tuple[Card, ...]) -> Network:
    """The network of the first edition that has all of this deck's effects."""
    return trained(first_edition_with(cards))


@cache
def trained(edition: int) -> Network:
    return Network(json.loads(data_file(edition, "network.json")))


def _part(first: list[list[int]], second: list[list[int]]) -> Callable[[Row], int]:
    """Each layer has a list of weights for each input, and then one of biases."""
    *inner, inner_bias = map(_pack, first)
    *outer, outer_bias = map(_pack, second)
    unpack = _unpacker(len(outer))

    @lru_cache(maxsize=_ROWS_REMEMBERED)
    def through(row: Row) -> int:
        hidden = unpack(sum(map(mul, row, inner), inner_bias))
        packed: int = sum(map(mul, hidden, outer), outer_bias * ONE)
        return packed

    return through


def _pack(weights: Sequence[int]) -> int:
    """Lay a vector out in lanes of one long integer, where Python adds and scales it at once."""
    return sum(weight << _LANE * lane for lane, weight in enumerate(weights))


def _unpacker(lanes: int) -> Callable[[int], list[int]]:
    """The reverse of `_pack`, with negative numbers cut to 0."""
    zero = 1 << _LANE - 1  # added to each lane, so that none borrows from the next
    zeros, layout = _pack([zero] * lanes), struct.Struct(f"<{lanes}Q")

    def unpack(packed: int) -> list[int]:
        raised = layout.unpack((packed + zeros).to_bytes(layout.size, "little"))
        return [each - zero if each > zero else 0 for each in raised]

    return unpack
