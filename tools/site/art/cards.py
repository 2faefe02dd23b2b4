"""A scene for each card of Cosmoctopus. Its type sets the manner, and its name the variation."""

from collections.abc import Callable, Iterator

from inkytable.cosmoctopus.card_files import read_cards
from inkytable.cosmoctopus.editions import own_deck
from inkytable.cosmoctopus.terms import CARD_TYPES
from tools.site.art import constellations
from tools.site.art.canvas import (
    AZURE,
    GOLD,
    MIDDLE,
    ROSE,
    SILVER,
    Canvas,
    Scene,
    element,
    polar,
    shape,
)

_PIXELS = 272
_FIGURE = 345


def scenes() -> Iterator[tuple[str, Scene]]:
    """Both editions have the same names and pictures."""
    cards = read_cards(own_deck()["cards"])
    for kind, name in enumerate(CARD_TYPES):
        icons = [f"art-{card.art}" for card in cards if card.type == kind]
        for number, icon in enumerate(icons):
            yield icon, _PAINTERS[name](icon, number).scene(_PIXELS)
        # With no figure, for an own deck's card that borrows an icon from another type.
        yield f"bare-{name}", _PAINTERS[name]("", 0).scene(_PIXELS)


def ring(radius: float, **attributes: object) -> str:
    return element("circle", cx=MIDDLE, cy=MIDDLE, r=radius, **attributes)


def star_polygon(points: int, stride: int, radius: float) -> str:
    lines = (
        "M{} {}L{} {}".format(*polar(radius, n / points), *polar(radius, (n + stride) / points))
        for n in range(points)
    )
    return element("path", d="".join(lines))


def rays(count: int, width: float, twist: float = 0) -> str:
    """`width` is a ray's share of the room that it has, and `twist` bends it."""
    wedges = (
        "M256 256Q{} {} {} {}L{} {}Q{} {} 256 256".format(
            *polar(190, n / count),
            *polar(400, n / count + twist),
            *polar(400, (n + width) / count + twist),
            *polar(190, (n + width) / count),
        )
        for n in range(count)
    )
    return element("path", d="".join(wedges))


def _scripture(icon: str, number: int) -> Canvas:
    canvas = Canvas(icon, SILVER)
    haze = ("#8f7fe0", "#5f9fb8", "#a986c4", "#7387cf", "#8fa89c")[number % 5]
    points, stride = ((8, 3), (5, 2), (6, 2), (7, 3), (12, 5), (4, 1))[number % 6]
    script = " ".join(str(canvas.random.randint(2, 13)) for _mark in range(14))
    canvas.backdrop()
    canvas.clouds(haze, density=0.7)
    canvas.add(
        ring(212),
        ring(246),
        ring(229, stroke_width=15, stroke_dasharray=script),
        star_polygon(points, stride, 212),
        fill="none",
        stroke=SILVER.middle,
        stroke_width=3,
        opacity=0.7,
    )
    canvas.vignette()
    for n in range(points if points < 8 else 4):
        canvas.glow(*polar(212, n / (points if points < 8 else 4)), 26, SILVER.light, 0.9)
    if icon:
        canvas.glow(MIDDLE, MIDDLE, 250, haze, 0.7)
        canvas.relief(icon, _FIGURE)
    return canvas


def _relic(icon: str, number: int) -> Canvas:
    canvas = Canvas(icon, GOLD)
    haze = ("#f0a81e", "#e0622a", "#a8a02c", "#d98a3c", "#c2452f")[number % 5]
    count, width, twist = ((24, 0.45, 0), (10, 0.5, 0.07), (44, 0.3, 0), (14, 0.5, -0.05))[
        number % 4
    ]
    canvas.backdrop()
    canvas.clouds(haze, density=0.6)
    canvas.add(rays(count, width, twist), fill=GOLD.middle, opacity=0.26)
    if number % 3 == 1:
        beads = ring(222, stroke_width=12, stroke_dasharray="0 29", stroke_linecap="round")
        canvas.add(ring(204), beads, fill="none", stroke=GOLD.light, stroke_width=3, opacity=0.45)
    canvas.vignette()
    if icon:
        canvas.glow(MIDDLE, MIDDLE, 230, GOLD.night, 0.55)
        canvas.relief(icon, _FIGURE)
        canvas.sparkle(*polar(185, canvas.random.uniform(0.05, 0.2)), 32)
    return canvas


def _hallucination(icon: str, number: int) -> Canvas:
    canvas = Canvas(icon, ROSE)
    colours = (
        ("#ff5c7e", "#7a2be0", "#ff9b4d"),
        ("#ff4fa8", "#3a2bd0"),
        ("#ff7a59", "#b01d8a", "#ffd04d"),
        ("#e0407e", "#27b6c9", "#6a1fb0"),
        ("#ff8fb0", "#8a1560"),
    )[number % 5]
    gap, warp = ((30, 70), (48, 110), (22, 36), (38, 160))[number % 4]
    seed = canvas.random.randrange(9999)
    warping = canvas.effect(
        element("feTurbulence", type="fractalNoise", baseFrequency=0.009, seed=seed)
        + element(
            "feDisplacementMap",
            scale=warp,
            xChannelSelector="R",
            yChannelSelector="G",
            **{"in": "SourceGraphic"},
        )
    )
    rings = (ring(gap * n, stroke=colours[n % len(colours)]) for n in range(1, 400 // gap))
    canvas.backdrop()
    canvas.add(*rings, fill="none", stroke_width=gap * 0.5, opacity=0.6, filter=warping)
    canvas.vignette()
    if icon:
        canvas.glow(MIDDLE, MIDDLE, 260, ROSE.night, 0.9)
        canvas.add(shape(icon, _FIGURE, fill="#45e5ff"), transform="translate(-22 8)", opacity=0.6)
        canvas.add(shape(icon, _FIGURE, fill="#ffd84d"), transform="translate(16 -8)", opacity=0.3)
        canvas.relief(icon, _FIGURE, outline=12)
    return canvas


def _constellation(icon: str, number: int) -> Canvas:
    canvas = Canvas(icon, AZURE)
    canvas.backdrop()
    canvas.clouds(("#a45cff", "#22c7c0", "#e05fb8", "#4f7dff", "#6ad0ff")[number % 5], 0.005, 0.6)
    canvas.clouds(AZURE.night, 0.006, 0.7)
    canvas.stars(90)
    canvas.vignette(0.7)
    if icon:
        constellations.paint(canvas, icon)
    return canvas


_PAINTERS: dict[str, Callable[[str, int], Canvas]] = {
    "scripture": _scripture,
    "relic": _relic,
    "hallucination": _hallucination,
    "constellation": _constellation,
}
