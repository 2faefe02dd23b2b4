"""A quick judgement of a turn, by which the review picks those that are worth Expert's time."""

from collections.abc import Sequence

from inkytable.core.protocol import Thinking
from inkytable.cosmoctopus import machine
from inkytable.cosmoctopus.actions import END
from inkytable.cosmoctopus.bots.network import TURN
from inkytable.cosmoctopus.bots.race import Race
from inkytable.cosmoctopus.state import State

# So that a turn which ends the game is always looked at, and one turn's luck isn't all that counts.
_FOR_ENDING = 2 * TURN


def estimate(state: State, run: Sequence[int]) -> Thinking[int]:
    """The seat's prospects as it ends its turn, so that little counts once the race is settled."""
    race, seat, ending = Race(state), state.to_move, state
    for code in run:
        if code == END:
            ending = state.copy()
        machine.apply(state, code)
    yield
    if state.result is None:
        return race.prospects(race.lead(ending, seat))
    lead = race.lead(state, seat)
    return race.prospects(lead) + (_FOR_ENDING if lead > 0 else -_FOR_ENDING)
