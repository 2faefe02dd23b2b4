"""The Grand Octopus as the checks see it."""

from collections.abc import Callable, Hashable
from functools import partial

from inkytable.core.protocol import Event, Json
from inkytable.core.rng import Rng
from inkytable.grand_octopus import actions
from inkytable.grand_octopus.rules import GRAND_OCTOPUS
from inkytable.grand_octopus.state import CHOOSING, UNSET, VOTING, State
from inkytable.grand_octopus.terms import EXTERIORS, FIGHT, LOCATIONS, PEACE
from tools.conformance.adapter import Adapter, Variant


def pieces(state: State) -> list[int]:
    held = [each for seat in range(state.players) for each in state.components(seat)]
    return held + [n for n in LOCATIONS for _ in range(state.supply[n] + state.gone[n])]


def hidden(state: State, seat: int) -> set[Hashable]:
    """The choices that others have made or are about to, until all are in."""
    others = set(range(state.players)) - {seat} if state.waiting else set()
    kind = {CHOOSING: "set", VOTING: "ballot"}.get(state.phase)
    return {(kind, other) for other in others}


def named(event: Event) -> set[Hashable]:
    return {(event.kind, event.seat)} if event.what >= 0 else set()


def disturb(state: State, seat: int, rng: Rng) -> None:
    for other in set(range(state.players)) - {seat}:
        if state.phase == CHOOSING and state.clocks[other] != UNSET:
            room = state.cultists[other] % 6
            state.clocks[other] = actions.encode(actions.SET, room, (room + 1 + rng.below(5)) % 6)
        if state.votes[other] != UNSET:
            state.votes[other] = rng.pick([PEACE, FIGHT, other])


ADAPTER = Adapter[State](
    endings=("ritual", "tie", "elimination"),
    pieces=pieces,
    counts=lambda state: (*state.power, *state.supply),
    can_finish=lambda state: state.power[state.to_move] > 0,
    hidden=hidden,
    named=named,
    disturb=disturb,
)


def _any_options(exterior: str | None, rng: Rng) -> dict[str, object]:
    switches = {name: rng.below(3) == 0 for name in ("face_down", "clock_errors")}
    return {"exterior": exterior, "quick": exterior is None, **switches}


def _with_errors(exterior: str | None, rng: Rng) -> dict[str, object]:
    return _any_options(exterior, rng) | {"clock_errors": True}


def _variant(name: str, players: int, options: Callable[[Rng], Json]) -> Variant[State]:
    return Variant(f"grand_octopus/{name}-{players}", GRAND_OCTOPUS, ADAPTER, players, options)


VARIANTS = [
    *(
        _variant(place or "quick", n, partial(_any_options, place))
        for place in (*EXTERIORS, None)
        for n in GRAND_OCTOPUS.players
    ),
    # So that even one game of each variant meets both kinds of clock error.
    _variant("quick-errors", 5, partial(_with_errors, None)),
    _variant("lost-city-errors", 4, partial(_with_errors, "lost-city")),
]
