"""Every play of a turn with its points, for puzzles. Cards of one attribute all score alike."""

from collections.abc import Iterator

from inkytable.core.protocol import Thinking
from inkytable.cosmic_colors import actions as act
from inkytable.cosmic_colors import grid
from inkytable.cosmic_colors.cards import WILD, attribute
from inkytable.cosmic_colors.classic import PLAYING, Classic


def solve(state: object, goal: int, most_work: int) -> Thinking[list[int] | None]:
    """The play of fewest cards that scores at least `goal`. Junior has none."""
    if not isinstance(state, Classic) or state.phase != PLAYING:
        return None
    for (points, line), _work in zip(plays(state), range(most_work), strict=False):
        if points >= goal:
            return line
        yield
    return None


def plays(state: Classic) -> Iterator[tuple[int, list[int]]]:
    """One line for each attribute and set of cells, those with fewer cards first."""
    side, hand = state.side(state.active), sorted(state.hands[state.active])
    matching = grid.matches(state.grid, side)
    lines: dict[tuple[int, int], list[int]] = {
        (named, state.played): [] for named in state.open_attributes()
    }
    while lines:
        shorter, lines = lines, {}
        for (named, cells), line in shorter.items():
            if cells:
                yield (
                    grid.points(cells, matching[named]),
                    [*line, act.encode(act.SCORE, named, side)],
                )
            fits = [card for card in hand if card == WILD or attribute(card, side) == named]
            for card in fits[len(line) : len(line) + 1]:
                for cell in grid.each_of(grid.around(cells) ^ cells if cells else grid.ALL):
                    lines[named, cells | 1 << cell] = [*line, act.encode(act.PLACE, card, cell)]
