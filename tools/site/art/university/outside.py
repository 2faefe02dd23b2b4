"""The four Exterior Locations."""

from collections.abc import Iterator

from tools.site.art.canvas import COPPER, JADE, SILVER, VIOLET, Canvas, Scene
from tools.site.art.university.scenery import (
    arch,
    beam,
    box,
    emblem,
    fade,
    finished,
    line,
    mirrored,
    mist,
    moon,
    oval,
    path,
    tentacle,
)


def scenes() -> Iterator[tuple[str, Scene]]:
    painters = {"dreams": _dreams, "marsh": _marsh, "moon": _moon, "lost-city": _lost_city}
    for name, paint in painters.items():
        yield f"room-{name}", finished(paint())


def _island(canvas: Canvas, x: float, y: float, size: float) -> None:
    rock = path("M-50 0L-34 26L-22 22L-4 62L12 30L26 36L50 0Z", fade(canvas, "#6a3aa8", "#24104f"))
    canvas.add(rock, oval(0, 0, 50, 8, "#f0b8f0"), transform=f"translate({x} {y}) scale({size})")


def _dreams() -> Canvas:
    canvas = Canvas("dreams", VIOLET)
    canvas.fill(fade(canvas, "#2a1070", "#b04fc4", "#ffb0b8", "#ffb0b8"))
    canvas.clouds("#6fd0ff", "0.004 0.012", 0.55)
    canvas.stars(70, 1.2)
    canvas.glow(100, 100, 110, "#fff0d0", 0.5)
    canvas.add(path("M112 56a46 46 0 1 0 30 70a40 40 0 0 1 -30 -70", "#fff6dc"))
    for x, y, size in ((76, 222, 0.9), (446, 150, 0.7), (290, 196, 1.7)):
        _island(canvas, x, y, size)
    canvas.glow(290, 140, 130, "#fff0c0", 0.85)
    door = arch(290, 76, 34, 194)
    canvas.add(path(door, fade(canvas, "#fff", "#ffd98a")), line(door, "#47208a", 9))
    for n in range(7):
        step = 246 - n * 22 + n * n * 1.6, 208 + n * 15 + n * n * 1.3, 44 + n * 11
        canvas.add(box(*step, 9 + n, "#6a3aa8"), box(*step, 4 + n / 2, "#ffe6fa"))
    mist(canvas, 352, "#ffe6fa", 0.75)
    for x, y in ((400, 76), (190, 150), (420, 264)):
        canvas.sparkle(x, y, 14)
    return canvas


def _tree(canvas: Canvas, start: complex, reach: complex, width: float) -> str:
    """A bare one. Points are complex numbers, so that a product turns a branch."""
    if width < 1.6:
        return ""
    end, chance = start + reach, canvas.random.uniform
    bend = start + reach * complex(0.5, chance(-0.25, 0.25))
    course = "M{} Q{} {}".format(*(f"{at.real:.0f} {at.imag:.0f}" for at in (start, bend, end)))
    turns = (complex(chance(0.5, 0.7), side * chance(0.2, 0.5)) for side in (-1, 1))
    branches = (_tree(canvas, end, reach * turn, width * 0.56) for turn in turns)
    return line(course, "#0b1a10", width) + "".join(branches)


def _marsh() -> Canvas:
    canvas = Canvas("marsh", JADE)
    canvas.fill(fade(canvas, "#16301f", "#8fa84a", "#c9d470", "#c9d470"))
    moon(canvas, 220, 130, 46, "#fbffc9")
    canvas.add(*(_tree(canvas, complex(x, 250), -44j, 6) for x in range(20, 512, 68)), opacity=0.35)
    canvas.add(box(0, 246, 512, 140, fade(canvas, "#6f8f44", "#0b2218")))
    canvas.add(
        *(oval(220, 256 + n * 13, 44 - n * 4, 2.5, "#fbffc9", opacity=0.6) for n in range(8))
    )
    hut = path("M286 180L340 128L396 180H382V226H300V180Z", "#14200f")
    canvas.add(hut, line("M306 226V280M376 226V282M340 226V276M270 228H396", "#14200f", 6))
    canvas.glow(340, 196, 54, "#ffb347", 0.8)
    canvas.add(box(328, 184, 24, 26, "#ffd98a"))
    mist(canvas, 256, "#eaf5b8", 0.45)
    canvas.add(_tree(canvas, 60 + 340j, 14 - 130j, 30), _tree(canvas, 476 + 340j, -10 - 124j, 26))
    canvas.add(tentacle(150, 310, 110, 1, "#12301c", "#9fc470"))
    chance = canvas.random.randint
    for x in (*range(0, 130, 13), *range(390, 512, 13)):
        top, lean = chance(270, 330), chance(-14, 14)
        canvas.add(line(f"M{x} 384Q{x} 340 {x + lean} {top}", "#07140c", 3))
        canvas.add(oval(x + lean, top, 4, 12, "#2c1c0c"))
    for x, y in ((140, 210), (282, 290), (420, 232)):
        canvas.glow(x, y, 20, "#c9ffe6")
    return canvas


def _moon() -> Canvas:
    canvas = Canvas("moon", SILVER)
    canvas.fill(fade(canvas, "#050516", "#262a5c"))
    canvas.stars(170, 1.2)
    canvas.glow(130, 116, 110, "#5fb4ff", 0.6)
    canvas.add(oval(130, 116, 48, 48, fade(canvas, "#9fe0ff", "#2f7fe0", "#0d1f5c", across=True)))
    canvas.add(
        path(
            "M104 86q20 -14 30 0t-8 22t6 20t-8 24q-14 -14 -12 -30t-8 -36"
            "M146 100q18 0 18 20t-14 10Z",
            "#7fd49a",
        )
    )
    canvas.add(
        path("M0 240L50 204L96 232L170 196L240 236L420 186L470 220L512 200V300H0Z", "#565a86")
    )
    canvas.add(path("M0 262Q256 222 512 262V384H0Z", fade(canvas, "#d6d8ea", "#55577e")))
    for x, y, size in ((90, 300, 48), (250, 344, 62), (430, 316, 42), (190, 274, 22)):
        canvas.add(
            oval(x, y, size, size / 4, "#eceefa"),
            oval(x, y + 1, size * 0.85, size / 5.4, "#484a72"),
        )
    glass = fade(canvas, "#d9fff6", "#2fae9f")
    for x, half in ((236, 36), (404, 42), (320, 66)):
        canvas.glow(x, 236, half * 1.9, "#6fffe0", 0.5)
        dome = f"M{x - half} 262a{half} {half * 1.2} 0 0 1 {2 * half} 0Z"
        ribs = f"M{x - half / 2} 262a{half / 2} {half * 1.2} 0 0 1 {half} 0"
        canvas.add(path(dome, glass), line(dome + ribs, "#1d2a4a", 4))
    canvas.add(
        emblem("face-blip", 320, 234, 48, fill="#123a44"), line("M320 182V130", "#c9cdf0", 4)
    )
    canvas.glow(320, 128, 22, "#ff6f8a")
    return canvas


def _lost_city() -> Canvas:
    canvas = Canvas("lost city", COPPER)
    canvas.fill(fade(canvas, "#3a0f24", "#d9502c", "#ffc46a", "#ffc46a"))
    canvas.clouds("#4a1020", "0.004 0.02", 0.6)
    moon(canvas, 256, 122, 66, "#ffe2a0")
    towers = "M0 280V190l30 -14l8 104M54 280L64 130l14 -22l12 24L98 280M110 280V210l44 -10V280"
    canvas.add(mirrored(path(towers, "#7a2c24")))
    stone = fade(canvas, "#c9803f", "#4a1c16")
    for n in range(5):
        canvas.add(box(206 - n * 24, 150 + n * 28, 100 + n * 48, 28, stone))
    canvas.add(
        path("M222 150V106L256 88L290 106V150Z", "#4a1c16"),
        path("M238 150H274L300 290H212Z", "#e8a458"),
    )
    canvas.add(
        *(
            line(f"M{238 - n * 2.6} {150 + n * 14}h{36 + n * 5.2}", "#6a2c1a", 3)
            for n in range(1, 10)
        )
    )
    canvas.glow(256, 132, 56, "#7dffc4", 0.9)
    canvas.add(path(arch(256, 110, 13, 150), "#d6ffec"))
    beam(canvas, "M244 150H268L320 330H192Z", "#7dffc4", 0.35)
    canvas.add(path("M0 280Q130 262 256 292T512 276V384H0Z", fade(canvas, "#b8622c", "#3a140e")))
    canvas.add(path("M30 384L44 170l20 16l14 -22l12 14L86 384Z", "#2c0f0e"))
    canvas.add(tentacle(452, 384, 280, -1, "#2c0f0e", "#b8622c"))
    mist(canvas, 296, "#ffc46a", 0.3)
    return canvas
