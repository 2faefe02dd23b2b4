"""Where the university's rooms and stairs lie, in percent. The building is painted round them."""

# By location: left, top, width and height.
BOXES = (
    (35.5, 38, 29, 26),
    (70.5, 38, 28, 26),
    (54, 73, 37, 25),
    (9, 73, 37, 25),
    (1.5, 38, 28, 26),
    (33, 4, 34, 25),
    (0.5, 3, 27, 23),
)
# By the rooms that it joins: the ends of a stair, which lie under those rooms.
FLIGHTS = {
    (1, 2): (86, 60, 78, 77),
    (2, 3): (58, 89, 42, 89),
    (3, 4): (22, 77, 14, 60),
    (4, 5): (19, 43, 41, 22),
    (5, 1): (59, 22, 81, 43),
    (0, 1): (60, 55, 75, 55),
    (0, 2): (55, 60, 64, 77),
    (0, 3): (45, 60, 36, 77),
    (0, 4): (40, 55, 25, 55),
}


def stairs(room: int | None = None) -> str:
    """As an SVG path: those that lead from this room, or else all."""
    chosen = (ends for rooms, ends in FLIGHTS.items() if room is None or room in rooms)
    return "".join("M{} {}L{} {}".format(*ends) for ends in chosen)
