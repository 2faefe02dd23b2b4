"""Running the stack of frames until a seat has a decision to make."""

from collections.abc import Callable

from inkytable.cosmoctopus import effect_kinds
from inkytable.cosmoctopus.actions import STRIDE
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.steps import (
    bridge,
    conditions,
    draft,
    gains,
    investigation,
    movement,
    payment,
    playing,
    tentacles,
    turn,
)
from inkytable.cosmoctopus.terms import MOST_STEPS_IN_A_TURN

STEPS = {
    **draft.STEPS,
    **turn.STEPS,
    **bridge.STEPS,
    **movement.STEPS,
    **conditions.STEPS,
    **gains.STEPS,
    **payment.STEPS,
    **playing.STEPS,
    **tentacles.STEPS,
    **investigation.STEPS,
}
if _clashes := STEPS.keys() & effect_kinds.KINDS:
    raise TypeError(f"these effects have the name of another step: {_clashes}")
STEPS |= effect_kinds.STEPS
_ANSWERS = {kind: step.answer for kind, step in STEPS.items() if step.answer}
# As plain tuples, which Python unpacks more quickly.
_UNPACKED = {kind: (step.run, step.answer, step.always_ask) for kind, step in STEPS.items()}

Watch = Callable[[State], None]


def advance(state: State, watch: Watch | None = None) -> None:
    apply(state, None, watch)


def apply(state: State, code: int | None, watch: Watch | None = None) -> None:
    """Make a legal action, unchecked, and run on. It is one function, as a call costs 3%."""
    stack = state.stack
    if code is not None:
        state.legal = []
        frame = stack.pop()
        _ANSWERS[frame.kind](state, frame, code % STRIDE, code // STRIDE)
    while state.result is None:
        if watch is not None:
            watch(state)
        if (steps := state.steps) >= MOST_STEPS_IN_A_TURN:
            state.end((), "step_cap")
            break
        state.steps = steps + 1
        frame = stack.pop()
        run, answer, always_ask = _UNPACKED[frame.kind]
        legal = run(state, frame)
        if not legal or answer is None:
            continue
        if always_ask or len(legal) > 1:
            stack.append(frame)
            state.to_move, state.legal = frame.seat, legal
            return
        answer(state, frame, legal[0] % STRIDE, legal[0] // STRIDE)
    stack.clear()
    if watch:
        watch(state)


def resign(state: State, seat: int) -> None:
    """End the game. A team loses together, and among rivals the best of the others win."""
    others = [] if state.investigator else [n for n in range(len(state.players)) if n != seat]
    best = max((state.players[other].tentacles for other in others), default=0)
    state.end(tuple(n for n in others if state.players[n].tentacles == best), "resigned")
    state.stack.clear()
    state.legal = []


def ask_again(state: State) -> None:
    """Work out the legal actions of a waiting state that was restored or dealt anew."""
    if state.result is None:
        frame = state.stack[-1]
        legal = STEPS[frame.kind].run(state, frame) if frame.kind in _ANSWERS else None
        if not legal:
            raise ValueError("the state is not waiting for a decision")
        state.to_move, state.legal = frame.seat, legal
