"""The Inky Realm: its twelve tiles, and where they lie."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from inkytable.core.rng import Rng
from inkytable.cosmoctopus.effects import DEVOTEE
from inkytable.cosmoctopus.terms import NOTHING, RESOURCES, STAR

# A tile is known everywhere by its index here, wherever it lies.
TILES = (
    *(f"gain 3 {name}" for name in RESOURCES),
    *(f"gain 1 {name}; take from row" for name in RESOURCES),
    "gain 2 any",
    "new row; take from row",
    "draw and match",
    "take one type from row",
)
BONUSES = tuple(map(DEVOTEE.parse, TILES))
BASIC_TILES = range(8)
SPECIAL_TILES = range(8, 12)
STARTING_TILE = STAR


class Layout(NamedTuple):
    spots: tuple[tuple[int, int], ...]  # (x, y), in tiles
    links: tuple[tuple[int, int], ...]  # pairs of adjacent spots


GRID = Layout(
    spots=tuple((x, y) for y in range(3) for x in range(3)),
    links=(
        *((spot, spot + 1) for spot in range(9) if spot % 3 < 2),
        *((spot, spot + 3) for spot in range(6)),
    ),
)


class Realm:
    """A layout with a tile on each spot. It never changes, so copies of a state share it."""

    __slots__ = ("distances", "layout", "tiles")

    def __init__(self, layout: Layout, tiles: Sequence[int]) -> None:
        self.layout = layout
        self.tiles = tuple(tiles)
        # distances[a][b] is the fewest steps from tile a to tile b.
        self.distances = {
            tile: dict(zip(tiles, steps, strict=True))
            for tile, steps in zip(tiles, _distances(layout), strict=True)
        }


def lay_out(layout: Layout, rng: Rng) -> Realm:
    special = list(SPECIAL_TILES)
    rng.shuffle(special)
    tiles = [*BASIC_TILES, *special][: len(layout.spots)]
    rng.shuffle(tiles)
    return Realm(layout, tiles)


def resource_of(tile: int) -> int:
    return tile % len(RESOURCES) if tile in BASIC_TILES else NOTHING


@cache
def _distances(layout: Layout) -> list[list[int]]:
    spots = range(len(layout.spots))
    steps = [[0 if a == b else len(spots) for b in spots] for a in spots]
    for a, b in layout.links:
        steps[a][b] = steps[b][a] = 1
    for via in spots:
        for a in spots:
            for b in spots:
                steps[a][b] = min(steps[a][b], steps[a][via] + steps[via][b])
    return steps
