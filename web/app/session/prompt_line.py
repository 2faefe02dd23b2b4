"""The parts of a table's context that are the same in every game."""

from collections.abc import Sequence

from app.base.i18n import _, listed, ngettext
from app.session.log import Turn
from app.session.seating import shortened
from app.session.session import Session
from inkytable.core.protocol import Json


def curtain(session: Session, recap: Sequence[Turn]) -> Json:
    """While the table is covered."""
    return {
        "pass_to": session.name(session.viewer),
        "by_link": session.own is not None and ("due" if session.awaited is None else "waiting"),
        "turns": recap,
        "busy": session.pause is not None,
    }


def closer(label: str, intent: str, primary: bool = True, plays: bool = True) -> Json:
    """The button beside the prompt."""
    return {"label": label, "do": intent, "primary": primary, "plays": plays}


def bar(session: Session, lead: str, prompt: str, button: Json | None) -> Json:
    """The prompt line, unless it is a friend's turn to be sent."""
    if session.awaited is not None and session.pause is None:
        lead, prompt = "", _("Waiting for {name}").format(name=short_name(session, session.awaited))
        button = closer(_("Send"), "share turn", plays=False)
    return {
        "pass_to": None,
        "game": session.game.rules.name,
        "busy": session.pause is not None,
        "lead": lead,
        "prompt": prompt,
        "closer": button,
        "can_undo": bool(session.actions()) and session.game.can_undo,
    }


def short_name(session: Session, seat: int) -> str:
    return shortened(session.name(seat))


def names(session: Session, seats: Sequence[int]) -> str:
    return listed(short_name(session, seat) for seat in seats)


def signed(session: Session, seat: int, text: str) -> str:
    return _("{name}: {text}").format(name=short_name(session, seat), text=text)


def whose(session: Session) -> str:
    """The viewer's name, where several people share the device."""
    return session.name(session.viewer) if len(session.people) > 1 else ""


def ending(session: Session, line: str | None) -> Json | None:
    """The end screen's heading, once the last scene has been shown. A cap needs no line."""
    game = session.game
    if game.result is None or session.pause is not None:
        return None
    winners = game.result.winners
    won = any(seat in session.people for seat in winners)
    line = _(line) if line else _("The game was stopped on turn {round}: it went on too long.")
    if game.resigned is not None and not game.rules.cooperative(game.setup):
        line = _("{name} resigned on turn {round}.")
    quitter = short_name(session, game.resigned or 0)
    return {
        "won": won,
        "title": _who_won(session, winners),
        "line": line.format(round=max(1, game.state.round), name=quitter),
    }


def _who_won(session: Session, winners: Sequence[int]) -> str:
    if not winners:
        return _("Nobody wins")
    side = set(session.game.rules.allies(session.game.setup, winners[0]))
    if not side.issuperset(winners):
        return _("{names} share the win").format(names=names(session, winners))
    if session.people and side.issuperset(session.people) and not session.is_guest:
        return _("You win!")
    return ngettext("{name} wins", "{name} win", len(winners)).format(name=names(session, winners))
