"""The search for a play: grow groups a cell at a time, and weigh what each leaves on the grid."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from inkytable.core.protocol import Thinking
from inkytable.cosmic_colors import actions as act
from inkytable.cosmic_colors import grid
from inkytable.cosmic_colors.cards import ATTRIBUTES, WILD, attribute, without
from inkytable.cosmic_colors.classic import Classic


class Effort(NamedTuple):
    width: int  # groups kept of each size, for each attribute
    wary: bool  # whether the other side's best score counts against a play
    answered: int = 0  # how many of the best plays are tried against the rival's own search


EFFORTS = {
    "easy": Effort(width=2, wary=False),
    "normal": Effort(width=2, wary=True),
    "hard": Effort(width=4, wary=True, answered=8),
}
_WILD_COST = 2  # points, while there is time to use it better
_LOOKS_AT = 3  # cards, in guessing a best score


class _Position(NamedTuple):
    """As the player to move sees it. Cards yet to be drawn are left out."""

    side: int
    ours: list[int]  # the cells that match each attribute
    theirs: list[int]
    hands: tuple[tuple[int, ...], ...]  # in the order of play
    has_pile: bool
    played: int = 0


class _Play(NamedTuple):
    points: int
    named: int
    cards: tuple[tuple[int, int], ...]  # each with its cell, in an order that can be played
    leaves: _Position | None  # or None, if it ends the game


def choose(level: str, state: Classic) -> Thinking[int]:
    """The first action of the best play that goes on from the cards already down."""
    seat, side = state.active, state.side(state.active)
    ours, theirs = grid.matches(state.grid, side), grid.matches(state.grid, 1 - side)
    hands = (*state.hands[seat:], *state.hands[:seat])
    position = _Position(side, ours, theirs, hands, bool(state.pile), state.played)
    _worth, best = yield from _search(EFFORTS[level], position, state.open_attributes())
    if best.cards:
        return act.encode(act.PLACE, *best.cards[0])
    return act.encode(act.SCORE, best.named, side)


def most(state: Classic) -> int:
    side = state.side(state.active)
    return best_score(grid.matches(state.grid, side), state.hands[state.active], side)


def best_score(matching: Sequence[int], hand: Sequence[int], side: int) -> int:
    """About the most that this hand could score."""
    counts = [hand.count(WILD)] * len(ATTRIBUTES)
    for card in hand:
        if card != WILD:
            counts[attribute(card, side)] += 1
    return max(map(_best_score, matching, (min(count, _LOOKS_AT) for count in counts)))


@lru_cache(maxsize=4096)
def _best_score(matching: int, count: int) -> int:
    played = joined = best = 0
    for size in range(1, count + 1):
        free = grid.around(played or matching) ^ (played or matching) or 1
        regions = ((grid.region(joined | 1 << cell, matching), cell) for cell in grid.each_of(free))
        joined, cell = max(regions, key=lambda pair: pair[0].bit_count())
        played |= 1 << cell
        best = max(best, joined.bit_count() + grid.bonus(size))
    return best


def _search(
    effort: Effort, position: _Position, attributes: Sequence[int] = ATTRIBUTES
) -> Thinking[tuple[int, _Play]]:
    weighed = []
    for play in _plays(effort, position, attributes):
        yield
        after = play.leaves
        reply = best_score(after.ours, after.hands[0], after.side) if after and effort.wary else 0
        weighed.append((play.points - reply, play))
    weighed.sort(key=lambda pair: (-pair[0], len(pair[1].cards)))
    if not effort.answered:
        return weighed[0]
    answered = []
    for worth, play in weighed[: effort.answered]:
        answer = 0
        if play.leaves and play.leaves.hands[0]:
            answer, _its_play = yield from _search(EFFORTS["normal"], play.leaves)
        answered.append((worth + play.points - answer, play))
    return max(answered, key=lambda pair: pair[0])


def _plays(effort: Effort, position: _Position, attributes: Sequence[int]) -> Iterator[_Play]:
    regions = (grid.region(1 << at, each) for each in position.theirs for at in grid.each_of(each))
    target = max(regions, key=int.bit_count) if effort.wary else 0  # worth covering
    for named in attributes:
        fits = [c for c in position.hands[0] if c == WILD or attribute(c, position.side) == named]
        groups: dict[int, tuple[int, ...]] = {position.played: ()}
        if position.played:
            yield _lay(position, named, fits, ())
        for _card in fits:
            groups = _grow(groups, position.ours[named], target, effort.width)
            yield from (_lay(position, named, fits, order) for order in groups.values())


def _grow(
    groups: dict[int, tuple[int, ...]], matching: int, target: int, width: int
) -> dict[int, tuple[int, ...]]:
    """The most promising groups that are one cell larger, each with the order of its new cells."""
    grown = {
        cells | 1 << cell: (*order, cell)
        for cells, order in groups.items()
        for cell in grid.each_of(grid.around(cells) ^ cells if cells else grid.ALL)
    }

    def promise(cells: int) -> int:
        return grid.region(cells, matching).bit_count() + (cells & target).bit_count()

    kept = sorted(grown, key=promise, reverse=True)[: width if any(groups) else 2 * width]
    return {cells: grown[cells] for cells in kept}


def _lay(position: _Position, named: int, fits: list[int], order: tuple[int, ...]) -> _Play:
    """On each cell, put the card that joins up least for the other side."""
    side, hand, left, cards = position.side, position.hands[0], fits[:], []
    fresh = sum(1 << cell for cell in order)
    ours, theirs = ([each & ~fresh for each in cells] for cells in (position.ours, position.theirs))
    for cell in order:
        card = min(left, key=lambda card: _gift(card, cell, theirs, 1 - side))
        left.remove(card)
        hand = without(hand, card)
        cards.append((card, cell))
        for matching, whose in ((ours, side), (theirs, 1 - side)):
            for each in ATTRIBUTES if card == WILD else (attribute(card, whose),):
                matching[each] |= 1 << cell
    points = grid.points(position.played | fresh, ours[named])
    points -= _WILD_COST * position.has_pile * sum(card == WILD for card, _cell in cards)
    hands = (*position.hands[1:], hand)
    goes_on = position.has_pile or any(hands[1::2])
    after = _Position(1 - side, theirs, ours, hands, position.has_pile) if goes_on else None
    return _Play(points, named, tuple(cards), after)


def _gift(card: int, cell: int, matching: list[int], side: int) -> int:
    if card == WILD:
        return len(grid.CELLS)
    return grid.region(1 << cell, matching[attribute(card, side)]).bit_count()
