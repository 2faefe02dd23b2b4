"""Cosmic Colors' bots. See docs/cosmic-colors.md."""

from collections.abc import Callable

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
