"""Whoever sits in a seat, as either table shows them."""

from typing import NamedTuple

from app.session import seating
from app.session.session import Session


class Sitter(NamedTuple):
    seat: int
    name: str
    portrait: str
    level: str  # empty for a person

    @classmethod
    def at(cls, session: Session, seat: int) -> "Sitter":
        seats = session.game.seats
        level = seating.level_name(seats[seat])
        return cls(seat, session.name(seat), seating.portrait(seats, seat), level)
