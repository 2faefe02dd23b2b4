"""Back after a break: the race, the last turns and what is pending. See `welcome.html`."""

import time
from typing import Any

from app.i18n import _
from app.play import race
from app.play.log import Line
from app.play.sitting import Sitting
from app.play.views import CHRONICLES, GameView
from inkytable.core.game import Game
from inkytable.core.protocol import Json

BREAK = 30 * 60  # seconds


def is_due(game: Game[Any], since: object) -> bool:
    is_under_way = game.result is None and game.move_count > 0
    return is_under_way and isinstance(since, int | float) and time.time() - since > BREAK


def context(view: GameView, sitting: Sitting, table: Json) -> Json:
    if sitting.actions():
        pending = [Line("hint", table["prompt"])]
        pending += CHRONICLES[sitting.game.rules.name].pending(sitting)
    else:
        pending = [Line("hint", _("Next: {name}.").format(name=sitting.name(sitting.game.to_move)))]
    return {
        "title": _(view.TITLE),
        "round": max(1, sitting.round),
        "chart": race.chart(sitting),
        "turns": [turn for turn in view.turns(sitting) if turn.round >= sitting.round - 1],
        "pending": pending,
    }
