"""The six rooms. Each has a colour and a centrepiece of its own, to be known at a thumb's size."""

from collections.abc import Iterator

from tools.site.art.canvas import AZURE, COPPER, JADE, ROSE, SILVER, Canvas, Scene, element
from tools.site.art.university.props import bookcase, flask, frond
from tools.site.art.university.scenery import (
    FLOOR,
    arch,
    beam,
    box,
    candle,
    emblem,
    fade,
    finished,
    floor,
    line,
    masonry,
    mirrored,
    mist,
    moon,
    oval,
    path,
    tentacle,
)

_BRASS = ("#fff0b8", "#dba440", "#6b3d10")


def scenes() -> Iterator[tuple[str, Scene]]:
    painters = (_library, _museum, _crypt, _laboratory, _observatory, _garden)
    for number, paint in enumerate(painters):
        yield f"room-{number}", finished(paint())


def _library() -> Canvas:
    canvas = Canvas("library", COPPER)
    canvas.fill("#4a2410")
    window = arch(256, 36, 54, 226)
    canvas.add(path(window, fade(canvas, "#16307a", "#6fb4e8")))
    moon(canvas, 274, 112, 18)
    leading = "M256 40V226M202 140H310M202 184H310M202 140Q229 70 256 140Q283 70 310 140"
    canvas.add(line(leading, "#24120a", 5), line(window, "#a3622b", 10))
    canvas.add(bookcase(canvas, 62, 186), bookcase(canvas, 326, 450))
    floor(canvas, "#a8622c", "#32160a")
    side = element("g", bookcase(canvas, 0, 130), transform="matrix(.5 -.5 0 1.12 0 34)")
    canvas.add(mirrored(box(0, 0, 65, 60, "#1d0d07"), side))
    canvas.add(path("M216 272H296L366 384H146Z", "#8f1f24"))
    canvas.add(mirrored(line("M222 272L162 384", "#e8b04e", 3)))
    canvas.add(line("M120 30L96 290M150 30L130 290", "#d9984a", 5))
    canvas.add(*(line(f"M{118 - n * 3} {52 + n * 32}h31", "#d9984a", 4) for n in range(8)))
    beam(canvas, "M206 130H306L370 380H142Z", "#bfe2ff", 0.26)
    desk = box(184, 258, 72, 13, "#b06a2c"), box(194, 271, 62, 14, "#4a2410")
    canvas.add(oval(256, 322, 88, 10, "#000", opacity=0.45))
    canvas.add(mirrored(*desk, box(194, 271, 11, 52, "#3a1b0b")))
    canvas.add(mirrored(path("M256 258Q236 250 214 256L222 232Q242 226 256 238Z", "#ffeec4")))
    for x in (196, 316):
        candle(canvas, x, 258)
    canvas.glow(256, 240, 220, "#ffb347", 0.3)
    return canvas


def _museum() -> Canvas:
    canvas = Canvas("museum", ROSE)
    canvas.fill(fade(canvas, "#4d0c1e", "#a8283a", "#5d1224"))
    canvas.add(box(0, 226, 512, 44, "#3a1418"), box(0, 222, 512, 6, "#c9975a"))
    niche = "M186 270V124a70 70 0 0 1 140 0V270"
    canvas.add(path(niche, "#2a0a18"), line(niche, "#d8bfa4", 10))
    gilt = fade(canvas, *_BRASS)
    for x, icon, sky in ((118, "octopus", "#1d6b66"), (394, "face-brine", "#2d3f78")):
        canvas.glow(x, 120, 90, "#ffd9a0", 0.4)
        canvas.add(box(x - 42, 92, 84, 106, gilt), box(x - 33, 101, 66, 88, sky))
        canvas.add(emblem(icon, x, 147, 60, fill="#f3dcb4", opacity=0.85))
    floor(canvas, "#e2cdb8", "#2b1420", chequered=True)
    marble = fade(canvas, "#4a3038", "#f0dcc6", "#8a6a64", across=True)
    flutes = line("M22 44V300M36 44V300M50 44V300", "#4a3038", 2, opacity=0.5)
    ends = box(0, 22, 72, 20, marble, rx=6), box(0, 300, 72, 22, marble, rx=4)
    canvas.add(mirrored(box(8, 0, 56, 310, marble), flutes, *ends))
    canvas.glow(256, 170, 120, "#ffd9a0", 0.6)
    canvas.add(oval(256, 304, 74, 10, "#000", opacity=0.5), box(214, 240, 84, 62, marble))
    canvas.add(box(204, 232, 104, 12, "#f0dcc6"), box(238, 258, 36, 16, gilt))
    stone = fade(canvas, "#e8f0dc", "#6f8f80")
    canvas.add(
        emblem("component-1", 256, 164, 146, fill="#14201e", stroke="#14201e", stroke_width=26)
    )
    canvas.add(emblem("component-1", 256, 164, 146, fill=stone))
    beam(canvas, "M240 0H272L350 330H162Z", "#fff0cf", 0.4)
    canvas.add(line("M130 286Q190 336 256 330Q322 336 382 286", "#d8283c", 7))
    canvas.add(mirrored(box(126, 280, 8, 62, gilt), oval(130, 278, 9, 9, gilt)))
    return canvas


def _crypt() -> Canvas:
    canvas = Canvas("crypt", SILVER)
    canvas.fill("#2f2a5c")
    canvas.add(masonry(canvas, 0, FLOOR, 27, "#a9a2e8", "#07051a"))
    for half, top, shade in ((104, 18, "#221d4a"), (76, 68, "#171338"), (50, 112, "#0a0720")):
        vault = arch(256, top, half, FLOOR + 6)
        canvas.add(path(vault, shade), line(vault, "#8078c0", half / 7, opacity=half / 120))
    canvas.glow(256, 210, 130, "#a37bff", 0.85)
    for x in (78, 434):
        for top in (62, 166):
            niche = arch(x, top, 40, top + 86)
            canvas.add(path(niche, "#0a0720"), line(niche, "#6f68ad", 6))
            canvas.add(emblem("component-2", x, top + 58, 50, fill="#ded6c4"))
    floor(canvas, "#615a9e", "#141030")
    canvas.add(oval(256, 326, 132, 14, "#000", opacity=0.5))
    canvas.add(box(162, 258, 188, 66, fade(canvas, "#7a73b4", "#2c2758")))
    canvas.add(*(path(arch(x, 274, 13, 314), "#1d1944") for x in range(188, 330, 34)))
    canvas.add(path("M162 258L184 240H328L350 258Z", "#c9ffe6"))
    canvas.glow(300, 246, 74, "#7dffc4", 0.7)
    canvas.add(tentacle(318, 254, 120, 1, "#49c795", "#d6ffec"))
    lid = (
        path("M136 252L164 226L290 230L304 256Z", "#b7b0e6"),
        path("M136 252L304 256v11l-168 -4Z", "#6a63a4"),
    )
    canvas.add(*lid)
    for x, y, height in ((112, 312, 34), (92, 322, 20), (402, 314, 30), (424, 324, 18)):
        candle(canvas, x, y, height)
    mist(canvas, 350, "#b9a8ff", 0.35)
    return canvas


def _laboratory() -> Canvas:
    canvas = Canvas("laboratory", JADE)
    canvas.fill("#0f3d42")
    canvas.add(masonry(canvas, 0, FLOOR, 22, "#5fc7b8", "#021012"))
    canvas.add(line("M0 44H196q24 0 24 24M512 30H310q-20 0 -20 20V70", "#b8703a", 11))
    floor(canvas, "#3f8a80", "#07201f", chequered=True)
    colours = ("#ff6fa8", "#ffd24d", "#62c8ff", "#b9ff5a", "#c78bff")
    for n, x in enumerate((44, 90, 136, 376, 422, 468)):
        flask(canvas, x, 138, 1.6, colours[n % 5])
    canvas.add(mirrored(box(16, 138, 148, 9, "#9a5f30"), path("M36 147h20l-20 22Z", "#4d2c14")))
    canvas.glow(256, 170, 190, "#8dff5a", 0.6)
    fluid = fade(canvas, "#2f9a3c", "#d4ff8a", "#2f9a3c", across=True)
    copper = fade(canvas, "#4d2410", "#f0a868", "#5d2c12", across=True)
    canvas.add(box(200, 90, 112, 170, fluid), emblem("offspring", 256, 176, 108, fill="#0d4226"))
    bubbles = ((220, 120, 5), (292, 140, 7), (284, 108, 4), (216, 226, 6), (298, 220, 4))
    canvas.add(*(oval(x, y, r, r, "#f4ffd9", opacity=0.7) for x, y, r in bubbles))
    canvas.add(path("M190 96V82Q256 34 322 82V96Z", copper), box(186, 254, 140, 42, copper, rx=6))
    canvas.add(
        *(oval(x, 275, 9, 9, "#fff3c9", stroke="#4d2410", stroke_width=3) for x in (226, 256, 286))
    )
    bench = box(0, 250, 166, 14, "#b0703a"), box(0, 264, 156, 16, "#4d2c14")
    canvas.add(mirrored(*bench, box(138, 264, 14, 66, "#33190a"), box(20, 264, 14, 66, "#33190a")))
    canvas.add(line("M66 170q0 -18 22 -12t14 14t14 4t14 22", "#d9fff4", 3, opacity=0.8))
    for x, size, colour in (
        (66, 2.7, "#ff6fa8"),
        (130, 1.8, "#62c8ff"),
        (392, 2.2, "#ffb03a"),
        (456, 2.6, "#c78bff"),
    ):
        flask(canvas, x, 250, size, colour)
    mist(canvas, 320, "#b9ff8a", 0.22)
    return canvas


def _observatory() -> Canvas:
    canvas = Canvas("observatory", AZURE)
    canvas.fill(fade(canvas, "#0d1a66", "#3f7fe0", "#3f7fe0"))
    canvas.clouds("#b77bff", 0.008, 0.6)
    canvas.stars(150, 1.3)
    moon(canvas, 366, 84, 26)
    shell = "M0 0H190Q130 90 150 232H440Q470 90 400 0H512V270H0Z"
    canvas.add(path(shell, fade(canvas, "#0a1238", "#22397e")))
    ribs = (
        "M130 0Q50 90 72 232M60 0Q-10 90 4 232M460 0Q520 90 500 232"
        "M0 70L154 84M0 160H144M446 84L512 74M450 160H512"
    )
    canvas.add(
        line(ribs, "#5273c4", 5), line("M190 0Q130 90 150 232M440 232Q470 90 400 0", "#d6a852", 9)
    )
    canvas.add(box(0, 230, 512, 42, "#16245c"), box(0, 226, 512, 8, "#d6a852"))
    floor(canvas, "#3d5cae", "#0b143c")
    canvas.add(
        *(oval(240, 322, r, r / 5, "none", stroke="#e8c070", stroke_width=3) for r in (110, 160))
    )
    brass = fade(canvas, *_BRASS)
    canvas.add(
        path(
            "M226 190H254L266 300L296 322H184L214 300Z",
            fade(canvas, "#1b1c30", "#8f9ac4", "#1b1c30", across=True),
        )
    )
    tubes = (
        (-138, 34, 7),
        (-108, 62, 15),
        (-50, 130, 24),
        (76, 62, 30),
        (132, 12, 36),
        (-54, 9, 28),
        (70, 9, 34),
    )
    barrel = (
        box(x, -half, length, 2 * half, brass, stroke="#3a2208", stroke_width=2)
        for x, length, half in tubes
    )
    canvas.add(*barrel, oval(145, 0, 7, 32, "#d6f2ff"), transform="translate(228 184) rotate(-35)")
    canvas.add(
        oval(240, 202, 22, 22, brass, stroke="#3a2208", stroke_width=3),
        oval(240, 202, 7, 7, "#3a2208"),
    )
    canvas.add(box(424, 270, 8, 46, "#8a5a20"), emblem("component-4", 428, 244, 72, fill="#ffd98a"))
    candle(canvas, 70, 310, 30)
    canvas.sparkle(236, 62, 15)
    return canvas


def _garden() -> Canvas:
    canvas = Canvas("garden", JADE)
    canvas.fill(fade(canvas, "#0d3f58", "#5fc9b0", "#5fc9b0"))
    canvas.stars(50)
    moon(canvas, 170, 100, 30)
    ribs = "".join(f"M256 -20Q{x} 10 {x} 270" for x in range(-24, 540, 80))
    hoops = "M0 120Q256 20 512 120M0 190Q256 140 512 190"
    canvas.add(line(ribs + hoops, "#0a2a2c", 8), line(ribs + hoops, "#cdf5e0", 2.5, opacity=0.8))
    chance = canvas.random.uniform
    canvas.add(
        *(frond(x, 280, chance(-30, 30), chance(0.8, 1.2), "#1b7058") for x in range(20, 512, 52))
    )
    floor(canvas, "#7f9a6a", "#12281c")
    beam(canvas, "M140 100H200L400 380H180Z", "#eaffe0", 0.3)
    canvas.glow(256, 196, 120, "#ff7fc4", 0.55)
    plant = "component-5", 256, 208, 190
    canvas.add(
        oval(256, 304, 60, 9, "#000", opacity=0.45),
        emblem(*plant, fill="#10261a", stroke="#10261a", stroke_width=22),
    )
    canvas.add(emblem(*plant, fill=fade(canvas, "#ff7fb0", "#e8508f", "#7fd45a", "#c9703a")))
    for colour, size, leans in (("#3fae5c", 1.7, (-8, 16, 40)), ("#0c3d2a", 1.3, (4, 34, 62))):
        canvas.add(
            mirrored(*(frond(14, 350 + 30 * (size < 1.5), lean, size, colour) for lean in leans))
        )
    for x, y in ((70, 250), (124, 286), (40, 190), (440, 240), (396, 292), (474, 186)):
        canvas.glow(x, y, 30, "#ffb0e0", 0.5)
        petals = (
            oval(x, y - 8, 5, 9, "#ffb8dc", transform=f"rotate({n * 72} {x} {y})") for n in range(5)
        )
        canvas.add(*petals, oval(x, y, 4, 4, "#fff2a0"))
    return canvas
