"""The university from outside: the night round it, the walls round its rooms, and the summoning."""

from collections.abc import Iterator

from app.games.grand_octopus.plan import BOXES
from tools.site.art.canvas import JADE, Canvas, Scene, element
from tools.site.art.cards import rays
from tools.site.art.university.scenery import (
    arch,
    box,
    fade,
    line,
    masonry,
    mirrored,
    mist,
    moon,
    oval,
    path,
    tentacle,
)

_LAMP = "#ffcf70"
_PERCENT = 5.12
_GARDEN = 5


def scenes() -> Iterator[tuple[str, Scene]]:
    yield "nightfall", _night()
    yield "university", _walls()
    yield "summoning", _summoning()


def _skyline(canvas: Canvas, foot: int, height: int, colour: str) -> None:
    """Gables and spires, with a few windows still lit."""
    chance, x = canvas.random, -8.0
    while x < 512:
        is_tower = chance.random() < 0.4
        width = height * (chance.uniform(0.16, 0.24) if is_tower else chance.uniform(0.35, 0.6))
        eaves = foot - height * (
            chance.uniform(0.5, 0.75) if is_tower else chance.uniform(0.2, 0.4)
        )
        peak = width * (1.6 if is_tower else 0.45)
        canvas.add(
            path(
                f"M{x - 1} 512V{eaves}l{width / 2 + 1} {-peak}l{width / 2 + 1} {peak}V512Z", colour
            )
        )
        for share in (0.5,) if is_tower else (0.25, 0.5, 0.75):
            if chance.random() < 0.5:
                window = arch(x + width * share, eaves + 3, height / 48, eaves + 3 + height / 9)
                canvas.add(path(window, _LAMP, opacity=0.7))
        x += width


def _night() -> Scene:
    canvas = Canvas("night", JADE)
    canvas.fill(fade(canvas, "#050f1e", "#0d3442", "#14504f", "#061418"))
    canvas.clouds("#2f8f8a", "0.004 0.011", 0.36)
    canvas.stars(200, 0.33)
    canvas.clouds("#040c18", "0.005 0.016", 0.5)
    for x, length, curl in ((30, 380, 1), (120, 270, -1), (400, 280, 1), (490, 400, -1)):
        canvas.add(tentacle(x, 440, length, curl, "#071f29", "#124048"), opacity=0.75)
    mist(canvas, 392, "#3f9f94", 0.25)
    _skyline(canvas, 420, 56, "#06161d")
    dusk = canvas.gradient(
        "linearGradient", (0.66, "#040d12", 0), (0.84, "#040d12", 0.85), x2=0, y2=1
    )
    canvas.fill(dusk)
    return canvas.scene(1000, quality=84)


def _walls() -> Scene:
    """The page stretches it over the map, and lays the rooms on it."""
    canvas = Canvas("walls", JADE)
    slate = fade(canvas, "#4f7f94", "#16293a")
    copper = fade(canvas, "#9fe8d0", "#2f8478", "#123c40", across=True)
    canvas.add(path("M2 180L22 152H490L510 180Z", slate))
    canvas.add(line("M16 161H496M9 170H503", "#0d1a26", 1, opacity=0.6))
    canvas.add(line("M52 142L74 128", "#e0b45c", 5), path("M12 180a38 42 0 0 1 76 0Z", copper))
    canvas.add(line("M32 180Q32 146 50 138Q68 146 68 180", "#123c40", 1.2))
    canvas.add(path("M452 118L476 52L500 118Z", slate), line("M476 54V40", "#e0b45c", 1.5))
    turret = path("M146 84L158 34L170 84Z", slate), line("M158 36V24", "#e0b45c", 1.5)
    canvas.add(mirrored(*turret))
    outline = "M1 512V178H149V84H170V120H342V84H363V178H456V118H496V178H511V512Z"
    inside = canvas.define("clipPath", path(outline, "#000"))
    canvas.add(
        path(outline, fade(canvas, "#587480", "#33495a", "#1b2836", "#0d161e")),
        masonry(canvas, 80, 512, 11, "#a9c9d0", "#04090e"),
        clip_path=inside,
    )
    for x, y, width in ((0, 177, 512), (0, 343, 512), (146, 82, 24), (342, 82, 24), (452, 116, 48)):
        canvas.add(box(x, y + 4, width, 4, "#000", opacity=0.4), box(x, y, width, 4, "#7f9ca4"))
    canvas.add(*(box(x, 171, 8, 7, "#6f8c96") for x in range(92, 450, 14)))
    canvas.glow(476, 146, 30, _LAMP, 0.6)
    canvas.add(oval(476, 146, 13, 14, "#ffe9b0"), line("M476 136V146l6 4", "#3a2208", 2))
    windows = [
        (159, 98, 4, 126),
        (22, 396, 8, 440),
        (22, 456, 8, 492),
        (214, 153, 5, 170),
        (242, 153, 5, 170),
    ]
    for x, top, half, foot in windows:
        for each in (x, 512 - x):
            canvas.glow(each, (top + foot) / 2, half * 4, _LAMP, 0.4)
            canvas.add(path(arch(each, top, half, foot), _LAMP, stroke="#10181f", stroke_width=2))
            canvas.add(
                line(f"M{each} {top}V{foot}m{-half} {(top - foot) / 2}h{2 * half}", "#10181f", 1.2)
            )
    # Nothing is painted behind the rooms, which keeps the file small. The Garden stands free.
    holes = (box(x, y, width, height, "#04090e", rx=8) for x, y, width, height in BOXES[:_GARDEN])
    canvas.add(*holes, transform=f"scale({_PERCENT})")
    return canvas.scene(760, quality=56)


def _summoning() -> Scene:
    canvas = Canvas("summoning", JADE._replace(light="#9ff5cf", middle="#1f9f7c"))
    canvas.fill(fade(canvas, "#04121e", "#0b4048", "#06222e"))
    canvas.clouds("#3fb89f", 0.007, 0.35)
    canvas.stars(70)
    canvas.add(rays(20, 0.45), fill=JADE.light, opacity=0.06)
    moon(canvas, 256, 226, 132)
    arms = (
        tentacle(x, 460, length, curl, "#14705f", "#9ff0cc")
        for x, length, curl in ((30, 330, 1), (112, 230, -1))
    )
    canvas.add(element("g", mirrored(*arms), stroke=JADE.night, stroke_width=1.5))
    canvas.relief("octopus", 320, outline=14)
    mist(canvas, 410, "#9ff0cc", 0.5)
    _skyline(canvas, 450, 104, "#04141a")
    return canvas.scene(480, quality=60, shown="0 64 512 400")
