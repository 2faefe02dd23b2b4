"""The rules, as the steps that run the frames on a state's stack.

A step is given its frame, already off the stack. It does its work and returns None, or changes
nothing and returns the action codes that answer it. The frame then waits on the stack, and the
chosen action goes to the step's answer. effect_kinds.py lists the steps of effects, and each
module here lists its other steps in `STEPS`.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from inkytable.cosmoctopus.cards.conditions import FRAME_KINDS
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.state import Frame, State, frame_of


class Step(NamedTuple):
    run: Callable[[State, Frame], list[int] | None]
    answer: Callable[[State, Frame, int, int], None] | None = None  # takes a verb and a target
    always_ask: bool = False  # even with one answer, as the player must see it happen


def schedule(state: State, effects: tuple[Effect, ...], seat: int, cause: int) -> None:
    """Put effects on the stack so that they resolve in the order written."""
    state.stack += frames_of(effects, seat, cause)


@lru_cache(maxsize=1024)
def frames_of(effects: tuple[Effect, ...], seat: int, cause: int) -> tuple[Frame, ...]:
    frames = []
    for effect in reversed(effects):
        frames.append(Frame(effect.kind, seat, cause, effect.amount, effect.target))
        if effect.when in FRAME_KINDS:
            frames.append(Frame(FRAME_KINDS[effect.when], seat, cause))
    return tuple(frames)


def trigger(state: State, seat: int, condition: str) -> None:
    """Put this seat's bonuses for an event on the stack, to resolve in the order played."""
    bonuses = state.players[seat].powers.bonuses
    if condition in bonuses:
        for card, bonus in reversed(bonuses[condition]):
            state.stack.append(frame_of(bonus.kind, seat, card, bonus.amount, bonus.target))
