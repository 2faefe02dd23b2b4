"""The Grand Octopus's rooms."""

from collections.abc import Iterator

from tools.site.art.canvas import Scene


def scenes() -> Iterator[tuple[str, Scene]]:
    yield from ()
