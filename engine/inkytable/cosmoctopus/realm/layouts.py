"""The shapes of the Inky Realm: the named ones, and the check of a player's own."""

from itertools import pairwise
from typing import NamedTuple

from inkytable.core.errors import GameError
from inkytable.core.options import one_of

SIZES = range(9, 13)  # the 8 basic tiles, and 1 to 4 special ones
COLUMNS, ROWS = 6, 4  # the room for a realm of one's own: what a small phone can show
MOST_NAME = 200

Spot = tuple[float, float]  # (x, y) in tiles, for drawing only


class Layout(NamedTuple):
    spots: tuple[Spot, ...]
    links: tuple[tuple[int, int], ...]  # pairs of adjacent spots

    @property
    def sections(self) -> list[int]:
        """For each spot, the lowest spot that its links lead to."""
        section = list(range(len(self.spots)))
        for a, b in self.links:
            low, high = sorted((section[a], section[b]))
            section = [low if each == high else each for each in section]
        return section

    @property
    def is_split(self) -> bool:
        return any(self.sections)


def _drawn(spots: tuple[Spot, ...], *paths: str) -> Layout:
    """Each path lists, as digits, spots that are linked one to the next."""
    return Layout(spots, tuple(link for path in paths for link in pairwise(map(int, path))))


GRID = _drawn(
    tuple((x, y) for y in range(3) for x in range(3)), "012", "345", "678", "036", "147", "258"
)
LAYOUTS = {
    "grid": GRID,
    "infin-eight": _drawn(
        ((2, 1), (1, 0), (0, 0.5), (0, 1.5), (1, 2), (3, 0), (4, 0.5), (4, 1.5), (3, 2)),
        "01234056780",
    ),
    "naught": _drawn(
        ((1, 0), (2, 0), (3, 0), (4, 0.5), (4, 1.5), (2.7, 2), (1.3, 2), (0, 1.5), (0, 0.5)),
        "0123456780",
    ),
    "x": _drawn(
        ((2, 1), (1, 0.4), (0, 0), (3, 0.4), (4, 0), (1, 1.6), (0, 2), (3, 1.6), (4, 2)),
        "21078",
        "43056",
    ),
    "threeping": _drawn(
        ((0, 0), (1, 0), (2, 0), (3, 0.5), (1.8, 1), (3, 1.5), (2, 2), (1, 2), (0, 2)),
        "012345678",
    ),
    "pentaglyph": _drawn(
        (
            (2, 0),
            (1.4, 1),
            (2.6, 1),
            (2.6, 2),
            (1.4, 2),
            (0, 0.8),
            (4, 0.8),
            (3.7, 2.5),
            (0.3, 2.5),
        ),
        "012341",
        "02",
        "15",
        "26",
        "37",
        "48",
    ),
    "split": _drawn(
        (
            *((0, 0), (1, 0.5), (1, 1.5), (0, 2), (0, 1)),
            *((3.6, 0), (2.6, 0.5), (2.6, 1.5), (3.6, 2), (3.6, 1)),
        ),
        "012340",
        "567895",
    ),
}


def touching(one: Spot, other: Spot) -> bool:
    """Whether two cells share a side or a corner."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


def layout_of(option: object) -> Layout:
    """The layout that the `layout` option names or describes, moved to the top left corner."""
    if not isinstance(option, dict):
        return LAYOUTS[one_of("layout", option, LAYOUTS)]
    spots, links = _pairs(option.get("spots")), _pairs(option.get("links"))
    name = option.get("name", "")
    if not {"name", "spots", "links"} >= option.keys() or not isinstance(name, str):
        raise GameError("A realm has spots, links and a name in text, and nothing else.")
    if len(name) > MOST_NAME:
        raise GameError("A realm's name can have at most {most} characters.", most=MOST_NAME)
    _check_spots(spots)
    _check_links(spots, links)
    left, top = (min(axis) for axis in zip(*spots, strict=True))
    layout = Layout(tuple((x - left, y - top) for x, y in spots), links)
    if (count := len(set(layout.sections))) > 2:
        raise GameError(
            "The tiles form {count} sections, and the cosmic bridge can join only 2.", count=count
        )
    return layout


def _pairs(given: object) -> tuple[tuple[int, int], ...]:
    pairs = []
    if isinstance(given, list | tuple) and len(given) <= 4 * COLUMNS * ROWS:
        for pair in given:
            match pair:
                case [a, b] if type(a) is int and type(b) is int:
                    pairs.append((a, b))
        if len(pairs) == len(given):
            return tuple(pairs)
    raise GameError("A realm's spots and links are short lists of pairs of whole numbers.")


def _check_spots(spots: tuple[tuple[int, int], ...]) -> None:
    if len(spots) not in SIZES:
        raise GameError(
            "A realm needs {least} to {most} tiles, and this has {count}.",
            least=SIZES[0],
            most=SIZES[-1],
            count=len(spots),
        )
    if len(set(spots)) < len(spots):
        raise GameError("Two tiles lie on the same spot.")
    if not all(0 <= x < COLUMNS and 0 <= y < ROWS for x, y in spots):
        raise GameError(
            "A tile lies outside the {columns} columns and {rows} rows, which count from 0.",
            columns=COLUMNS,
            rows=ROWS,
        )


def _check_links(spots: tuple[tuple[int, int], ...], links: tuple[tuple[int, int], ...]) -> None:
    linked = {end for link in links for end in link}
    if not linked <= set(range(len(spots))):
        raise GameError("A link names a tile that isn't there. Tiles count from 0.")
    if not all(touching(spots[a], spots[b]) for a, b in links):
        raise GameError("A link must join two tiles that touch at a side or a corner.")
    for index, (x, y) in enumerate(spots):
        if index not in linked:
            raise GameError(
                "The tile in column {column}, row {row} has no link.", column=x + 1, row=y + 1
            )
