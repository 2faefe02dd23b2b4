"""Cosmic Colors in the records, the chart and the review. See `app.play.views.Chronicle`."""

from collections.abc import Sequence
from typing import Any

from app.cosmic_colors import story
from app.i18n import N_, _, ngettext
from app.play import seating
from app.play.log import Line
from app.play.sitting import Sitting
from inkytable.core.game import Game
from inkytable.core.protocol import Event
from inkytable.cosmic_colors.rules import COSMIC_COLORS, State

MODES = {"junior": N_("Junior"), "short": N_("Short game")}
LEAST_GAIN = 2000  # thousandths of a point


def daily(seed: int) -> Game[Any]:
    return Game.deal(COSMIC_COLORS, seating.against_bots({}, 2), seed, {"short": True})


def mode(game: Game[Any]) -> list[str]:
    return [key for key in MODES if game.setup.options[key]]


def points(state: State) -> list[int]:
    return [state.standing(seat)[0] for seat in range(state.players)]


def racers(sitting: Sitting) -> dict[int, str]:
    view, seats = sitting.view(), len(sitting.game.seats)
    if sitting.game.setup.options["junior"]:
        return {seat: sitting.name(seat) for seat in range(seats)}
    is_shared = story.rivals_share_the_device(sitting, view)
    known = (team for team in range(2) if view["totals"][team] is not None and not is_shared)
    return {team: story.team_name(sitting, view, team) for team in known}


def pending(sitting: Sitting) -> list[Line]:
    if (left := sitting.view().get("pile")) is None:
        return []
    return [
        Line(
            "deck",
            ngettext("{n} card is left in the deck.", "{n} cards are left in the deck.", left),
        )
    ]


def choice(_sitting: Sitting, events: Sequence[Event]) -> list[Line]:
    return story.lines([event for event in events if event.kind != "draw"])


def gain(amount: int) -> str:
    text = _("{points} better, counting the best answer to it.")
    return text.format(points=story.points(amount // 1000))
