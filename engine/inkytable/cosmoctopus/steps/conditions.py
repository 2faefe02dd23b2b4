"""Tests and counts. Each is a frame that lies over its effect, and drops or scales it."""

from collections.abc import Callable
from functools import partial

from inkytable.cosmoctopus.cards import conditions
from inkytable.cosmoctopus.cards.conditions import ENOUGH_IN_PLAY
from inkytable.cosmoctopus.state import Frame, State
from inkytable.cosmoctopus.steps import Step
from inkytable.cosmoctopus.terms import RELIC, SCRIPTURE


def _in_play(card_type: int, state: State, seat: int) -> int:
    return state.players[seat].powers.in_play[card_type]


def _enough(card_type: int, state: State, seat: int) -> bool:
    return _in_play(card_type, state, seat) >= ENOUGH_IN_PLAY


# What each multiplies its effect's amount by, for a seat. A test gives 0 or 1.
TIMES: dict[str, Callable[[State, int], int]] = {
    conditions.WITH_KNOWLEDGE: lambda state, seat: seat in state.knowledge,
    conditions.WITH_SCRIPTURES: partial(_enough, SCRIPTURE),
    conditions.WITH_RELICS: partial(_enough, RELIC),
    conditions.WITH_EMPTY_HAND: lambda state, seat: not state.players[seat].hand,
    conditions.PER_SCRIPTURE: partial(_in_play, SCRIPTURE),
    conditions.PER_RELIC: partial(_in_play, RELIC),
    conditions.PER_CONSTELLATION: lambda state, seat: len(state.players[seat].constellations),
    conditions.PER_TENTACLE: lambda state, seat: state.players[seat].tentacles,
    conditions.PER_CARD: lambda state, seat: len(state.players[seat].hand),
}


def _scale(condition: str, state: State, frame: Frame) -> None:
    effect = state.stack.pop()
    if times := TIMES[condition](state, frame.seat):
        state.stack.append(effect._replace(amount=effect.amount * times))


STEPS = {kind: Step(partial(_scale, each)) for each, kind in conditions.FRAME_KINDS.items()}
