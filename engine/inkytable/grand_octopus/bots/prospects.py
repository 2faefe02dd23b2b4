"""Each cult's chance of winning, guessed from its components and its Power."""

from inkytable.grand_octopus.state import State
from inkytable.grand_octopus.terms import EXTERIOR, MOST_POWER

CERTAIN = 1 << 12

_BY_NEED = (1500, 85, 38, 19, 10)  # by the components still needed
_BY_POWER = (0, 50, 78, 90, 96, 100, 102, 103)

Change = dict[int, tuple[int, int]]  # components and Power gained, by seat


def chances(state: State, change: Change) -> list[int]:
    strengths = []
    for seat, held in enumerate(state.held):
        components, power = change.get(seat, (0, 0))
        need = max(0, state.goal - held.bit_count() - components)
        power = max(0, min(MOST_POWER, state.power[seat] + power)) if state.power[seat] else 0
        strengths.append(_BY_NEED[need] * _BY_POWER[power])
    total = sum(strengths) or 1
    return [CERTAIN * strength // total for strength in strengths]


def dominating(state: State, seat: int, place: int) -> Change:
    """The best that a cult can make of a location."""
    changes: list[Change] = [{}]
    if state.can_gather(seat, place):
        changes.append({seat: (1, 0)})
    if place == EXTERIOR and state.exterior == "dreams":
        changes.append({seat: (0, 1)})
    if place == EXTERIOR and state.exterior == "moon" and state.power[seat] > 1:
        holders = (other for other in state.standing if other != seat and state.held[other])
        changes += ({seat: (0, -1), other: (-1, 0)} for other in holders)
    if place != EXTERIOR:
        return changes[-1]
    return max(changes, key=lambda change: chances(state, change)[seat])
