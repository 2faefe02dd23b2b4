"""A realm being drawn: tiles on the cells of a board, and links between neighbours."""

from inkytable.core.protocol import Json
from inkytable.cosmoctopus.realm.layouts import COLUMNS, ROWS, touching

CELLS = range(COLUMNS * ROWS)


def spot(cell: int) -> tuple[int, int]:
    return cell % COLUMNS, cell // COLUMNS


class Sketch:
    def __init__(self, realm: Json) -> None:
        self.name: str = realm.get("name", "")
        self.cells = [y * COLUMNS + x for x, y in realm.get("spots", ())]
        self.links = {frozenset(self.cells[end] for end in link) for link in realm.get("links", ())}

    @classmethod
    def stored(cls, realm: Json) -> "Sketch":
        """Empty, if it was damaged."""
        try:
            sketch = cls(realm)
        except (TypeError, ValueError, IndexError):
            return cls({})
        is_sound = (
            isinstance(sketch.name, str)
            and all(type(cell) is int and cell in CELLS for cell in sketch.cells)
            and all(len(link) == 2 for link in sketch.links)
        )
        return sketch if is_sound else cls({})

    def realm(self) -> Json:
        """As the engine's `layout` option, whether or not it can be played."""
        cells = sorted(self.cells)
        return {
            "name": self.name,
            "spots": [list(spot(cell)) for cell in cells],
            "links": sorted(sorted(map(cells.index, link)) for link in self.links),
        }

    def add(self, cell: int) -> None:
        """Lay a tile, linked to those that share a side with it."""
        if cell in self.cells or cell not in CELLS:
            return
        x, y = spot(cell)
        sides = (
            other for other in self.cells if abs(spot(other)[0] - x) + abs(spot(other)[1] - y) == 1
        )
        self.links |= {frozenset((cell, other)) for other in sides}
        self.cells.append(cell)

    def remove(self, cell: int) -> None:
        self.cells = [each for each in self.cells if each != cell]
        self.links = {link for link in self.links if cell not in link}

    def move(self, cell: int, to: int) -> None:
        if cell in self.cells and to not in self.cells:
            self.remove(cell)
            self.add(to)

    def can_link(self, one: int, other: int) -> bool:
        return one in self.cells and other in self.cells and touching(spot(one), spot(other))

    def toggle_link(self, one: int, other: int) -> None:
        if self.can_link(one, other):
            self.links ^= {frozenset((one, other))}
