"""A whole play judged at once, from a view: for cards that were laid in any order."""

from typing import NamedTuple

from inkytable.core.protocol import Json
from inkytable.cosmic_colors import actions as act
from inkytable.cosmic_colors import grid
from inkytable.cosmic_colors.cards import ATTRIBUTES, WILD, attribute


class Plan(NamedTuple):
    """Why a play isn't legal, or else its actions, its region and its points."""

    mixed: tuple[int, ...] = ()  # the attributes of its cards, if there are several
    is_apart: bool = False
    run: tuple[int, ...] = ()
    region: int = 0
    points: int = 0
    bonus: int = 0  # of those points


def plan(view: Json, laid: dict[int, int]) -> Plan:
    """`laid` has a card for each cell. Wilds alone are scored as what gives most."""
    side = view["sides"][view["active"]]
    cards = [laid.get(cell, card) for cell, card in enumerate(view["grid"])]
    down = sum(1 << cell for cell in view["played"])  # where a link stopped inside a play
    cells = down | sum(1 << cell for cell in laid)
    named = sorted({attribute(cards[n], side) for n in grid.each_of(cells) if cards[n] != WILD})
    if len(named) > 1:
        return Plan(mixed=tuple(named))
    order, joined = [], down
    while fresh := cells & ~joined & (grid.around(joined) or grid.ALL):
        order.append(cell := next(grid.each_of(fresh)))
        joined |= 1 << cell
    if joined != cells or not cells:
        return Plan(is_apart=joined != cells)
    matching = grid.matches(cards, side)
    best = max(named or ATTRIBUTES, key=lambda each: grid.points(cells, matching[each]))
    return Plan(
        run=(
            *(act.encode(act.PLACE, laid[n], n) for n in order),
            act.encode(act.SCORE, best, side),
        ),
        region=grid.region(cells, matching[best]),
        points=grid.points(cells, matching[best]),
        bonus=grid.bonus(cells.bit_count()),
    )
