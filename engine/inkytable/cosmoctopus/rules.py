"""Cosmoctopus as `core` sees it."""

from collections.abc import Callable, Sequence

from inkytable.core.protocol import Advice, Rules, Solving, Thinking
from inkytable.cosmoctopus import (
    actions,
    balance_stats,
    deal,
    hidden,
    machine,
    options,
    snapshot,
    view,
)
from inkytable.cosmoctopus.bots import search
from inkytable.cosmoctopus.linking import LINKING
from inkytable.cosmoctopus.state import State


def _advise(sample: Callable[[], State], planned: Sequence[int]) -> Thinking[Advice]:
    from inkytable.cosmoctopus.bots.hints import advice  # the page starts without it

    return advice.advise(sample, planned)


def _estimate(state: State, run: Sequence[int]) -> Thinking[int]:
    from inkytable.cosmoctopus.bots import first_look

    return first_look.estimate(state, run)


def _solve(state: State, goal: int, most_work: int) -> Thinking[list[int] | None]:
    from inkytable.cosmoctopus.solo import solver

    return solver.solve(state, goal, most_work)


COSMOCTOPUS = Rules(
    name="cosmoctopus",
    players=range(1, 5),
    configure=options.configure,
    deal=deal.deal,
    apply=machine.apply,
    resign=machine.resign,
    has_secrets=hidden.has_secrets,
    cooperative=options.cooperative,
    allies=options.allies,
    describe=actions.describe,
    view=view.view,
    resample=hidden.resample,
    think=search.think,
    appraise=search.appraise,
    advise=_advise,
    estimate=_estimate,
    balance_stats=balance_stats.balance_stats,
    designs=balance_stats.designs,
    snapshot=snapshot.snapshot,
    restore=snapshot.restore,
    linking=LINKING,
    strongest="expert",
    solving=Solving(_solve, least_goal=2, least_missed=1),
)
