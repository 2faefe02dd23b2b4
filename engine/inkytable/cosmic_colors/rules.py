"""Cosmic Colors as `core` sees it. Its two games are two kinds of state with the same methods."""

from collections.abc import Collection, Mapping

from inkytable.core import simple
from inkytable.core.errors import GameError
from inkytable.core.options import only_known, switches
from inkytable.core.protocol import Setup, Solving, Thinking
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


def _new_state(setup: Setup, rng: Rng) -> State:
    return Junior(setup, rng) if setup.options["junior"] else Classic(setup, rng)


def _solve(state: State, goal: int, most_work: int) -> Thinking[list[int] | None]:
    from inkytable.cosmic_colors import solver  # the page starts without it

    return solver.solve(state, goal, most_work)


# It has no secrets to guard: hands are open, and the page folds the totals away.
_BASIC = simple.rules("cosmic_colors", range(2, 5), 2, _new_state, actions.describe, bots.think)
COSMIC_COLORS = _BASIC._replace(
    configure=_configure,
    allies=_allies,
    appraise=bots.appraise,
    solving=Solving(_solve, least_goal=10, least_missed=3, scores_once=True),
    # Old links depend on these words, so they can only be added to.
    linking=_BASIC.linking._replace(words=(False, True, "wilds", "short", "junior"), is_race=False),
)
