"""What the rooms are furnished with, many times over."""

from itertools import product

from tools.site.art.canvas import Canvas, element
from tools.site.art.university.scenery import FLOOR, box, line, path


def bookcase(canvas: Canvas, left: int, right: int) -> str:
    chance, parts = canvas.random, [box(left, 0, right - left, FLOOR, "#1d0d07")]
    for shelf in range(54, FLOOR + 1, 54):
        x = left + 6
        while x < right - 14:
            width, height = chance.randint(9, 15), chance.randint(28, 42)
            colour = chance.choice(
                ("#a83a2a", "#c98a35", "#3f6b4a", "#7a2c22", "#3b5578", "#96602c")
            )
            parts.append(box(x, shelf - 6 - height, width - 1.5, height, colour))
            parts.append(box(x, shelf - height, width - 1.5, 3, "#ffd98a", opacity=0.6))
            x += width
        parts.append(box(left, shelf - 7, right - left, 8, "#8a4f22"))
    return (
        "".join(parts) + box(left, 0, 8, FLOOR, "#6b3917") + box(right - 9, 0, 9, FLOOR, "#a3622b")
    )


def flask(canvas: Canvas, x: float, y: float, size: float, colour: str) -> None:
    """It stands on `y`, and is round or conical by chance."""
    neck = "M-3 -30h6v11"
    body = canvas.random.choice(("a10 10 0 1 1 -6 0Z", "L12 0H-12L-3 -19Z"))
    stops = (0.45, "#d9fff4", 0.3), (0.46, colour, 1)
    liquid = canvas.gradient("linearGradient", *stops, x2=0, y2=1)
    canvas.glow(x, y - 9 * size, 26 * size, colour, 0.55)
    glass = path(neck + body, liquid, stroke="#e6fff8", stroke_width=1.1)
    shine = line("M-5 -6l1 -5", "#fff", 1.4, opacity=0.8)
    canvas.add(glass, shine, transform=f"translate({x} {y}) scale({size})")


def frond(x: float, y: float, lean: float, size: float, colour: str) -> str:
    leaves = []
    for n, side in product(range(1, 11), (-1, 1)):
        reach = side * (36 - n * 3)
        blade = f"q{side * 14} -16 {reach} -9q{-side * 10} 13 {-reach} 9"
        leaves.append(path(f"M{n * n * 0.4} {-n * 11}{blade}", colour))
    place = f"translate({x} {y}) rotate({lean}) scale({size if lean > 0 else -size} {size})"
    return element("g", line("M0 0Q0 -55 40 -112", colour, 3) + "".join(leaves), transform=place)
