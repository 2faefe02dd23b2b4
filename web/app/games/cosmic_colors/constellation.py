"""A group of cards as a constellation: where each one's star stands, and the lines between them."""

import math
from collections.abc import Collection
from typing import NamedTuple

_DRIFTS = (-14, 7, -4, 14, -10, 11, 0)  # seven, so that no row or column repeats another


class Link(NamedTuple):
    """Its ends are in hundredths of the grid's width and height."""

    start: int  # a cell
    end: int
    x1: float
    y1: float
    x2: float
    y2: float
    rank: int  # how many links lie between it and the first star


def drift(cell: int) -> tuple[int, int]:
    """How far its star is from a card's middle, in hundredths of the card."""
    return _DRIFTS[cell % 7], _DRIFTS[(3 * cell + 1) % 7]


def links(group: Collection[int], first: int, size: int, by_corners: bool = False) -> list[Link]:
    """The fewest lines that join these cells of a square grid, spreading from the first."""

    def touch(one: int, other: int) -> bool:
        return math.dist(divmod(one, size), divmod(other, size)) < (1.5 if by_corners else 1.1)

    def star(cell: int) -> tuple[float, float]:
        (row, column), (x, y) = divmod(cell, size), drift(cell)
        return round((100 * column + 50 + x) / size, 1), round((100 * row + 50 + y) / size, 1)

    reached, left, found = [(first, 0)], sorted(set(group) - {first}), []
    for start, rank in reached:
        for end in [cell for cell in left if touch(start, cell)]:
            left.remove(end)
            reached.append((end, rank + 1))
            found.append(Link(start, end, *star(start), *star(end), rank))
    return found
