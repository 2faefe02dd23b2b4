"""The Grand Octopus as `core` sees it."""

from collections.abc import Mapping

from inkytable.core.errors import GameError
from inkytable.core.options import one_of, only_known, switches
from inkytable.core.protocol import Event, Json, Linking, Rules, Setup
from inkytable.core.rng import Rng
from inkytable.grand_octopus import actions, bots, hidden, night, offers
from inkytable.grand_octopus.state import State
from inkytable.grand_octopus.terms import EXTERIORS

SWITCHES = ("quick", "face_down", "clock_errors")


def _configure(players: int, given: Mapping[str, object]) -> Setup:
    only_known(given, ("exterior", "relay", *SWITCHES))
    options: Json = switches(given, *SWITCHES)
    if switches(given, "relay")["relay"]:  # or it is left out, so that other links stay short
        options["relay"] = True
    exterior = given.get("exterior")
    if exterior is not None:
        exterior = one_of("exterior", exterior, EXTERIORS)
        if options["quick"]:
            raise GameError("The quick game has no Exterior Location: leave exterior out.")
    options["exterior"] = None if options["quick"] else exterior or EXTERIORS[0]
    return Setup(players, options, {})


def _deal(setup: Setup, _rng: Rng, events: list[Event] | None) -> State:
    state = State(setup)
    state.events = events
    night.begin_turn(state)
    night.go_on(state)
    return state


def _resign(state: State, seat: int) -> None:
    """The best placed of the others win."""
    ranks = {each: (state.held[each].bit_count(), state.power[each]) for each in state.standing}
    ranks.pop(seat, None)
    state.end(tuple(each for each in ranks if ranks[each] == max(ranks.values())), "resigned")


def _restore(setup: Setup, snapshot: Json) -> State:
    state = State(setup)
    state.restore({"recent": [], **snapshot})  # release 0.1.0 had no relay
    if state.result is None:
        state.legal = offers.offer(state, state.to_move)
        is_asked = state.waiting[0] == state.to_move and set(state.waiting) <= set(state.standing)
        if not is_asked or len(state.legal) < 2:
            raise ValueError("no seat has a choice")
    return state


def _outline(state: State) -> object:
    return state.power, state.held, state.cultists, state.supply


def _standing(state: State, seat: int) -> tuple[int, int]:
    counts = [held.bit_count() for held in state.held]
    return counts.pop(seat), max(counts)


GRAND_OCTOPUS = Rules(
    name="grand_octopus",
    players=range(3, 6),
    configure=_configure,
    deal=_deal,
    apply=night.apply,
    resign=_resign,
    has_secrets=lambda _setup: True,
    in_private=hidden.in_private,
    describe=actions.describe,
    view=hidden.view,
    resample=hidden.resample,
    think=bots.think,
    appraise=bots.appraise,
    snapshot=State.snapshot,
    restore=_restore,
    # Old links depend on all of this, so it can only be added to.
    linking=Linking(
        number=1,
        words=(
            *(None, False, True),
            *("exterior", "quick", "face_down", "clock_errors"),
            *("dreams", "marsh", "moon", "lost-city"),
            "relay",
        ),
        outline=_outline,
        standing=_standing,
    ),
)
