"""The Grand Octopus's pictures: its rooms, what lies outside, the building and the pieces."""

from collections.abc import Iterator

from tools.site.art.canvas import Scene
from tools.site.art.university import building, outside, pieces, rooms


def scenes() -> Iterator[tuple[str, Scene]]:
    for part in (rooms, outside, building, pieces):
        yield from part.scenes()
