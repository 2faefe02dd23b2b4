"""The shapes and lights that the university's places are built of. A place is 512 by 384 units."""

import math

from tools.site.art.canvas import MIDDLE, Canvas, Scene, element, shape

FLOOR = 270  # where a room's back wall meets it
_HORIZON = 150


def path(outline: str, fill: str, **attributes: object) -> str:
    return element("path", d=outline, fill=fill, **attributes)


def line(course: str, colour: str, width: float, **attributes: object) -> str:
    style = {"stroke_linecap": "round", "stroke_linejoin": "round"} | attributes
    return path(course, "none", stroke=colour, stroke_width=width, **style)


def box(x: float, y: float, width: float, height: float, fill: str, **attributes: object) -> str:
    return element("rect", x=x, y=y, width=width, height=height, fill=fill, **attributes)


def oval(x: float, y: float, across: float, down: float, fill: str, **attributes: object) -> str:
    return element("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill, **attributes)


def arch(x: float, top: float, half: float, foot: float) -> str:
    """The outline of a pointed one, whose middle is at `x`."""
    spring, bend = top + half * 1.35, top + half * 0.4
    sides = f"V{spring}Q{x - half} {bend} {x} {top}Q{x + half} {bend} {x + half} {spring}"
    return f"M{x - half} {foot}{sides}V{foot}Z"


def emblem(icon: str, x: float, y: float, size: float, **attributes: object) -> str:
    place = f"translate({x - MIDDLE} {y - MIDDLE})"
    return element("g", shape(icon, size, **attributes), transform=place)


def fade(canvas: Canvas, *colours: str, across: bool = False) -> str:
    """A paint that passes through these colours from top to bottom, or from left to right."""
    stops = ((n / (len(colours) - 1), colour, 1) for n, colour in enumerate(colours))
    return canvas.gradient("linearGradient", *stops, x2=int(across), y2=int(not across))


def mirrored(*parts: str) -> str:
    half = "".join(parts)
    return half + element("g", half, transform="matrix(-1 0 0 1 512 0)")


def masonry(canvas: Canvas, top: int, foot: int, course: float, light: str, dark: str) -> str:
    """Blocks, each a little lighter or darker than the wall behind it."""
    chance, blocks = canvas.random, []
    for row in range(math.ceil((foot - top) / course)):
        for column in range(math.ceil(256 / course) + 1):
            x, y = course * (2 * column - row % 2), top + row * course
            shade = {"opacity": round(chance.uniform(0.08, 0.3), 2), "rx": course / 9}
            colour = chance.choice((light, light, dark))
            blocks.append(box(x, y, course * 1.9, course * 0.88, colour, **shade))
    return "".join(blocks)


def floor(canvas: Canvas, light: str, dark: str, chequered: bool = False) -> None:
    """Flagstones in perspective."""

    def corner(column: int, y: int) -> str:
        return f"{MIDDLE + column * 44 * (y - _HORIZON) / (FLOOR - _HORIZON):.0f} {y}"

    rows, stones = (FLOOR, 286, 308, 338, 384), []
    for row in range(4):
        far, near = rows[row : row + 2]
        for n in range(-6, 6):
            corners = corner(n, far), corner(n + 1, far), corner(n + 1, near), corner(n, near)
            opacity = (n + row) % 2 * 0.8 if chequered else canvas.random.uniform(0.35, 0.7)
            stones.append(path("M" + "L".join(corners) + "Z", light, fill_opacity=opacity))
    canvas.add(box(0, FLOOR, 512, 120, dark))
    canvas.add(*stones, stroke=dark, stroke_width=2)
    shadow = canvas.gradient("linearGradient", (0, "#000", 0.6), (0.5, "#000", 0), x2=0, y2=1)
    canvas.add(box(0, FLOOR, 512, 120, shadow))


def beam(canvas: Canvas, outline: str, colour: str, opacity: float = 0.4) -> None:
    paint = canvas.gradient("linearGradient", (0, colour, opacity), (1, colour, 0), x2=0, y2=1)
    canvas.add(path(outline, paint), filter=canvas.blur(4))


def mist(canvas: Canvas, y: float, colour: str, opacity: float = 0.4) -> None:
    chance = canvas.random.uniform
    banks = (oval(x, y + chance(-16, 16), 80, chance(7, 16), colour) for x in range(0, 560, 90))
    canvas.add(*banks, opacity=opacity, filter=canvas.blur(10))


def candle(canvas: Canvas, x: float, y: float, height: float = 22) -> None:
    """It stands on `y`."""
    canvas.glow(x, y - height - 8, 62, "#ffb347", 0.6)
    flame = f"M{x} {y - height - 19}q10 15 0 18q-10 -3 0 -18"
    canvas.add(box(x - 4, y - height, 8, height, "#f6e3b8", rx=2), path(flame, "#fff6c9"))


def moon(canvas: Canvas, x: float, y: float, radius: float, colour: str = "#f4fbe4") -> None:
    canvas.glow(x, y, radius * 3.6, colour, 0.55)
    seas = ((-0.3, -0.25, 0.3), (0.35, 0.1, 0.22), (-0.1, 0.5, 0.17), (0.25, -0.5, 0.12))
    marks = (
        oval(x + a * radius, y + b * radius, r * radius, r * radius, "#456") for a, b, r in seas
    )
    canvas.add(oval(x, y, radius, radius, colour), element("g", "".join(marks), opacity=0.16))


def tentacle(x: float, y: float, length: float, curl: float, fill: str, suckers: str) -> str:
    """It rises from `x` and `y`, and curls to the right if `curl` is positive."""
    heading, left, right, cups = -math.pi / 2 + curl * 0.25, [], [], []
    for step in range(61):
        share = step / 60
        half = length * 0.062 * (1 - share) ** 1.1 + 0.4
        across, down = -math.sin(heading) * half, math.cos(heading) * half
        left.append(f"{x - across:.1f} {y - down:.1f}")
        right.append(f"{x + across:.1f} {y + down:.1f}")
        if step % 3 == 0:
            side = math.copysign(0.55, curl)
            cups.append(oval(x + across * side, y + down * side, half / 3, half / 3, suckers))
        heading += curl * (0.62 * share**4 - 0.045 * math.sin(share * 4.6))
        stride = length / 45 * (1 - 0.62 * share)
        x, y = x + math.cos(heading) * stride, y + math.sin(heading) * stride
    return path("M" + "L".join(left + right[::-1]) + "Z", fill) + "".join(cups)


def finished(canvas: Canvas) -> Scene:
    """With soot in the air and the corners in shadow, which takes the edge off the geometry."""
    night = canvas.palette.night
    canvas.clouds(night, 0.014, 0.34)
    edge = canvas.gradient("radialGradient", (0.5, night, 0), (1, night, 0.8), r=0.75)
    canvas.add(box(0, 0, 512, 384, edge))
    return canvas.scene(440, quality=58, shown="0 0 512 384")
