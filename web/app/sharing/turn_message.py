"""The words that go out with a turn's link. They hold only what everyone at the table saw."""

from copy import copy

from app.base.i18n import _
from app.session import prompt_line
from app.session.log import Turn
from app.session.session import Session

_MOST_LINES = 4


def of(session: Session) -> str:
    title, public = _(session.manifest.title), copy(session)
    if session.is_over:
        return _("{game}: our game is over. See the last turn.").format(game=title)
    # It begins where the friend left off, and is told as to someone with no seat.
    public.viewer, public.covered = session.game.to_move, True
    told = [_told(turn) for turn in session.manifest.recap(public) if turn.lines]
    name = prompt_line.short_name(session, session.game.to_move)
    heading = _("{game}, turn {round}").format(game=title, round=max(1, session.round))
    return "\n".join((heading, *told, _("Your turn, {name}").format(name=name)))


def _told(turn: Turn) -> str:
    """Its first lines and its last, where there are many."""
    lines, half = [line.text for line in turn.lines], _MOST_LINES // 2
    text = " ".join([*lines[:half], "…", *lines[-half:]] if lines[_MOST_LINES:] else lines)
    return _("{name}: {text}").format(name=turn.name, text=text) if turn.name else text
