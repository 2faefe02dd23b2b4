"""What a seat may know: all but the others' clocks and votes, and components that lie face down."""

from inkytable.core.plain import listed
from inkytable.core.protocol import Json
from inkytable.core.rng import Rng
from inkytable.grand_octopus import offers
from inkytable.grand_octopus import state as phase
from inkytable.grand_octopus.actions import decode
from inkytable.grand_octopus.state import UNSET, State
from inkytable.grand_octopus.terms import EXTERIOR, MOST_POWER, REACH

_OPEN = ("exterior", "goal", "turn", "phase", "place", "supply", "confused", "waiting", "result")


def view(state: State, seat: int) -> Json:
    def cult(other: int) -> Json:
        is_known = other == seat or not state.face_down or state.result is not None
        has_voted = state.phase == phase.VOTING and not state.waiting
        return {
            "power": state.power[other],
            "count": state.held[other].bit_count(),
            "components": state.components(other) if is_known else None,
            "cultist": state.cultists[other],
            "offspring": state.offspring[other],
            "proposal": state.proposals[other],
            "vote": state.votes[other] if other == seat or has_voted else UNSET,
        }

    shown = {name: listed(getattr(state, name)) for name in _OPEN}
    cults = [cult(other) for other in range(state.players)]
    power = state.power[seat]
    return shown | {
        "seat": seat,
        "clock": state.clocks[seat],
        "cults": cults,
        "in_reach": list(REACH[state.cultists[seat]]),
        "would_die_outside": state.would_die_outside(seat),
        "could_dream": (state.place, state.exterior) == (EXTERIOR, "dreams") and power < MOST_POWER,
    }


def resample(state: State, seat: int, rng: Rng) -> State:
    """Components stay put even when face down: everyone saw where each one went."""
    twin = state.copy()
    for other in range(state.players):
        if other != seat and state.phase == phase.CHOOSING and state.clocks[other] != UNSET:
            twin.clocks[other] = rng.pick(offers.settings(state, other))
        if other != seat and state.votes[other] != UNSET:
            twin.votes[other] = decode(rng.pick(offers.offer(state, other)))[1]
    return twin


def in_private(state: State) -> bool:
    return state.face_down or state.phase in (phase.CHOOSING, phase.VOTING)
