"""Who sits where, for any game: the seats' names, and the seats that a device remembers."""

from collections.abc import Sequence

from app.base.i18n import N_, _, isolated, without_direction_controls
from app.session import characters
from inkytable.core.bots import LEVELS
from inkytable.core.options import MOST_NAME
from inkytable.core.protocol import Json, Seat

_SHORT_NAME = 16
LEVEL_NAMES = {
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
    "expert": N_("Expert"),
}
USUAL_LEVEL = "normal"


def people_of(seats: Sequence[Seat]) -> list[int]:
    return [index for index, seat in enumerate(seats) if seat.bot is None]


def seat_name(seats: Sequence[Seat], index: int) -> str:
    """For showing, alone or in a sentence."""
    names = [isolated(each.name) for each in seats]
    seat, name = seats[index], names[index]
    if name and names.count(name) > 1:
        return isolated(_("{number}. {name}").format(number=index + 1, name=name))
    if name:
        return name
    if seat.bot is not None:
        return _(characters.cast(seats)[index].name)
    if sum(each.bot is None for each in seats) == 1:
        return _("You")
    return _("Player {number}").format(number=index + 1)


def portrait(seats: Sequence[Seat], index: int) -> str:
    """The name of its icon and its picture. All people have the same."""
    character = characters.cast(seats).get(index)
    return character.portrait if character else "devotee"


def level_name(seat: Seat) -> str:
    return _(LEVEL_NAMES[seat.bot]) if seat.bot in LEVEL_NAMES else ""


def shortened(name: str) -> str:
    """For the middle of a sentence, where a style sheet can't cut it."""
    bare = without_direction_controls(name)  # or the cut would leave an isolate open
    return isolated(bare if len(bare) <= _SHORT_NAME else bare[: _SHORT_NAME - 1] + "…")


def read_seats(stored: object, allowed: range, usual: int | None = None) -> list[Seat]:
    """The seats that a device remembers, or else one person and bots."""
    seats = []
    for each in stored if isinstance(stored, list) else ():
        match each:
            case [str(name), str() | None as level] if level is None or level in LEVELS:
                seats.append(Seat(name[:MOST_NAME], level))
    if len(seats) in allowed and any(seat.bot is None for seat in seats):
        return seats
    return [Seat(), *[Seat(bot=USUAL_LEVEL)] * ((usual or allowed[0]) - 1)]


def against_bots(settings: Json, count: int) -> list[Seat]:
    """For a one-tap game. The bots are of the level that was last picked for this game."""
    levels = [seat.bot for seat in read_seats(settings.get("seats"), range(2, 9)) if seat.bot]
    return [Seat(), *[Seat(bot=(*levels, USUAL_LEVEL)[0])] * (count - 1)]
