"""A card's cost and slots: from text and back. See docs/decks.md."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from inkytable.core.errors import GameError
from inkytable.cosmoctopus.cards.effects import amount
from inkytable.cosmoctopus.cards.spelling import index_of, misread, ticked, tidy, with_plurals
from inkytable.cosmoctopus.terms import RESOURCES

FIRST_CONTACT = "first contact"  # in place of a cost, as on the printed cards

# Each way to join four slots: for each slot, a bit for each slot with an arrow to it.
SHAPES = {
    "{} > {} > {} > {}": (0, 1, 2, 4),
    "{} > {} > {} + {}": (0, 1, 2, 2),
    "{} > {} + {} + {}": (0, 1, 1, 1),
    "{} > {} + {} > {}": (0, 1, 1, 6),
    "{} > {} + ({} > {})": (0, 1, 1, 4),
}
_MIRRORED = "{}>({}>{})+{}"  # the last shape, with its branches the other way round
_COST_PART = re.compile(rf"([0-9]+) ({'|'.join(RESOURCES)}|any)")
_COSTS = ("3 ink + 2 any", "4 any", "0", FIRST_CONTACT)
_WORD = re.compile(r"[^\s>+()]+")


class Cost(NamedTuple):
    resource: int = 0
    specific: int = 0
    generic: int = 0


class Slot(NamedTuple):
    resource: int
    depth: int  # how many arrows lie between the first slot and this one
    opened_by: int  # a bit for each slot with an arrow to this one


def read_cost(text: str) -> Cost | None:
    """None stands for a First Contact card."""
    if (text := tidy(text)) in ("0", FIRST_CONTACT):
        return Cost() if text == "0" else None
    parts: dict[bool, tuple[str, int]] = {}
    for part in text.split("+"):
        match = _COST_PART.fullmatch(part.strip())
        if not match:
            examples = (f"{text} any",) if text.isdecimal() else _COSTS
            raise misread(text, (*RESOURCES, "any", *FIRST_CONTACT.split()), examples)
        if (is_generic := match[2] == "any") in parts:
            raise GameError(
                "{text}: a cost has one resource at most, like `3 ink + 2 any`.", text=ticked(text)
            )
        parts[is_generic] = match[2], amount(match[1]) if match[1].strip("0") else 0
    name, specific = parts.get(False, ("", 0))
    return Cost(RESOURCES.index(name) if specific else 0, specific, parts.get(True, ("", 0))[1])


def write_cost(cost: Cost | None) -> str:
    if cost is None:
        return FIRST_CONTACT
    parts = zip((cost.specific, cost.generic), (RESOURCES[cost.resource], "any"), strict=True)
    return with_plurals(" + ".join(f"{count} {name}" for count, name in parts if count)) or "0"


def read_slots(text: str) -> tuple[Slot, ...]:
    text = text.replace("->", ">").replace("→", ">")
    names, skeleton = _WORD.findall(text), "".join(_WORD.sub("{}", text).split())
    if skeleton == _MIRRORED:
        names, skeleton = [names[0], names[3], *names[1:3]], list(SHAPES)[-1].replace(" ", "")
    for shape in SHAPES:
        if shape.replace(" ", "") == skeleton:
            return slots_of(shape, [index_of(name, RESOURCES) for name in names])
    raise GameError(
        "{text} is not four slots. Write something like: `star > whisper > coin + ink`.",
        text=ticked(text),
    )


def slots_of(shape: str, resources: Sequence[int]) -> tuple[Slot, ...]:
    slots: list[Slot] = []
    for resource, arrows in zip(resources, SHAPES[shape], strict=True):
        depth = slots[arrows.bit_length() - 1].depth + 1 if arrows else 0
        slots.append(Slot(resource, depth, arrows))
    return tuple(slots)


def shape_of(slots: Sequence[Slot]) -> str:
    return next(each for each in SHAPES if SHAPES[each] == tuple(slot.opened_by for slot in slots))


def write_slots(slots: Sequence[Slot]) -> str:
    return shape_of(slots).format(*(RESOURCES[slot.resource] for slot in slots))
