"""A quick judgement of a turn, by which the review picks those that are worth Expert's time."""

from collections.abc import Sequence

from inkytable.core.protocol import Thinking
from inkytable.cosmoctopus import machine
from inkytable.cosmoctopus.actions import END
from inkytable.cosmoctopus.bots.race import Race
from inkytable.cosmoctopus.state import State


def estimate(state: State, run: Sequence[int]) -> Thinking[int]:
    """The seat's lead as it ends its turn, unless the game then ends at once."""
    race, seat, ending = Race(state), state.to_move, state
    for code in run:
        if code == END:
            ending = state.copy()
        machine.apply(state, code)
    yield
    return race.lead(state if state.result else ending, seat)
