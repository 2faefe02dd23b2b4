"""Mining puzzles from games between bots, and choosing which to ship."""

from collections.abc import Callable, Iterator
from itertools import chain, count, islice
from multiprocessing.pool import Pool

from tools.content import colors_puzzles, octopus_puzzles
from tools.content.puzzle import Puzzle
from tools.content.tables import Row

_GAMES_AT_A_TIME = 20


def rows(pool: Pool) -> list[Row]:
    octopus = islice(_mined(pool, octopus_puzzles.in_game), 320)
    colors = islice(_mined(pool, colors_puzzles.in_game), 120)
    return [each.row() for each in chain(sorted(octopus, key=_rating), sorted(colors, key=_rating))]


def _mined(pool: Pool, in_game: Callable[[int], list[Puzzle]]) -> Iterator[Puzzle]:
    for first in count(0, _GAMES_AT_A_TIME):
        yield from chain.from_iterable(pool.map(in_game, range(first, first + _GAMES_AT_A_TIME), 1))


def _rating(puzzle: Puzzle) -> tuple[int, str]:
    return puzzle.rating, puzzle.link
