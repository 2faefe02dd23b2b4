"""Back after a break: the race, the last turns and what is pending."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from app.base.i18n import _
from app.base.screen import Part
from app.session import charts
from app.session.log import Line, Turn
from app.session.session import Session

BREAK = 30 * 60  # seconds


class WelcomeView(NamedTuple):
    title: str
    round: int
    chart: charts.Chart
    turns: Sequence[Turn]
    pending: Sequence[Line]


def is_due(session: Session, since: object) -> bool:
    if not isinstance(since, int | float) or time.time() - since <= BREAK:
        return False
    is_under_way = session.game.move_count > 0 and not session.is_over
    return is_under_way and session.mode.decor(session).welcomes


def part(session: Session) -> Part:
    manifest = session.manifest
    if session.actions():
        pending = [Line("hint", manifest.table(session).bar.prompt), *manifest.pending(session)]
    else:
        pending = [Line("hint", _("Next: {name}.").format(name=session.name(session.game.to_move)))]
    turns = [turn for turn in manifest.turns(session) if turn.round >= session.round - 1]
    chart = charts.chart(session)
    view = WelcomeView(_(manifest.title), max(1, session.round), chart, turns, pending)
    return Part("screens/welcome.html", view)
