"""All that Cosmoctopus's table shows."""

from functools import partial
from typing import Any

from app.base.i18n import _
from app.games.cosmoctopus.table import board, movement, panels
from app.games.cosmoctopus.table.seat_view import SeatView, intent
from app.games.cosmoctopus.text import log_text, prompts
from app.session import prompt_line
from app.session.session import Session
from inkytable.core.protocol import Json
from inkytable.cosmoctopus import terms
from inkytable.cosmoctopus.proposals import BOOKKEEPING
from inkytable.cosmoctopus.terms import EACH_RESOURCE, NOTHING

_RECENT_TURNS = 8  # about what the log beside the table has room for


def table(session: Session) -> Any:
    seat_view = SeatView(session)
    view, panel = seat_view.view, panels.current(seat_view)
    # At the end the portal is the winner's, if that is someone here.
    winners = view["result"]["winners"] if view["result"] else ()
    won = winners if {*winners} & {*session.people} else ()
    lead, prompt = prompts.line(seat_view)
    if panel and panel["opened"]:
        prompt = prompts.for_panel(panel)
    return loose(
        {
            "bar": prompt_line.bar(session, lead, prompt, _closer(seat_view)),
            "terms": terms,
            "view": view,
            # While the player has a panel open, only its own controls advance the game.
            "doomed": panel["offer"]["doomed"] if panel and panel.get("offer") else [],
            "live": not (panel and panel["opened"]),
            "panel": panel,
            "investigator": board.investigator(seat_view),
            "me": board.player(seat_view, session.viewer),
            "rivals": [
                board.player(seat_view, n) for n in range(len(view["players"])) if n != view["seat"]
            ],
            "row": [
                None if card == NOTHING else board.card(seat_view, card) for card in view["row"]
            ],
            "hand": [board.card(seat_view, card) for card in seat_view.me["hand"]],
            "knowledge": [board.knowledge(seat_view, resource) for resource in EACH_RESOURCE],
            "realm": board.realm(seat_view),
            "threat": seat_view.threat,
            "can_hint": len(seat_view.actions) > 1 and seat_view.asked not in BOOKKEEPING,
            "recent_turns": partial(log_text.turns, session, _RECENT_TURNS),
            "flights": movement.flights(seat_view),
            "route": movement.route(seat_view),
            "facing": movement.facing(seat_view),
            "risen": sum(e.kind == "tentacle" and e.seat == session.viewer for e in session.fresh),
            "portal": view["players"][won[0] if won else session.viewer]["tentacles"],
        }
    )


def _closer(seat_view: SeatView) -> prompt_line.Closer | None:
    """The button beside the prompt, which ends the turn or passes up an effect."""
    if end := seat_view.action("end"):
        return prompt_line.Closer(_("End turn"), intent("tap", end), len(seat_view.actions) == 1)
    if decline := seat_view.action("decline"):
        return prompt_line.Closer(_("No thanks"), intent("tap", decline), primary=False)
    return None


def loose(fields: Json) -> Any:
    from types import SimpleNamespace

    return SimpleNamespace(**fields, _asdict=fields.copy)
