"""The Inky Realm: its twelve tiles, and where they lie."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, pairwise

from inkytable.core.rng import Rng
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.realm.layouts import Layout
from inkytable.cosmoctopus.terms import EACH_RESOURCE, NOTHING, RESOURCES, STAR

# A tile is known everywhere by its index here, wherever it lies.
TILES = (
    *(f"gain 3 {name}" for name in RESOURCES),
    *(f"gain 1 {name}; take from row" for name in RESOURCES),
    "gain 2 any",
    "new row; take from row",
    "draw and match",
    "take one type from row",
)
# As `TILES` words them. They can't be parsed here, as the effects' steps import this module.
BONUSES: tuple[tuple[Effect, ...], ...] = (
    *((Effect("gain", 3, each),) for each in EACH_RESOURCE),
    *((Effect("gain", 1, each), Effect("take")) for each in EACH_RESOURCE),
    (Effect("gain_any", 2),),
    (Effect("new_row"), Effect("take")),
    (Effect("draw_and_match"),),
    (Effect("take_type"),),
)
BASIC_TILES = range(8)
SPECIAL_TILES = range(8, 12)
CARD_TILES = (4, 5, 6, 7, 9, 10, 11)  # those that bring a card to the hand
STARTING_TILE = STAR


class Realm:
    """A layout with a tile on each spot. It never changes, so copies of a state share it."""

    __slots__ = ("bridge", "distances", "farthest", "layout", "tiles")

    def __init__(self, layout: Layout, tiles: Sequence[int], bridge: Sequence[int] = ()) -> None:
        self.layout = layout
        self.tiles = tuple(tiles)
        self.bridge = tuple(bridge)  # the two tiles that the cosmic bridge joins, if it is in play
        steps = _distances(layout, tuple(map(self.tiles.index, bridge)))
        self.farthest = max(map(max, steps))
        # distances[a][b] is the fewest steps from tile a to tile b.
        self.distances = {
            tile: dict(zip(tiles, row, strict=True)) for tile, row in zip(tiles, steps, strict=True)
        }

    def route(self, start: int, end: int) -> list[int]:
        """The tiles that a shortest way passes over, without its two ends."""
        way, left = [start], self.distances[end]
        while left[way[-1]] > 1:
            near = (tile for tile, steps in self.distances[way[-1]].items() if steps == 1)
            way.append(min(near, key=left.__getitem__))
        return way[1:]

    def section_of(self, tile: int) -> list[int]:
        """The tiles that can be reached from this one without the bridge."""
        sections = dict(zip(self.tiles, self.layout.sections, strict=True))
        return [each for each in self.tiles if sections[each] == sections[tile]]


def lay_out(layout: Layout, bridge: bool, rng: Rng) -> Realm:
    special = list(SPECIAL_TILES)
    rng.shuffle(special)
    tiles = [*BASIC_TILES, *special][: len(layout.spots)]
    rng.shuffle(tiles)
    ends = rng.pick(_bridge_starts(layout)) if bridge else ()
    return Realm(layout, tiles, [tiles[spot] for spot in ends])


def resource_of(tile: int) -> int:
    return tile % len(RESOURCES) if tile in BASIC_TILES else NOTHING


def mean_steps(layout: Layout) -> float:
    """How far apart two tiles lie on average, over every start of the bridge if it is needed."""
    bridges = _bridge_starts(layout) if layout.is_split else [()]
    total = sum(sum(row) for bridge in bridges for row in _distances(layout, bridge))
    return total / (len(bridges) * len(layout.spots) * (len(layout.spots) - 1))


def _bridge_starts(layout: Layout) -> list[tuple[int, ...]]:
    """The pairs of spots that aren't adjacent: one in each section, where there are two."""
    steps, sections = _distances(layout, ()), layout.sections
    pairs = combinations(range(len(layout.spots)), 2)
    if layout.is_split:
        return [(a, b) for a, b in pairs if sections[a] != sections[b]]
    return [(a, b) for a, b in pairs if steps[a][b] > 1]


@lru_cache(maxsize=1024)
def _distances(layout: Layout, bridge: tuple[int, ...]) -> list[list[int]]:
    spots = range(len(layout.spots))
    steps = [[0 if a == b else len(spots) for b in spots] for a in spots]
    for a, b in (*layout.links, *pairwise(bridge)):
        steps[a][b] = steps[b][a] = 1
    for via in spots:
        for a in spots:
            for b in spots:
                steps[a][b] = min(steps[a][b], steps[a][via] + steps[via][b])
    return steps
