"""All that Cosmic Colors' table shows."""

from functools import partial
from typing import Any

from app.games.cosmic_colors import classic, junior, log_text
from app.session.flights import Flight
from app.session.session import Session
from inkytable.core.protocol import Json


def table(session: Session) -> Any:
    view, is_junior = session.view(), session.game.setup.options["junior"]
    return loose(
        (junior.context if is_junior else classic.context)(session, view)
        | {
            "view": view,
            "is_junior": is_junior,
            "flights": _flights(session),
            "can_hint": len(session.actions()) > 1,
            "panel": session.focus.panel,
            "whole_log": partial(log_text.turns, session),
        }
    )


def _flights(session: Session) -> list[Flight]:
    flights = []
    for kind, seat, card, number, *_more in session.fresh:
        hand = f"seat-{seat}"
        if kind == "draw":
            flights += [Flight("pile", hand, "deck")] * number
        elif kind == "swap":
            mate = f"seat-{(seat + 2) % len(session.game.seats)}"
            flights += [
                Flight(hand, mate, *log_text.look(card)),
                Flight(mate, hand, *log_text.look(number)),
            ]
        elif kind == "take":
            flights.append(Flight(f"heap-{number}", hand, *log_text.look(card)))
        elif kind == "discard":
            flights.append(Flight(hand, "pile", *log_text.look(card)))
        elif kind == "place" and session.scenes:  # the player's own are laid before they are made
            flights.append(Flight(hand, f"cell-{number}", *log_text.look(card)))
    return flights


def loose(fields: Json) -> Any:
    from types import SimpleNamespace

    return SimpleNamespace(**fields, _asdict=fields.copy)
