"""Cosmic Colors in the records, the chart and the review."""

from collections.abc import Sequence
from typing import Any

from app.base.i18n import N_, _, ngettext
from app.games.cosmic_colors import log_text
from app.session import seating
from app.session.log import Line
from app.session.session import Session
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


def racers(session: Session) -> dict[int, str]:
    view, seats = session.view(), len(session.game.seats)
    if session.game.setup.options["junior"]:
        return {seat: session.name(seat) for seat in range(seats)}
    is_shared = log_text.rivals_share_the_device(session, view)
    known = (team for team in range(2) if view["totals"][team] is not None and not is_shared)
    return {team: log_text.team_name(session, view, team) for team in known}


def pending(session: Session) -> list[Line]:
    if (left := session.view().get("pile")) is None:
        return []
    return [
        Line(
            "deck",
            ngettext("{n} card is left in the deck.", "{n} cards are left in the deck.", left),
        )
    ]


def choice(_session: Session, events: Sequence[Event]) -> list[Line]:
    return log_text.lines([event for event in events if event.kind != "draw"])


def gain(amount: int) -> str:
    text = _("{points} better, counting the best answer to it.")
    return text.format(points=log_text.points(amount // 1000))
