"""What the Investigator will do if nothing changes, from public knowledge alone."""

from inkytable.core.protocol import Event, Json
from inkytable.cosmoctopus.hidden import knows_revelation
from inkytable.cosmoctopus.machine import STEPS
from inkytable.cosmoctopus.state import Frame, Investigator, State
from inkytable.cosmoctopus.terms import INVESTIGATOR, MOST_STEPS_IN_A_TURN, NOTHING

# These would turn up a hidden card or wait for a player, and change no pile.
_SKIPPED = ("new_row", "regroup", "discard")


def forecast(state: State, investigator: Investigator) -> Json:
    """Run its turn on a copy. A revelation that is still face down is taken to do nothing."""
    twin = state.copy()
    twin.investigator = future = investigator.copy()
    if not knows_revelation(future):
        future.revelation = NOTHING
    events: list[Event] = []
    twin.events, twin.result = events, None
    twin.stack = [Frame("investigate", INVESTIGATOR)]
    for _ in range(MOST_STEPS_IN_A_TURN):
        if not twin.stack or twin.result is not None:
            break
        frame = twin.stack.pop()
        if frame.kind not in _SKIPPED:
            STEPS[frame.kind].run(twin, frame)
    income = [0] * len(future.piles)
    for event in events:
        if event.kind in ("study", "income"):
            income[event.what] += event.amount
    return {
        "events": [list(event) for event in events],
        "income": income,
        "tentacles": future.tentacles - investigator.tentacles,
        "wins": twin.result is not None,
    }
