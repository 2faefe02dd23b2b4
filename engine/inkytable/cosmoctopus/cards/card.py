"""The devotee and First Contact cards, read from a card file."""

from functools import lru_cache
from typing import NamedTuple

from inkytable.core.errors import GameError, quote
from inkytable.cosmoctopus.cards.effects import DEVOTEE, EACH_TENTACLE, LASTING, Effect
from inkytable.cosmoctopus.cards.notation import Cost, Slot, read_cost, read_slots
from inkytable.cosmoctopus.cards.sheets import Row, read_rows
from inkytable.cosmoctopus.cards.spelling import index_of, ticked
from inkytable.cosmoctopus.terms import CARD_TYPES, CONSTELLATION, RELIC, RESOURCES, SLOTS

COLUMNS = ("name", "type", "cost", "slots", "effect", "art")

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
    names = [None if card.first_contact else card.name for card in cards]

    def take(name: str) -> int:
        if name not in names:
            raise GameError("{name} is not in the deck, or is dealt twice.", name=quote(name))
        names[index := names.index(name)] = None
        return index

    return read_rows(text, ("name", "cards"), lambda row: [*map(take, row["cards"].split("; "))])


def check_effect(card_type: int, effect: Effect) -> None:
    if card_type > RELIC and is_lasting(effect):
        raise GameError(
            "{text} is a lasting effect, so it needs a scripture or a relic.", text=_shown(effect)
        )
    if effect.when and effect.kind in LASTING:
        raise GameError(
            "{text} is a lasting effect, so it can't have a condition.", text=_shown(effect)
        )


def make_card(row: Row) -> Card:
    card_type, cost = index_of(row["type"], CARD_TYPES), read_cost(row["cost"])
    effects = DEVOTEE.parse(row["effect"])
    for effect in filter(is_lasting, effects):
        check_effect(card_type, effect)
    slots = read_slots(row["slots"]) if card_type == CONSTELLATION else ()
    return Card(
        name=row["name"],
        type=card_type,
        cost=cost or Cost(),
        slots=slots,
        effects=effects,
        art=row["art"],
        first_contact=cost is None,
        openings=_openings(slots) if slots else (),
    )


def _shown(effect: Effect) -> str:
    return ticked(DEVOTEE.write((effect,)))


def _openings(slots: tuple[Slot, ...]) -> Openings:
    def by_resource(filled: int) -> tuple[tuple[int, ...], ...]:
        taking: list[tuple[int, ...]] = [()] * len(RESOURCES)
        for index, slot in enumerate(slots):
            if not filled >> index & 1 and (index == 0 or filled & slot.opened_by):
                taking[slot.resource] += (index,)
        return tuple(taking)

    return tuple(map(by_resource, range(1 << SLOTS)))
