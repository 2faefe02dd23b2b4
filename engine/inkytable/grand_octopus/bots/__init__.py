"""The Grand Octopus's bots. See docs/grand-octopus.md."""

from collections.abc import Callable, Sequence

from inkytable.core.protocol import Thinking
from inkytable.core.rng import Rng
from inkytable.grand_octopus import state as phase
from inkytable.grand_octopus.bots import bargain, clock
from inkytable.grand_octopus.state import State


def think(level: str, sample: Callable[[], State], rng: Rng) -> Thinking[int]:
    state = sample()
    if state.phase == phase.CHOOSING:
        return (yield from clock.choose(level, state, rng))
    if state.phase in (phase.PROPOSING, phase.VOTING):
        return bargain.negotiate(level, state)
    return bargain.use_the_place(state)


def appraise(state: State, run: Sequence[int]) -> Thinking[int]:
    """In chances of winning. Only the clock counts, against what the others were likely to do."""
    return (yield from clock.appraise(state, run[0])) if state.phase == phase.CHOOSING else 0
