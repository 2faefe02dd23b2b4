"""Who sits where, for any game: the seats' names, and choosing them on a new-game screen."""

from collections.abc import Sequence

from app.base.i18n import N_, _, isolated, without_direction_controls
from inkytable.core.bots import LEVELS
from inkytable.core.options import MOST_NAME
from inkytable.core.protocol import Json, Seat

_SHORT_NAME = 16
LEVEL_NAMES = {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard")}
_USUAL_LEVEL = "normal"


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
        is_alone = sum(each.bot is not None for each in seats) == 1
        return _("Bot") if is_alone else _("Bot {number}").format(number=index + 1)
    if sum(each.bot is None for each in seats) == 1:
        return _("You")
    return _("Player {number}").format(number=index + 1)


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
    return [Seat(), *[Seat(bot=_USUAL_LEVEL)] * ((usual or allowed[0]) - 1)]


def against_bots(settings: Json, count: int) -> list[Seat]:
    """For a one-tap game. The bots are of the level that was last picked for this game."""
    levels = [seat.bot for seat in read_seats(settings.get("seats"), range(2, 9)) if seat.bot]
    return [Seat(), *[Seat(bot=(*levels, _USUAL_LEVEL)[0])] * (count - 1)]


def change(seats: list[Seat], verb: str, rest: str, allowed: range) -> list[Seat]:
    """The seats after an intent. One that would leave no person, or a wrong count, does nothing."""
    number, _space, value = rest.partition(" ")
    changed = seats[:]
    if verb == "add-seat":
        changed.append(Seat(bot=seats[-1].bot))
    elif number.isdecimal() and (index := int(number)) < len(seats):
        if verb == "remove-seat":
            del changed[index]
        elif verb == "name":
            changed[index] = seats[index]._replace(name=value[:MOST_NAME])
        elif verb == "sitter":
            changed[index] = seats[index]._replace(bot=value if value in LEVELS else None)
    valid = len(changed) in allowed and any(seat.bot is None for seat in changed)
    return changed if valid else seats


def tidied(seats: Sequence[Seat]) -> list[Seat]:
    return [seat._replace(name=" ".join(seat.name.split())) for seat in seats]


def rows(seats: list[Seat], allowed: range) -> Json:
    """The context of the `seats` macro in components/forms.html."""
    unnamed = [seat._replace(name="") for seat in seats]
    return {
        "rows": [
            {
                "name": seat.name,
                "default": seat_name(unnamed, index),
                "bot": seat.bot,
                "can_be_bot": any(each.bot is None for each in seats[:index] + seats[index + 1 :]),
                "removable": change(seats, "remove-seat", str(index), allowed) != seats,
            }
            for index, seat in enumerate(seats)
        ],
        "can_add": len(seats) + 1 in allowed,
        "usual_level": _USUAL_LEVEL,
        "levels": {level: _(name) for level, name in LEVEL_NAMES.items()},
        "most_name": MOST_NAME,
    }
