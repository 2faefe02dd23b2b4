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
    book: str  # which rules it opens
    flights: list[Flight]
    can_hint: bool
    panel: str
    round: int
    recent_turns: Callable[[], list[Turn]]  # the logs are worded only where they are drawn
    whole_log: Callable[[], list[Turn]]


def table(session: Session) -> Table:
    is_junior = session.game.setup.options["junior"]
    bar, board = junior.board(session) if is_junior else classic.board(session)
    return Table(
        bar=bar,
        board=board,
        is_junior=is_junior,
        book=f"{bar.game}/junior" if is_junior else bar.game,
        flights=_flights(session),
        can_hint=len(session.actions()) > 1,
        panel=session.focus.panel,
        round=max(1, session.round),
        recent_turns=partial(log_text.recent_turns, session),
        whole_log=partial(log_text.turns, session),
    )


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
