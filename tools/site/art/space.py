"""The sky behind every screen, the realm's planets, and Cosmoctopus itself."""

from collections.abc import Iterator

from inkytable.cosmoctopus.realm.tiles import TILES, resource_of
from inkytable.cosmoctopus.terms import NOTHING
from tools.site.art.canvas import AZURE, GOLD, ROSE, SILVER, VIOLET, Canvas, Scene

_OF_RESOURCES = (SILVER, GOLD, ROSE, AZURE)


def scenes() -> Iterator[tuple[str, Scene]]:
    yield "sky", _sky()
    for tile in range(len(TILES)):
        yield f"planet-{tile}", _planet(tile)
    for icon, pixels in (("octopus", 560), ("tentacle", 200)):
        canvas = Canvas(icon, VIOLET)
        canvas.relief(icon, 480, outline=13)
        yield icon, canvas.scene(pixels, quality=80)


def _sky() -> Scene:
    canvas = Canvas("sky 3", VIOLET)
    canvas.fill("#0b0720")
    canvas.clouds("#4d22a6", 0.005, 0.46)
    canvas.clouds("#b03a8c", 0.004, 0.2)
    canvas.clouds("#1c5fc0", 0.006, 0.24)
    canvas.vignette(0.55)
    canvas.stars(330, 0.33)
    return canvas.scene(1000, quality=78)


def _planet(tile: int) -> Scene:
    """Square, as the page rounds it. It stays dark enough for white figures."""
    resource = resource_of(tile)
    canvas = Canvas(f"planet {tile}", VIOLET if resource == NOTHING else _OF_RESOURCES[resource])
    light, middle, dark, night = canvas.palette
    canvas.fill(dark)
    grain = ("0.003 0.02", "0.011", "0.005 0.011")[tile // 4]  # banded, mottled or swirled
    canvas.clouds(middle, grain, 0.85)
    canvas.clouds(night, grain, 0.55)
    stops = (0, light, 0.34), (0.35, night, 0.1), (0.75, night, 0.55), (1, "#000", 0.92)
    canvas.fill(canvas.gradient("radialGradient", *stops, cx=0.34, cy=0.24, r=0.85))
    canvas.fill(canvas.gradient("radialGradient", (0.86, middle, 0), (1, middle, 0.5)))
    return canvas.scene(176)
