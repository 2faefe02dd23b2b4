"""All that Cosmic Colors' table shows."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from app.games.cosmic_colors import classic, junior, log_text
from app.session.log import Turn
from app.session.manifest import Flight
from app.session.prompt_line import Bar
from app.session.session import Session


class Table(NamedTuple):
    bar: Bar
    board: classic.Board | junior.Board
    is_junior: bool
    flights: list[Flight]
    can_hint: bool
    panel: str
    whole_log: Callable[[], list[Turn]]


def table(session: Session) -> Table:
    is_junior, can_hint = session.game.setup.options["junior"], len(session.actions()) > 1
    bar, board = junior.board(session) if is_junior else classic.board(session)
    whole_log = partial(log_text.turns, session)
    return Table(bar, board, is_junior, _flights(session), can_hint, session.focus.panel, whole_log)


def _flights(session: Session) -> list[Flight]:
    flights = []
    for kind, seat, card, number, *_more in session.fresh:
        hand = f"seat-{seat}"
        if kind == "draw":
            flights += [Flight("pile", hand, "deck")] * number
        elif kind == "swap":
            mate = f"seat-{(seat + 2) % len(session.game.seats)}"
            flights.append(Flight(hand, mate, *log_text.look(card)))
            flights.append(Flight(mate, hand, *log_text.look(number)))
        elif kind == "take":
            flights.append(Flight(f"heap-{number}", hand, *log_text.look(card)))
        elif kind == "discard":
            flights.append(Flight(hand, "pile", *log_text.look(card)))
        elif kind == "place" and session.scenes:  # the player's own are laid before they are made
            flights.append(Flight(hand, f"cell-{number}", *log_text.look(card)))
    return flights
