"""What the card editor's pickers do to a row. Each gives only the cells that change."""

from app.games.cosmoctopus.box.effect_lists import EffectList
from inkytable.cosmoctopus.cards import notation
from inkytable.cosmoctopus.cards.effects import MOST_AMOUNT
from inkytable.cosmoctopus.cards.notation import SHAPES, Cost
from inkytable.cosmoctopus.decks import constellations
from inkytable.cosmoctopus.decks.spreadsheet import Row
from inkytable.cosmoctopus.terms import EACH_RESOURCE

_PLAIN_SLOTS = notation.write_slots(notation.slots_of(next(iter(SHAPES)), EACH_RESOURCE))


def retyped(row: Row, kind: str, before: Row) -> Row:
    """A constellation gets its slots and its tentacle, and takes them along when it goes."""
    if kind == "constellation":
        slots = row["slots"] or before["slots"] or _PLAIN_SLOTS
        return constellations.with_tentacle(row | {"type": kind, "slots": slots})
    cell = EffectList(row)
    was_given = constellations.lacks_tentacle(before | {"type": "constellation"})
    effects = cell.effects
    if row["type"] == "constellation" and was_given and effects[:1] == (constellations.TENTACLE,):
        effects = effects[1:]
    return {"type": kind, "slots": "", "effect": cell.text(effects)}


def cost(row: Row, part: str, value: int) -> Row:
    old = notation.read_cost(row["cost"]) or Cost()
    if part == "first-contact":
        new = None if value else old
    elif part == "resource":
        new = Cost(value, max(1, old.specific), old.generic)
    else:
        new = old._replace(**{part: max(0, min(value, MOST_AMOUNT))})
    return {"cost": notation.write_cost(new)}


def slot(row: Row, part: str, value: int) -> Row:
    """`part` is "shape", or the number of a slot."""
    slots = notation.read_slots(row["slots"])
    shape = list(SHAPES)[value] if part == "shape" else notation.shape_of(slots)
    resources = [value if part == str(n) else each.resource for n, each in enumerate(slots)]
    return {"slots": notation.write_slots(notation.slots_of(shape, resources))}


def dealt(row: Row, place: int, name: str) -> Row:
    names = row["cards"].split("; ")
    names[place : place + 1] = [name]
    return {"cards": "; ".join(filter(None, names))}
