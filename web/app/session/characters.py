"""The characters who play the bots' seats. They are our own."""

from collections.abc import Sequence
from typing import NamedTuple

from app.base.i18n import N_
from inkytable.core.protocol import Seat


class Character(NamedTuple):
    name: str  # untranslated
    portrait: str  # the name of its icon and of its picture
    level: str  # the one at which it is first to sit down


class Speaker(NamedTuple):
    name: str
    portrait: str


CAST = (
    Character(N_("Blip"), "face-blip", "easy"),
    Character(N_("Friar Fog"), "face-fog", "easy"),
    Character(N_("Old Brine"), "face-brine", "normal"),
    Character(N_("Nova"), "face-nova", "normal"),
    Character(N_("Dr Beak"), "face-beak", "hard"),
    Character(N_("Fathom"), "face-fathom", "hard"),
    Character(N_("Zenith"), "face-zenith", "expert"),
    Character(N_("The Hush"), "face-hush", "expert"),
)


def cast(seats: Sequence[Seat]) -> dict[int, Character]:
    """Who plays each bot's seat. Where a level's own two are seated, the next in line steps in."""
    seated: dict[int, Character] = {}
    for index, seat in enumerate(seats):
        if seat.bot is not None:
            first = next((n for n, each in enumerate(CAST) if each.level == seat.bot), 0)
            queue = (*CAST[first:], *CAST[:first])
            seated[index] = next(each for each in queue if each not in seated.values())
    return seated
