"""The revelation in three beats: all orders lie sealed, the Cultists' open, and the Offspring's."""

from typing import NamedTuple

from app.base.i18n import N_, _
from app.games.grand_octopus import words
from app.session.session import Session
from inkytable.core.protocol import Event, Json
from inkytable.grand_octopus.terms import NOWHERE

# By the kind of event that begins it.
_BEATS = {
    "reveal": N_("The clocks are turned over…"),
    "arrive": N_("The Cultists take the stairs…"),
    "summon": N_("…and the Offspring rise."),
}


class Order(NamedTuple):
    """Where one figure was sent."""

    picture: str  # none if it went nowhere
    place: str
    is_clash: bool  # a Cultist and an Offspring are both there


class Revelation(NamedTuple):
    beat: str
    caption: str
    orders: dict[int, tuple[Order | None, Order | None]]  # by seat. None is still sealed


def on_show(session: Session, view: Json, shown: list[Event]) -> Revelation | None:
    beat = shown[0].kind if shown else ""
    if beat not in _BEATS:
        return None
    standing = {seat: cult for seat, cult in enumerate(view["cults"]) if cult["power"]}
    visited = {cult["cultist"] for seat, cult in standing.items() if seat not in view["confused"]}
    clashes = visited & {cult["offspring"] for cult in standing.values()}

    def order(room: int, instead: str) -> Order:
        if room == NOWHERE:
            return Order("", instead, False)
        return Order(words.picture(session, room), words.place(session, room), room in clashes)

    orders = {}
    for seat, cult in standing.items():
        cultist = order(NOWHERE if seat in view["confused"] else cult["cultist"], _("clock error"))
        offspring = order(cult["offspring"], _("stays away"))
        orders[seat] = (
            None if beat == "reveal" else cultist,
            offspring if beat == "summon" else None,
        )
    return Revelation(beat, _(_BEATS[beat]), orders)
