"""Cosmic Colors' bots. See docs/cosmic-colors.md."""

from collections.abc import Callable, Sequence

from inkytable.core.protocol import Thinking
from inkytable.core.rng import Rng
from inkytable.cosmic_colors import classic
from inkytable.cosmic_colors.bots import hands, piles, plays
from inkytable.cosmic_colors.classic import Classic
from inkytable.cosmic_colors.junior import Junior


def think(level: str, sample: Callable[[], Classic | Junior], rng: Rng) -> Thinking[int]:
    state = sample()
    if isinstance(state, Junior):
        return (yield from piles.choose(level, state, rng))
    if state.phase == classic.PLAYING:
        return (yield from plays.choose(level, state))
    if state.phase == classic.SIDING:
        return hands.choose_side(state)
    return hands.change(level, state)


def appraise(state: Classic | Junior, run: Sequence[int]) -> Thinking[int]:
    """In points: the lead after these moves, less the most that the next player could then take."""
    seat = state.to_move
    for code in run:
        yield
        state.make(code)
    ours, theirs = state.standing(seat)
    if state.result is None:
        theirs += piles.most(state) if isinstance(state, Junior) else plays.most(state)
    return 1000 * (ours - theirs)
