"""What every scene is painted with. A canvas is 512 units square, as an icon is."""

import math
from random import Random
from typing import NamedTuple

from tools.site.icons import symbols

SIDE, MIDDLE = 512, 256


class Palette(NamedTuple):
    light: str
    middle: str
    dark: str
    night: str


SILVER = Palette("#ffffff", "#b9b0e0", "#453c78", "#131029")
GOLD = Palette("#fff7cf", "#f5b325", "#83450c", "#251205")
ROSE = Palette("#ffe6dc", "#ff6486", "#921a62", "#270727")
AZURE = Palette("#eefaff", "#55b6ff", "#1a44a6", "#060e33")
VIOLET = Palette("#fcedff", "#c685ff", "#6229b8", "#140731")
COPPER = Palette("#fff1dc", "#ffa05a", "#86351e", "#210c0c")
JADE = Palette("#e4fff2", "#55dba6", "#116056", "#05191c")


class Scene(NamedTuple):
    svg: str
    quality: int = 66  # of the WebP


def polar(radius: float, turn: float) -> tuple[float, float]:
    """A point so far from the middle, and this share of a full turn clockwise from the top."""
    angle = turn * math.tau
    return round(MIDDLE + radius * math.sin(angle), 1), round(MIDDLE - radius * math.cos(angle), 1)


def element(tag: str, inside: str = "", /, **attributes: object) -> str:
    listed = " ".join(f'{key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{tag} {listed}>{inside}</{tag}>"


def shape(icon: str, size: float, **attributes: object) -> str:
    """An icon in the middle of the canvas. Its stroke widths are in the icon's own units."""
    corner, outline = (SIDE - size) / 2, symbols()[icon].replace(' fill="currentColor"', "")
    place = f"translate({corner} {corner}) scale({size / SIDE})"
    return element("g", str(outline), transform=place, stroke_linejoin="round", **attributes)


class Canvas:
    """Layers are painted from back to front. All chance follows from the seed."""

    def __init__(self, seed: str, palette: Palette) -> None:
        self.random, self.palette = Random(seed), palette
        self._definitions: list[str] = []
        self._layers: list[str] = []

    def scene(self, pixels: int, quality: int = 66, shown: str = f"0 0 {SIDE} {SIDE}") -> Scene:
        """So many pixels wide. `shown` is the part of the canvas, as a `viewBox`."""
        width, height = map(float, shown.split()[2:])
        inside = element("defs", "".join(self._definitions)) + "".join(self._layers)
        size = {"width": pixels, "height": round(pixels * height / width), "viewBox": shown}
        return Scene(element("svg", inside, xmlns="http://www.w3.org/2000/svg", **size), quality)

    def add(self, *layers: str, **attributes: object) -> None:
        self._layers.append(element("g", "".join(layers), **attributes))

    def define(self, tag: str, inside: str, **attributes: object) -> str:
        """A gradient, a filter or a clip, as an attribute refers to it."""
        name = f"d{len(self._definitions)}"
        self._definitions.append(element(tag, inside, id=name, **attributes))
        return f"url(#{name})"

    def gradient(self, tag: str, *stops: tuple[float, str, float], **attributes: object) -> str:
        """Each stop is an offset, a colour and an opacity."""
        listed = (element("stop", offset=at, stop_color=c, stop_opacity=o) for at, c, o in stops)
        return self.define(tag, "".join(listed), **attributes)

    def effect(self, primitives: str) -> str:
        """A filter over the whole canvas, in the colours as they are seen."""
        region = {"x": 0, "y": 0, "width": SIDE, "height": SIDE, "filterUnits": "userSpaceOnUse"}
        return self.define("filter", primitives, color_interpolation_filters="sRGB", **region)

    def blur(self, radius: float) -> str:
        return self.effect(element("feGaussianBlur", stdDeviation=radius))

    def fill(self, paint: str, **attributes: object) -> None:
        self.add(element("rect", width=SIDE, height=SIDE, fill=paint, **attributes))

    def backdrop(self) -> None:
        _light, _middle, dark, night = self.palette
        self.fill(self.gradient("radialGradient", (0, dark, 1), (1, night, 1), r=0.75))

    def clouds(self, colour: str, grain: object = 0.007, density: float = 0.5) -> None:
        """`grain` is their frequency, or two for streaks. A density of 1 is nearly overcast."""
        seed = self.random.randrange(9999)
        noise = element(
            "feTurbulence", type="fractalNoise", baseFrequency=grain, numOctaves=4, seed=seed
        )
        to_opacity = f"{'0 ' * 15}{2.4 * density} 0 0 0 {-0.95 * density}"
        shaping = element("feColorMatrix", values=to_opacity)
        tinting = '<feComposite in="SourceGraphic" operator="in"/>'
        self.fill(colour, filter=self.effect(noise + shaping + tinting))

    def stars(self, count: int, size: float = 1) -> None:
        chance = self.random.random
        dots = (
            element(
                "circle",
                cx=round(SIDE * chance(), 1),
                cy=round(SIDE * chance(), 1),
                r=round(size * (0.7 + 2 * chance() ** 6), 2),
                opacity=round(0.25 + 0.75 * chance(), 2),
            )
            for _star in range(count)
        )
        self.add(*dots, fill="#fff")

    def glow(self, x: float, y: float, radius: float, colour: str, opacity: float = 1) -> None:
        stops = (0, colour, opacity), (0.35, colour, opacity * 0.45), (1, colour, 0)
        paint = self.gradient("radialGradient", *stops)
        self.add(element("circle", cx=x, cy=y, r=radius, fill=paint))

    def sparkle(self, x: float, y: float, radius: float) -> None:
        self.glow(x, y, radius * 1.1, self.palette.light)
        tips = ((x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y))
        sides = "".join(f"Q{x} {y} {tip_x} {tip_y}" for tip_x, tip_y in tips)
        self.add(element("path", d=f"M{x - radius} {y}{sides}", fill="#fff"))

    def vignette(self, opacity: float = 0.9) -> None:
        night = self.palette.night
        self.fill(self.gradient("radialGradient", (0.55, night, 0), (1, night, opacity), r=0.74))

    def relief(self, icon: str, size: float, outline: float = 18) -> None:
        """An icon cast in the palette's metal, lit from the upper left."""
        light, middle, dark, night = self.palette
        stops = (0, light, 1), (0.5, middle, 1), (1, dark, 1)
        slant = {"x1": 150, "y1": -40, "x2": 330, "y2": 620, "gradientUnits": "userSpaceOnUse"}
        lamp = element("feDistantLight", azimuth=230, elevation=28)
        sheen = {"surfaceScale": 8, "specularConstant": 0.85, "specularExponent": 14}
        lighting = self.effect(
            '<feGaussianBlur in="SourceAlpha" stdDeviation="4"/>'
            + element("feSpecularLighting", lamp, lighting_color=light, **sheen)
            + '<feComposite in2="SourceAlpha" operator="in"/>'
            + '<feComposite in2="SourceGraphic" operator="arithmetic" k2="1" k3="1"/>'
        )
        edge = shape(icon, size, fill=night, stroke=night, stroke_width=outline)
        self.add(edge, transform="translate(3 7)", opacity=0.6)
        self.add(edge)
        metal = self.gradient("linearGradient", *stops, **slant)
        self.add(shape(icon, size, fill=metal), filter=lighting)
