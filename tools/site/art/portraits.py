"""The opponents' portraits, and the pictures of the home screen."""

from collections.abc import Iterator
from itertools import cycle

from app.session.characters import CAST
from tools.site.art.canvas import (
    AZURE,
    COPPER,
    GOLD,
    JADE,
    ROSE,
    SILVER,
    VIOLET,
    Canvas,
    Palette,
    Scene,
)
from tools.site.art.cards import rays

_EMBLEMS = {
    "cultist": JADE,
    "shape-2": ROSE,
    "daily": ROSE,
    "learn": AZURE,
    "friends": SILVER,
    "devotee": VIOLET,
    "puzzle": AZURE,
    "face-constable": AZURE,
    "face-gleaner": JADE,
    "face-auditor": GOLD,
    "face-shadow": SILVER,
    "face-archivist": VIOLET,
    "face-commissioner": COPPER,
}


def scenes() -> Iterator[tuple[str, Scene]]:
    yield "investigator", _portrait("investigator", COPPER)
    palettes = cycle((JADE, GOLD, AZURE, ROSE, SILVER, JADE, VIOLET, AZURE))
    for character, palette in zip(CAST, palettes, strict=False):
        yield character.portrait, _portrait(character.portrait, palette)
    for icon, palette in _EMBLEMS.items():
        yield icon, _portrait(icon, palette)


def _portrait(icon: str, palette: Palette) -> Scene:
    canvas = Canvas(icon, palette)
    canvas.backdrop()
    canvas.clouds(palette.middle, density=0.55)
    canvas.add(rays(18, 0.5), fill=palette.middle, opacity=0.16)
    canvas.vignette()
    canvas.relief(icon, 385)
    return canvas.scene(208)
