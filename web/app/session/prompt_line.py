"""The line under any table that says what to do, and the names that sentences use."""

from collections.abc import Sequence
from typing import NamedTuple

from app.base.i18n import _, listed
from app.session import banter, bots
from app.session.seating import shortened
from app.session.session import Session


class Closer(NamedTuple):
    """The button beside the prompt."""

    label: str
    do: str
    primary: bool = True
    plays: bool = True  # whether it advances the game


class Bar(NamedTuple):
    """What the macros of components/table_parts.html draw."""

    game: str
    busy: bool
    lead: str
    prompt: str
    closer: Closer | None
    can_undo: bool
    ghost: int | None
    quip: banter.Quip | None
    can_change: bool  # whether the lead tells of a proposal that was made for the player


def bar(session: Session, lead: str, prompt: str, closer: Closer | None = None) -> Bar:
    """With this prompt, unless it is a friend's turn to be sent."""
    if session.awaited is not None and session.pause is None:
        lead, prompt = "", _("Waiting for {name}").format(name=short_name(session, session.awaited))
        closer = Closer(_("Send"), "share turn", plays=False)
    can_undo = bool(session.actions()) and session.game.can_undo
    ghost = session.mode.decor(session).ghost
    game, quip = session.game.rules.name, banter.during(session)
    can_change = can_undo and session.focus.proposed > 0
    return Bar(game, session.is_busy, lead, prompt, closer, can_undo, ghost, quip, can_change)


def short_name(session: Session, seat: int) -> str:
    return shortened(session.name(seat))


def names(session: Session, seats: Sequence[int]) -> str:
    return listed(short_name(session, seat) for seat in seats)


def signed(session: Session, seat: int, text: str) -> str:
    return _("{name}: {text}").format(name=short_name(session, seat), text=text)


def hint_lead(session: Session) -> str:
    if session.hint_source == bots.SOLUTION:
        return _("A step of the solution")
    if session.hint_source == bots.FORCED:
        return _("The guide asks for this")
    return _("{bot} would do this").format(bot=_(session.manifest.adviser))


def whose(session: Session) -> str:
    """The viewer's name, where several people share the device."""
    return session.name(session.viewer) if len(session.people) > 1 else ""
