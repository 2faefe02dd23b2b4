"""The Grand Octopus in the records, the chart and the review."""

from collections.abc import Sequence
from typing import Any

from app.base.i18n import N_, _
from app.games.grand_octopus import words
from app.games.grand_octopus.setup import USUAL_SEATS
from app.session import seating
from app.session.log import Line
from app.session.session import Session
from inkytable.core.game import Game
from inkytable.core.protocol import Event
from inkytable.grand_octopus.actions import decode
from inkytable.grand_octopus.offers import is_clock_error
from inkytable.grand_octopus.rules import GRAND_OCTOPUS
from inkytable.grand_octopus.state import State
from inkytable.grand_octopus.terms import EXTERIOR, EXTERIORS

MODES = {"quick": N_("Quick game")}
LEAST_GAIN = 20  # thousandths of a win


def daily(seed: int) -> Game[Any]:
    options = {"exterior": EXTERIORS[seed % len(EXTERIORS)]}
    return Game.deal(GRAND_OCTOPUS, seating.against_bots({}, USUAL_SEATS), seed, options)


def mode(game: Game[Any]) -> list[str]:
    return [key for key in MODES if game.setup.options[key]]


def points(state: State) -> list[int]:
    return [held.bit_count() for held in state.held]


def racers(session: Session) -> dict[int, str]:
    return {seat: session.name(seat) for seat in range(len(session.game.seats))}


def pending(session: Session) -> list[Line]:
    cult = session.view()["cults"][session.viewer]
    text = _("Your Cultist is here: {place}. Your Power is {power}.")
    return [Line("cultist", text.format(place=words.place(session, cult["cultist"]), **cult))]


def choice(session: Session, events: Sequence[Event]) -> list[Line]:
    seat, code = events[0].seat, events[0].what
    _verb, room, lair, _unused = decode(code)
    if not is_clock_error(session.game.state, seat, code):
        text = _("Cultist: {place}.").format(place=words.place(session, room))
    elif room == EXTERIOR:
        text = _("A clock error: both hands on one number. −1 Power.")
    else:
        text = _("A clock error: {place} is out of reach. −1 Power.").format(
            place=words.place(session, room)
        )
    lines = [Line("cultist", text)]
    if room != EXTERIOR:
        lines.append(
            Line("offspring", _("Offspring: {list}.").format(list=words.place(session, lair)))
        )
    return lines


def gain(amount: int) -> str:
    return _("About {n} more wins in 100, given what you could know.").format(n=round(amount / 10))
