"""Cosmic Colors as `core` sees it. Its two games are two kinds of state with the same methods."""

from collections.abc import Callable, Collection, Mapping

from inkytable.core.errors import GameError
from inkytable.core.options import only_known, switches
from inkytable.core.protocol import Event, Json, Linking, Rules, Setup
from inkytable.core.rng import Rng
from inkytable.cosmic_colors import actions, bots
from inkytable.cosmic_colors.classic import Classic
from inkytable.cosmic_colors.junior import Junior

State = Classic | Junior

_SWITCHES = ("wilds", "short", "junior")


def _configure(players: int, given: Mapping[str, object]) -> Setup:
    only_known(given, _SWITCHES)
    options = switches(given, *_SWITCHES)
    if options["junior"] and (options["wilds"] or options["short"]):
        raise GameError("Junior has no wild cards and no short game.")
    if players == 3 and not options["junior"]:
        raise GameError(
            "Cosmic Colors is for 2 players, or 4 in teams. Only Junior can be played by 3."
        )
    return Setup(players, options, {})


def _allies(setup: Setup, seat: int) -> Collection[int]:
    return (seat,) if setup.options["junior"] else range(seat % 2, setup.players, 2)


def _deal(setup: Setup, rng: Rng, events: list[Event] | None) -> State:
    state = Junior(setup, rng) if setup.options["junior"] else Classic(setup, rng)
    state.events, state.legal = events, state.offer()
    if state.turn:
        state.tell("turn", 0, amount=1)
    return state


def _apply(state: State, code: int, watch: Callable[[State], None] | None) -> None:
    state.watch = watch
    state.make(code)
    state.watch, state.legal = None, [] if state.result else state.offer()


def _restore(setup: Setup, snapshot: Json) -> State:
    state = _deal(setup, Rng(0), None)
    state.restore(snapshot)
    if state.result is None:
        state.legal = state.offer()
        if not state.legal or state.active != state.to_move:
            raise ValueError("no seat has a choice")
    return state


COSMIC_COLORS: Rules[State] = Rules(
    name="cosmic_colors",
    players=range(2, 5),
    configure=_configure,
    deal=_deal,
    apply=_apply,
    resign=lambda state, seat: state.resign(seat),
    has_secrets=lambda _setup: False,  # hands are open, and the page folds the totals away
    cooperative=lambda _setup: False,
    allies=_allies,
    describe=actions.describe,
    view=lambda state, seat: state.view(seat),
    resample=lambda state, seat, rng: state.resample(seat, rng),
    think=bots.think,
    appraise=bots.appraise,
    snapshot=lambda state: state.snapshot(),
    restore=_restore,
    # Old links depend on all of this, so it can only be added to.
    linking=Linking(
        number=2,
        words=(False, True, "wilds", "short", "junior"),
        editions=lambda: [{}],
        outline=lambda state: state.outline(),
        standing=lambda state, seat: state.standing(seat),
        is_race=False,
    ),
)
