"""The legal actions of the seat that must decide."""

from functools import cache

from inkytable.grand_octopus import actions as act
from inkytable.grand_octopus import state as phase
from inkytable.grand_octopus.actions import encode
from inkytable.grand_octopus.state import State
from inkytable.grand_octopus.terms import EXTERIOR, FIGHT, LOCATIONS, PEACE, REACH


def offer(state: State, seat: int) -> list[int]:
    match state.phase:
        case phase.CHOOSING:
            return settings(state, seat, state.clock_errors)
        case phase.PROPOSING | phase.VOTING:
            verb = act.VOTE if state.phase == phase.VOTING else act.PROPOSE
            return [encode(verb, each) for each in (*state.present(state.place), PEACE, FIGHT)]
        case phase.GATHERING:
            gather = [act.GATHER] if state.can_gather(seat, state.place) else []
            return [*gather, *_sacrifices(state, seat), act.PASS]
        case phase.SWAPPING:
            return [*_swaps(state, seat), act.PASS]
    return [encode(act.SURRENDER, each) for each in state.components(seat)]


def settings(state: State, seat: int, with_errors: bool = False) -> list[int]:
    start = EXTERIOR if with_errors else state.cultists[seat]
    return _settings(start, with_errors or state.exterior is not None)


def is_clock_error(state: State, seat: int, code: int) -> bool:
    return code not in settings(state, seat)


def is_possible(state: State, seat: int, give: int, other: int, take: int) -> bool:
    """Whether a swap leaves neither cult with two of a kind."""
    both = 1 << give | 1 << take
    return state.held[seat] & both == 1 << give and state.held[other] & both == 1 << take


@cache
def _settings(start: int, alike: bool) -> list[int]:
    rooms = [(one, other) for one in REACH[start] for other in range(EXTERIOR) if one != other]
    return [encode(act.SET, *pair) for pair in rooms] + [encode(act.SET, EXTERIOR)] * alike


def _holders(state: State, seat: int) -> list[int]:
    return [other for other, held in enumerate(state.held) if held and other != seat]


def _sacrifices(state: State, seat: int) -> list[int]:
    if state.place != EXTERIOR or state.exterior != "moon" or state.power[seat] < 2:
        return []
    return [encode(act.SACRIFICE, other) for other in _holders(state, seat)]


def _swaps(state: State, seat: int) -> list[int]:
    """With components face down, any swap may be tried."""
    own = state.components(seat)
    return [
        encode(act.SWAP, give, other, take)
        for give in own
        for other in _holders(state, seat)
        for take in LOCATIONS
        if take not in own and (state.face_down or is_possible(state, seat, give, other, take))
    ]
