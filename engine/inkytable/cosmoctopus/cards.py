"""The devotee and First Contact cards, read from a card file."""

import re
from functools import lru_cache
from typing import NamedTuple

from inkytable.core.errors import GameError, quote
from inkytable.core.options import one_of
from inkytable.cosmoctopus.effects import DEVOTEE, EACH_TENTACLE, LASTING, Effect, amount, tidy
from inkytable.cosmoctopus.sheets import Row, read_rows
from inkytable.cosmoctopus.terms import CARD_TYPES, CONSTELLATION, RELIC, RESOURCES, SLOTS

COLUMNS = ("name", "type", "cost", "slots", "effect", "art")
FIRST_CONTACT = "first contact"  # in place of a cost, as on the printed cards

_COST_PART = re.compile(rf"([0-9]+) ({'|'.join(RESOURCES)}|any)")


class Cost(NamedTuple):
    resource: int = 0
    specific: int = 0
    generic: int = 0


class Slot(NamedTuple):
    resource: int
    depth: int  # how many arrows lie between the first slot and this one
    opened_by: int  # a bit for each slot with an arrow to this one


# The open slots, by which are filled (a bit for each) and then by resource.
Openings = tuple[tuple[tuple[int, ...], ...], ...]


class Card(NamedTuple):
    name: str
    type: int
    cost: Cost
    slots: tuple[Slot, ...]
    effects: tuple[Effect, ...]
    art: str
    first_contact: bool
    openings: Openings  # follows from `slots`


def is_lasting(effect: Effect) -> bool:
    return effect.kind in LASTING or effect.when == EACH_TENTACLE


@lru_cache(maxsize=8)
def read_cards(text: str) -> tuple[Card, ...]:
    return tuple(read_rows(text, COLUMNS, make_card))


def read_hands(text: str, cards: tuple[Card, ...]) -> list[list[int]]:
    """The starting hands, from a file that lists the cards of each by name."""
    free = {card.name: index for index, card in enumerate(cards) if not card.first_contact}

    def make_hand(row: Row) -> list[int]:
        names = [name.strip() for name in row["cards"].split(";")]
        for name in names:
            if name not in free or names.count(name) > 1:
                raise GameError("{name} is not in the deck, or is dealt twice.", name=quote(name))
        return [free.pop(name) for name in names]

    return read_rows(text, ("name", "cards"), make_hand)


def make_card(row: Row) -> Card:
    card_type = CARD_TYPES.index(one_of("type", tidy(row["type"]), CARD_TYPES))
    first_contact = tidy(row["cost"]) == FIRST_CONTACT
    effects = DEVOTEE.parse(row["effect"])
    if card_type > RELIC and any(map(is_lasting, effects)):
        raise GameError("Only a scripture or a relic can have a lasting effect.")
    if any(effect.when and effect.kind in LASTING for effect in effects):
        raise GameError("A lasting effect can't have a condition.")
    if card_type != CONSTELLATION and row["slots"]:
        raise GameError("Only a constellation has slots.")
    slots = _slots(row["slots"]) if card_type == CONSTELLATION else ()
    return Card(
        name=row["name"],
        type=card_type,
        cost=Cost() if first_contact else _cost(row["cost"]),
        slots=slots,
        effects=effects,
        art=row["art"],
        first_contact=first_contact,
        openings=_openings(slots) if slots else (),
    )


def _cost(text: str) -> Cost:
    cost = Cost()
    if tidy(text) == "0":
        return cost
    for part in text.split("+"):
        match = _COST_PART.fullmatch(tidy(part))
        if match and match[2] == "any" and not cost.generic:
            cost = cost._replace(generic=amount(match[1]))
        elif match and match[2] != "any" and not cost.specific:
            cost = cost._replace(resource=RESOURCES.index(match[2]), specific=amount(match[1]))
        else:
            raise GameError("{text} is not a cost like '3 ink + 2 any'.", text=quote(text))
    return cost


def _slots(text: str) -> tuple[Slot, ...]:
    stages = [stage.split("+") for stage in text.split(">")]
    if len(stages[0]) != 1 or sum(map(len, stages)) != SLOTS:
        raise GameError(
            "{text} is not four slots like 'star > whisper > coin + ink'.", text=quote(text)
        )
    slots: list[Slot] = []
    for depth, stage in enumerate(stages):
        arrows = sum(1 << index for index, slot in enumerate(slots) if slot.depth == depth - 1)
        for name in stage:
            resource = RESOURCES.index(one_of("slot", tidy(name), RESOURCES))
            slots.append(Slot(resource, depth, arrows))
    return tuple(slots)


def _openings(slots: tuple[Slot, ...]) -> Openings:
    def taking(filled: int, resource: int) -> tuple[int, ...]:
        return tuple(
            index
            for index, slot in enumerate(slots)
            if slot.resource == resource
            and not filled >> index & 1
            and (index == 0 or filled & slot.opened_by)
        )

    resources = range(len(RESOURCES))
    return tuple(tuple(taking(filled, each) for each in resources) for filled in range(1 << SLOTS))
