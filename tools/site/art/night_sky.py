"""Cosmic Colors: its sky, and its cards, which the page makes of a ground and a figure."""

import math
from collections.abc import Iterable, Iterator

from tools.site.art.canvas import AZURE, MIDDLE, SIDE, Canvas, Palette, Scene, element, polar
from tools.site.art.cards import ring

# In the order of the game's colours.
_HUES = (
    Palette("#ffb3a3", "#ee4152", "#7d112f", "#38081f"),
    Palette("#fff3a8", "#fbd030", "#cc9c0c", "#6b4806"),
    Palette("#a8ffcb", "#21b56c", "#07523e", "#032726"),
    Palette("#aee4ff", "#2b8df0", "#0f348c", "#081752"),
    Palette("#ecc4ff", "#a653ea", "#47178a", "#220a4e"),
)
_IVORY, _SHADE, _DEEP_SHADE, _OUTLINE = "#fffdf4", "#d9d3ea", "#9e96c6", "#150f38"
_HORIZON = 452


def scenes() -> Iterator[tuple[str, Scene]]:
    yield "colors-sky", _sky()
    yield "colors-back", _back()
    yield "colors-hue-wild", _rainbow()
    for hue in range(len(_HUES)):
        yield f"colors-hue-{hue}", _ground(hue)
    figures = {f"shape-{n}": draw for n, draw in enumerate((_star, _moon, _planet, _rocket, _sun))}
    for name, draw in (figures | {"wild": _sparkles}).items():
        canvas = Canvas(name, AZURE)
        draw(canvas)
        yield f"colors-{name}", canvas.scene(256, quality=72)


def _path(d: str, **attributes: object) -> str:
    return element("path", d=d, **attributes)


def _polygon(corners: Iterable[tuple[float, float]], **attributes: object) -> str:
    return _path("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "Z", **attributes)


# The sky.


def _sky() -> Scene:
    """The Milky Way over a mountain lake."""
    canvas = Canvas("night sky", AZURE)
    dusk = (0, "#050722", 1), (0.5, "#0a1240", 1), (0.76, "#152a63", 1), (0.89, "#3a5a92", 1)
    night = canvas.gradient("linearGradient", *dusk, x2=0, y2=1)
    canvas.fill(night)
    canvas.clouds("#7d8cf0", 0.014, 0.42)
    # The plain night is painted back on both sides of a band, which leaves the Milky Way.
    band = (0.28, "#fff", 0.94), (0.48, "#fff", 0), (0.66, "#fff", 0.94)
    sides = canvas.gradient("linearGradient", *band, x1=0.1, y1=0, x2=1, y2=1.1)
    mask = canvas.define("mask", element("rect", width=SIDE, height=SIDE, fill=sides))
    canvas.fill(night, mask=mask)
    canvas.glow(120, 380, 170, "#b565c8", 0.14)
    canvas.glow(400, _HORIZON, 190, "#4fd0d0", 0.22)
    canvas.stars(900, 0.29)
    lake = canvas.gradient("linearGradient", (0, "#27437c", 1), (1, "#060a26", 1), x2=0, y2=1)
    canvas.add(element("rect", y=_HORIZON, width=SIDE, height=SIDE - _HORIZON, fill=lake))
    for height, colour in ((58, "#1b2c60"), (36, "#111c48"), (15, "#090f30")):
        ridge = _polygon(_ridge(canvas, height), fill=colour)
        canvas.add(ridge)
        canvas.add(ridge, transform=f"matrix(1 0 0 -0.7 0 {_HORIZON * 1.7})", opacity=0.55)
    return canvas.scene(1200, quality=90)


def _ridge(canvas: Canvas, height: float) -> list[tuple[float, float]]:
    """Mountains that stand on the horizon, and fall towards the middle."""
    heights, roughness = [canvas.random.uniform(0.5, 1) for _peak in range(9)], 0.3
    for _halving in range(4):
        for n in range(len(heights) - 1, 0, -1):
            between = (heights[n - 1] + heights[n]) / 2
            heights.insert(n, between + canvas.random.uniform(-roughness, roughness))
        roughness /= 2
    step = SIDE / (len(heights) - 1)
    peaks = (
        (n * step, _HORIZON - height * each * (0.35 + abs(n * step - MIDDLE) / MIDDLE))
        for n, each in enumerate(heights)
    )
    return [(0, _HORIZON), *peaks, (SIDE, _HORIZON)]


# The grounds. Each colour's pattern is coarse enough to show on the smallest card.


def _pattern(hue: int) -> str:
    steps = range(-1, 8)
    match hue:
        case 0:
            dots = ((x * 102 + y % 2 * 51, y * 85) for x in steps for y in steps)
            return "".join(element("circle", cx=x, cy=y, r=21) for x, y in dots)
        case 2 | 3:
            there, back = "q14 64 0 128t0 128t0 128t0 128", "q-14-64 0-128t0-128t0-128t0-128"
            waves = "".join(f"M{n * 85 + 26} 0{there}h34{back}z" for n in steps)
            return _path(waves, transform=f"rotate({90 * (hue - 2)} {MIDDLE} {MIDDLE})")
        case 4:
            squares = (f"M{x * 86} {y * 86}h86v86h-86z" for x in steps for y in steps if x + y & 1)
            return _path("".join(squares), opacity=0.8)
    return ""


def _ground(hue: int) -> Scene:
    canvas = Canvas(f"ground {hue}", _HUES[hue])
    light, middle, dark, night = canvas.palette
    canvas.fill(dark)
    canvas.clouds(night, 0.006, 0.6)
    canvas.glow(MIDDLE, MIDDLE, 360, middle, 0.7)
    canvas.add(_pattern(hue), fill=middle, opacity=0.62)
    canvas.add(_pattern(hue), fill=light, opacity=0.2)
    canvas.glow(MIDDLE, MIDDLE, 250, middle, 0.9)
    canvas.vignette(0.8)
    canvas.stars(26, 1.7)
    return canvas.scene(256, quality=84)


def _rainbow() -> Scene:
    canvas = Canvas("wild", AZURE)
    canvas.fill(_OUTLINE)
    for n, hue in (*enumerate(_HUES),) * 2:
        canvas.glow(*polar(215, n / len(_HUES)), 290, hue.middle)
    canvas.vignette(0.4)
    return canvas.scene(160)


def _back() -> Scene:
    canvas = Canvas("back", AZURE)
    canvas.backdrop()
    canvas.stars(60, 2)
    beads = ring(176, stroke_width=14, stroke_dasharray="0 46", stroke_linecap="round")
    canvas.add(ring(148), beads, fill="none", stroke="#ffe6a3", stroke_width=6, opacity=0.7)
    return canvas.scene(144)


# The figures: ivory, lit from the upper left, and outlined so that they stand out on any ground.


def _cut(canvas: Canvas, outline: str, *details: str, turn: int = 0, paint: str = "") -> None:
    """One piece of a figure. Its details are clipped to it."""
    stops = (0.3, _IVORY, 1), (1, _SHADE, 1)
    paint = paint or canvas.gradient("linearGradient", *stops, x2=0.8, y2=1)
    edge = element("g", outline, stroke=_OUTLINE, stroke_width=22, stroke_linejoin="round")
    inside = element("g", "".join(details), clip_path=canvas.define("clipPath", outline))
    turned = f"rotate({turn} {MIDDLE} {MIDDLE})"
    canvas.add(edge, element("g", outline, fill=paint), inside, transform=turned)


def _faceted(canvas: Canvas, points: int, tips: float, notches: float, place: str = "") -> None:
    """A star, with one side of each point in shadow."""
    corners = [polar(notches if n % 2 else tips, n / points / 2) for n in range(2 * points)]
    facets = (
        _polygon(
            [(MIDDLE, MIDDLE), corners[n], corners[n + 1]],
            fill=_DEEP_SHADE,
            opacity=round(0.55 + 0.2 * math.sin(n / points * math.pi), 2),
        )
        for n in range(0, 2 * points, 2)
    )
    moved = {"transform": place} if place else {}
    _cut(canvas, _polygon(corners, **moved), element("g", "".join(facets), **moved))


def _shadow(x: float, y: float, radius: float) -> str:
    """On all but this circle."""
    return element(
        "circle",
        cx=x,
        cy=y,
        r=radius + 100,
        fill="none",
        stroke=_DEEP_SHADE,
        stroke_width=200,
        opacity=0.55,
    )


def _star(canvas: Canvas) -> None:
    _faceted(canvas, 5, 248, 112, "translate(0 20)")


def _moon(canvas: Canvas) -> None:
    craters = ((112, 250, 27), (176, 366, 34), (290, 428, 20), (140, 158, 15))
    _cut(
        canvas,
        _path("M268 38A220 220 0 1 0 470 322A178 178 0 0 1 268 38Z"),
        _shadow(226, 216, 236),
        *(element("circle", cx=x, cy=y, r=r, fill=_DEEP_SHADE, opacity=0.6) for x, y, r in craters),
    )


def _planet(canvas: Canvas) -> None:
    far = _path("M6 256A250 88 0 0 1 506 256H452A196 48 0 0 0 60 256Z")
    near = _path("M6 256A250 88 0 0 0 506 256H452A196 48 0 0 1 60 256Z")
    bands = _path(
        "M100 158Q256 206 412 158v26Q256 232 100 184ZM100 214Q256 262 412 214v12Q256 274 100 226Z",
        fill=_DEEP_SHADE,
        opacity=0.55,
    )
    _cut(canvas, far, turn=-24, paint=_IVORY)
    _cut(canvas, ring(152), bands, _shadow(228, 216, 156), turn=-24)
    _cut(canvas, near, turn=-24, paint=_IVORY)
    # Where the two halves of the ring meet, no outline crosses it.
    joints = _path("M8 242h56l-4 14 4 14H8l-2-14zM504 242h-56l4 14-4 14h56l2-14z", fill=_IVORY)
    canvas.add(joints, transform=f"rotate(-24 {MIDDLE} {MIDDLE})")


def _rocket(canvas: Canvas) -> None:
    flame = _path("M212 400Q196 470 256 548Q316 470 300 400Z")
    fins = _path("M190 250Q92 320 108 446L200 384H312L404 446Q420 320 322 250Z")
    hull = _path("M256 -34C376 66 366 260 320 396H192C146 260 136 66 256 -34Z")
    _cut(canvas, flame, turn=45, paint=_IVORY)
    _cut(canvas, fins, turn=45, paint=_SHADE)
    _cut(
        canvas,
        hull,
        _path("M256 -40Q330 160 284 400H400V-40Z", fill=_DEEP_SHADE, opacity=0.5),
        _path("M150 62Q256 96 362 62M150 346H362", fill="none", stroke=_OUTLINE, stroke_width=9),
        element("circle", cx=MIDDLE, cy=186, r=46, fill=_OUTLINE),
        element("circle", cx=240, cy=182, r=13, fill=_IVORY),
        turn=45,
    )


def _sun(canvas: Canvas) -> None:
    _faceted(canvas, 12, 242, 160)
    _cut(canvas, ring(132), _shadow(232, 228, 140))


def _sparkles(canvas: Canvas) -> None:
    _faceted(canvas, 4, 210, 66, "translate(-30 24)")
    _faceted(canvas, 4, 92, 32, "translate(146 -146)")
    _faceted(canvas, 4, 62, 23, "translate(158 166)")
