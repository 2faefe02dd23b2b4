"""The parts of a table's context that are the same in every game. See frame.html."""

from collections.abc import Sequence

from app.i18n import _, listed, ngettext
from app.play.log import Turn
from app.play.seating import shortened
from app.play.sitting import Sitting
from inkytable.core.protocol import Json


def curtain(sitting: Sitting, recap: Sequence[Turn]) -> Json:
    """While the table is covered."""
    return {
        "pass_to": sitting.name(sitting.viewer),
        "by_link": sitting.own is not None and ("due" if sitting.awaited is None else "waiting"),
        "turns": recap,
        "busy": sitting.pause is not None,
    }


def closer(label: str, intent: str, primary: bool = True, plays: bool = True) -> Json:
    """The button beside the prompt."""
    return {"label": label, "do": intent, "primary": primary, "plays": plays}


def bar(sitting: Sitting, lead: str, prompt: str, button: Json | None) -> Json:
    """The prompt line, unless it is a friend's turn to be sent."""
    if sitting.awaited is not None and sitting.pause is None:
        lead, prompt = "", _("Waiting for {name}").format(name=short_name(sitting, sitting.awaited))
        button = closer(_("Send"), "share turn", plays=False)
    return {
        "pass_to": None,
        "game": sitting.game.rules.name,
        "busy": sitting.pause is not None,
        "lead": lead,
        "prompt": prompt,
        "closer": button,
        "can_undo": bool(sitting.actions()) and sitting.game.can_undo,
    }


def short_name(sitting: Sitting, seat: int) -> str:
    return shortened(sitting.name(seat))


def names(sitting: Sitting, seats: Sequence[int]) -> str:
    return listed(short_name(sitting, seat) for seat in seats)


def signed(sitting: Sitting, seat: int, text: str) -> str:
    return _("{name}: {text}").format(name=short_name(sitting, seat), text=text)


def whose(sitting: Sitting) -> str:
    """The viewer's name, where several people share the device."""
    return sitting.name(sitting.viewer) if len(sitting.people) > 1 else ""


def ending(sitting: Sitting, line: str | None) -> Json | None:
    """The end screen's heading, once the last scene has been shown. A cap needs no line."""
    game = sitting.game
    if game.result is None or sitting.pause is not None:
        return None
    winners = game.result.winners
    won = any(seat in sitting.people for seat in winners)
    line = _(line) if line else _("The game was stopped on turn {round}: it went on too long.")
    if game.resigned is not None and not game.rules.cooperative(game.setup):
        line = _("{name} resigned on turn {round}.")
    quitter = short_name(sitting, game.resigned or 0)
    return {
        "won": won,
        "title": _who_won(sitting, winners),
        "line": line.format(round=max(1, game.state.round), name=quitter),
    }


def _who_won(sitting: Sitting, winners: Sequence[int]) -> str:
    if not winners:
        return _("Nobody wins")
    side = set(sitting.game.rules.allies(sitting.game.setup, winners[0]))
    if not side.issuperset(winners):
        return _("{names} share the win").format(names=names(sitting, winners))
    if sitting.people and side.issuperset(sitting.people) and not sitting.is_guest:
        return _("You win!")
    return ngettext("{name} wins", "{name} win", len(winners)).format(name=names(sitting, winners))
