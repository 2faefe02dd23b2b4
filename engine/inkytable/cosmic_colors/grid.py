"""The 5×5 play area. A set of its cells is a number with a bit for each, row by row."""

from collections.abc import Iterator, Sequence

from inkytable.cosmic_colors.cards import ATTRIBUTES, WILD, attribute

SIZE = 5
CELLS = range(SIZE * SIZE)
ALL = (1 << len(CELLS)) - 1

_LEFT = sum(1 << cell for cell in CELLS[::SIZE])
_NOT_LEFT, _NOT_RIGHT = ALL ^ _LEFT, ALL ^ _LEFT << SIZE - 1
_BONUS = {1: 3, 2: 1}  # for playing so few cards


def square(cell: int) -> str:
    return f"{'ABCDE'[cell % SIZE]}{cell // SIZE + 1}"


def around(cells: int) -> int:
    """These cells and their orthogonal neighbours."""
    sideways = cells << 1 & _NOT_LEFT | cells >> 1 & _NOT_RIGHT
    return cells | sideways | cells << SIZE & ALL | cells >> SIZE


def region(start: int, matching: int) -> int:
    """The cells that are joined to `start` through matching ones, and `start` itself."""
    matching |= start
    while (grown := around(start) & matching) != start:
        start = grown
    return start


def points(played: int, matching: int) -> int:
    return region(played, matching).bit_count() + bonus(played.bit_count())


def bonus(count: int) -> int:
    return _BONUS.get(count, 0)


def matches(grid: Sequence[int], side: int) -> list[int]:
    """For each of a side's attributes, the cells that show it or a wild."""
    found = [0] * len(ATTRIBUTES)
    for cell, card in enumerate(grid):
        for each in ATTRIBUTES if card == WILD else (attribute(card, side),):
            found[each] |= 1 << cell
    return found


def each_of(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest
