"""The deck's six strategies, each with its name and how it wins. Not imported at start."""

from typing import NamedTuple

from app.base.i18n import N_, _
from inkytable.cosmoctopus import strategies
from inkytable.cosmoctopus.cards.card import Card


class Strategy(NamedTuple):
    name: str
    plan: str


_STRATEGIES = {
    strategies.STARGAZER: Strategy(
        N_("Stargazer"), N_("Fill slots for free, so that one constellation leads to the next.")
    ),
    strategies.LIBRARIAN: Strategy(
        N_("Librarian"), N_("Gather scriptures until cards cost little, and each book pays more.")
    ),
    strategies.WANDERER: Strategy(
        N_("Wanderer"), N_("Move several times a turn, and let the tiles fill your constellations.")
    ),
    strategies.RAGPICKER: Strategy(
        N_("Ragpicker"), N_("Take cards by the armful, and profit from each one that you discard.")
    ),
    strategies.HOARDER: Strategy(
        N_("Hoarder"), N_("Grow one deep pile with relics, and spend it on Forbidden Knowledge.")
    ),
    strategies.VISIONARY: Strategy(
        N_("Visionary"),
        N_("Buy tentacles outright with hallucinations, and let each help pay for the next."),
    ),
}


def every() -> dict[str, Strategy]:
    return {key: Strategy(*map(_, _STRATEGIES[key])) for key in strategies.STRATEGIES}


def name_for(card: Card) -> str:
    """Empty if the card serves none in particular."""
    key = strategies.strategy_of(card)
    return _(_STRATEGIES[key].name) if key else ""
