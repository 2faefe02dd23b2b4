"""Each cult's two figures, in its colour, and the components."""

from collections.abc import Iterator

from inkytable.grand_octopus.terms import EXTERIOR, LOCATIONS
from tools.site.art.canvas import AZURE, GOLD, SILVER, VIOLET, Canvas, Palette, Scene
from tools.site.art.university.scenery import line, mirrored, oval, path

# As in web/css/games/grand_octopus/tokens.css.
_CULTS = (
    AZURE,
    Palette("#ffe2dc", "#ff6a66", "#9a1f2a", "#2a070b"),
    Palette("#fffbdc", "#ffd84d", "#9a7410", "#251a05"),
    VIOLET,
    Palette("#ffffff", "#eeeaf6", "#7f7c94", "#14121f"),
)


def scenes() -> Iterator[tuple[str, Scene]]:
    for seat, palette in enumerate(_CULTS):
        yield f"cultist-{seat}", _cast("cultist", palette, 144)
        yield f"offspring-{seat}", _offspring(palette)
    for number in LOCATIONS:
        metal = SILVER if number == EXTERIOR else GOLD
        yield f"component-{number}", _cast(f"component-{number}", metal, 104)


def _cast(icon: str, palette: Palette, pixels: int) -> Scene:
    canvas = Canvas(icon, palette)
    canvas.relief(icon, 470, outline=34)
    return canvas.scene(pixels, quality=60)


def _offspring(palette: Palette) -> Scene:
    """Stouter than its icon, whose thin arms would be lost against a room."""
    canvas = Canvas("offspring", palette)
    light, middle, dark, night = palette
    arms = "M170 280Q70 330 56 250T84 160M190 310Q170 420 90 420T48 372M232 320Q250 440 186 464"
    canvas.add(mirrored(line(arms, night, 80)), oval(256, 190, 156, 170, night))
    canvas.add(mirrored(line(arms, dark, 48), line(arms, middle, 30)))
    stops = (0, light, 1), (0.45, middle, 1), (1, dark, 1)
    skin = canvas.gradient("radialGradient", *stops, cx=0.38, cy=0.22, r=0.85)
    canvas.add(oval(256, 190, 138, 152, skin))
    eye = path("M156 206Q256 86 356 206Q256 310 156 206Z", "#fffbe0", stroke=night, stroke_width=18)
    canvas.add(eye, oval(256, 202, 22, 48, night))
    return canvas.scene(112, quality=60)
