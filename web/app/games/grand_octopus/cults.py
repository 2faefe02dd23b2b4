"""What everyone can see of each cult."""

from collections import Counter
from typing import NamedTuple

from app.base.i18n import _
from app.games.grand_octopus import log_text, words
from app.session import seating
from app.session.session import Session
from inkytable.core.protocol import Event, Json


class Cult(NamedTuple):
    seat: int
    name: str
    label: str
    portrait: str  # a bot's. A person is shown as their Cultist
    level: str
    power: int
    change: int  # of its Power, in the scene on show
    gathered: int
    held: tuple[int | None, ...]  # its components, with None for one that lies face down
    is_me: bool
    has_won: bool


def cults(session: Session, view: Json, shown: list[Event]) -> list[Cult]:
    changes: Counter[int] = Counter()
    for event in shown:
        changes[event.seat] += (event.kind == "dream") - (event.kind in log_text.LOSSES)
    return [_cult(session, view, seat, changes[seat]) for seat in range(len(view["cults"]))]


def _cult(session: Session, view: Json, seat: int, change: int) -> Cult:
    cult, name, seats = view["cults"][seat], session.name(seat), session.game.seats
    # On a shared device, everyone watches the revelation.
    is_veiled = session.game.state.face_down and len(session.people) > 1 and session.scenes
    held = [None] * cult["count"] if is_veiled or cult["components"] is None else cult["components"]
    level = seating.level_name(seats[seat])
    text = _("{name}: {power} Power, {count} of {goal} components")
    summary = text.format(name=f"{name} ({level})" if level else name, goal=view["goal"], **cult)
    return Cult(
        seat=seat,
        name=name,
        label=", ".join([summary, *(words.component(each) for each in held if each is not None)]),
        portrait=seating.portrait(seats, seat) if seats[seat].bot else "",
        level=level,
        power=cult["power"],
        change=change,
        gathered=cult["count"],
        held=tuple(held),
        is_me=seat == session.viewer,
        has_won=bool(view["result"]) and seat in view["result"][0],
    )
