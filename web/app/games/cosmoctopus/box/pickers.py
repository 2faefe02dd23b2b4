"""What each picker of the card editor does to a row."""

from app.games.cosmoctopus.box import rows
from inkytable.cosmoctopus.cards import notation
from inkytable.cosmoctopus.cards.effects import MOST_AMOUNT, MOST_EFFECTS, Effect
from inkytable.cosmoctopus.cards.notation import SHAPES, Cost
from inkytable.cosmoctopus.decks import constellations
from inkytable.cosmoctopus.decks.cells import language_of
from inkytable.cosmoctopus.decks.spreadsheet import Row
from inkytable.cosmoctopus.terms import EACH_RESOURCE

_PLAIN_SLOTS = notation.write_slots(notation.slots_of(next(iter(SHAPES)), EACH_RESOURCE))


def change(row: Row, verb: str, rest: str, before: Row) -> Row:
    """Only the cells that change. `before` is the row as it was when its editor opened."""
    match verb, rest.split():
        case (("name" | "art" | "watches" | "checked"), words):
            return {verb: " ".join(words)}
        case "type", [kind]:
            return _retyped(row, kind, before)
        case "cost", [part, value]:
            return {"cost": notation.write_cost(_cost(row, part, int(value)))}
        case "slot", [index, value]:
            return {"slots": _slots(row, index, int(value))}
        case "effect", [column, index, part, *value]:
            effects = _effects(row, column, int(index), part, " ".join(value))
            return {column: language_of(row["type"], column).write(tuple(effects))}
        case "dealt", [index, *name]:
            names = row["cards"].split("; ")
            names[int(index) : int(index) + 1] = [" ".join(name)]
            return {"cards": "; ".join(filter(None, names))}
    return {}


def _retyped(row: Row, kind: str, before: Row) -> Row:
    """A constellation gets its slots and its tentacle, and takes them along when it goes."""
    if kind == "constellation":
        slots = row["slots"] or before["slots"] or _PLAIN_SLOTS
        return constellations.with_tentacle(row | {"type": kind, "slots": slots})
    effects, tentacle = rows.effects(row), constellations.TENTACLE
    was_given = constellations.lacks_tentacle(before | {"type": "constellation"})
    if row["type"] == "constellation" and was_given and effects[:1] == (tentacle,):
        effects = effects[1:]
    return {"type": kind, "slots": "", "effect": language_of(kind, "effect").write(effects)}


def _cost(row: Row, part: str, value: int) -> Cost | None:
    cost = notation.read_cost(row["cost"]) or Cost()
    if part == "first-contact":
        return None if value else cost
    if part == "resource":
        return Cost(value, max(1, cost.specific), cost.generic)
    return cost._replace(**{part: max(0, min(value, MOST_AMOUNT))})


def _slots(row: Row, index: str, value: int) -> str:
    slots = notation.read_slots(row["slots"])
    shape, resources = notation.shape_of(slots), [slot.resource for slot in slots]
    if index == "shape":
        shape = list(SHAPES)[value]
    else:
        resources[int(index)] = value
    return notation.write_slots(notation.slots_of(shape, resources))


def _effects(row: Row, column: str, index: int, part: str, value: str) -> list[Effect]:
    language, effects = language_of(row["type"], column), list(rows.effects(row, column))
    if part == "add":
        return [*effects, Effect(next(iter(language.phrases)))][:MOST_EFFECTS]
    effect = effects.pop(index)
    if part == "kind":
        is_alike = language.targets(value) == language.targets(effect.kind)
        effect = effect._replace(kind=value, target=effect.target if is_alike else 0)
    elif part == "when":
        effect = effect._replace(when=value)
    elif part == "target":
        effect = effect._replace(target=int(value))
    elif part == "amount":
        effect = effect._replace(amount=max(1, min(int(value), MOST_AMOUNT)))
    if part != "remove":
        effects.insert(max(0, index - (part == "up")), effect)
    return effects
