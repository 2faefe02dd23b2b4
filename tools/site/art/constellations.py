"""An icon as a constellation: a glowing outline, with stars on it that are joined by lines."""

import math
import re

from svg.path import parse_path

from tools.site.art.canvas import MIDDLE, SIDE, Canvas, element, shape
from tools.site.icons import symbols

Point = tuple[float, float]

SIZE = 372
_STARS = 8


def paint(canvas: Canvas, icon: str) -> None:
    light, middle, _dark, _night = canvas.palette
    halo = shape(icon, SIZE, fill="none", stroke=middle, stroke_width=20)
    canvas.add(halo, filter=canvas.blur(9))
    canvas.add(shape(icon, SIZE, fill=middle, fill_opacity=0.5, stroke=light, stroke_width=5))
    stars = stars_on(icon)
    lines = "".join("M{} {}L{} {}".format(*start, *end) for start, end in _joined(stars))
    canvas.add(element("path", d=lines, stroke="#ffeeb8", stroke_width=3, opacity=0.85))
    for rank, star in enumerate(stars):
        canvas.sparkle(*star, 34 - 2 * rank)


def stars_on(icon: str) -> list[Point]:
    """Corners of its outline, each as far as can be from those before it."""
    paths = re.findall(r' d="([^"]+)"', symbols()[icon])
    ends = (segment.end for path in paths for segment in parse_path(path))
    corners = [(_placed(each.real), _placed(each.imag)) for each in ends]
    stars = [min(corners, key=lambda corner: corner[1])]
    while len(stars) < _STARS:
        stars.append(max(corners, key=lambda each: min(math.dist(each, star) for star in stars)))
    return stars


def _placed(along: float) -> float:
    return round(MIDDLE + (along - MIDDLE) * SIZE / SIDE, 1)


def _joined(stars: list[Point]) -> list[tuple[Point, Point]]:
    """The shortest lines that join them all."""
    reached, lines = stars[:1], []
    while left := [star for star in stars if star not in reached]:
        pairs = ((start, end) for start in reached for end in left)
        lines.append(min(pairs, key=lambda pair: math.dist(*pair)))
        reached.append(lines[-1][1])
    return lines
