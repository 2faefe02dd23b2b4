"""Back after a break: the race, the last turns and what is pending. See `screens/welcome.html`."""

import time
from typing import Any

from app.base.i18n import _
from app.session import charts
from app.session.log import Line
from app.session.manifest import CHRONICLES, GameView
from app.session.session import Session
from inkytable.core.game import Game
from inkytable.core.protocol import Json

BREAK = 30 * 60  # seconds


def is_due(game: Game[Any], since: object) -> bool:
    is_under_way = game.result is None and game.move_count > 0
    return is_under_way and isinstance(since, int | float) and time.time() - since > BREAK


def context(view: GameView, session: Session, table: Json) -> Json:
    if session.actions():
        pending = [Line("hint", table["prompt"])]
        pending += CHRONICLES[session.game.rules.name].pending(session)
    else:
        pending = [Line("hint", _("Next: {name}.").format(name=session.name(session.game.to_move)))]
    return {
        "title": _(view.TITLE),
        "round": max(1, session.round),
        "chart": charts.chart(session),
        "turns": [turn for turn in view.turns(session) if turn.round >= session.round - 1],
        "pending": pending,
    }
