"""Reading a game's three card files: the cards, the starting hands and the Investigator's."""

from functools import lru_cache

from inkytable.core.errors import GameError, quote
from inkytable.core.options import one_of
from inkytable.cosmoctopus.cards.card import Card, Openings
from inkytable.cosmoctopus.cards.conditions import COUNTS, EACH_EXTRA_MOVE, LASTING_COUNTS, TRIGGERS
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.cards.notation import Cost, Slot, read_cost, read_slots
from inkytable.cosmoctopus.cards.sheets import Row, read_rows
from inkytable.cosmoctopus.cards.spelling import index_of, ticked, tidy
from inkytable.cosmoctopus.effect_kinds import BEHAVIOUR, DEVOTEE, LASTING, REVELATION
from inkytable.cosmoctopus.investigator.investigator_cards import (
    Behaviour,
    InvestigatorCards,
    Revelation,
)
from inkytable.cosmoctopus.terms import CARD_TYPES, CONSTELLATION, RELIC, RESOURCES, SLOTS

CARD_COLUMNS = ("name", "type", "cost", "slots", "effect", "art")
INVESTIGATOR_COLUMNS = ("name", "type", "watches", "tentacle", "knowledge", "rule")


def _is_lasting(effect: Effect) -> bool:
    return effect.kind in LASTING or effect.when in TRIGGERS


@lru_cache(maxsize=8)
def read_cards(text: str) -> tuple[Card, ...]:
    return tuple(read_rows(text, CARD_COLUMNS, _card))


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
    if card_type > RELIC and _is_lasting(effect):
        raise GameError(
            "{text} is a lasting effect, so it needs a scripture or a relic.", text=_shown(effect)
        )
    if effect.when in COUNTS and not DEVOTEE.has_amount(effect.kind):
        raise GameError("{text} has no amount that could be multiplied.", text=_shown(effect))
    if effect.when == EACH_EXTRA_MOVE and effect.kind in ("move", "may_move", "move_anywhere"):
        raise GameError("{text} would set itself off for ever.", text=_shown(effect))
    if effect.when and effect.when not in LASTING_COUNTS and effect.kind in LASTING:
        raise GameError(
            "{text} is a lasting effect, so it can't have a condition.", text=_shown(effect)
        )


def _card(row: Row) -> Card:
    card_type, cost = index_of(row["type"], CARD_TYPES), read_cost(row["cost"])
    effects = DEVOTEE.parse(row["effect"])
    for effect in effects:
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
        one_off=tuple(each for each in effects if not _is_lasting(each)),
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


@lru_cache(maxsize=8)
def read_investigator_cards(text: str) -> InvestigatorCards:
    cards = read_rows(text, INVESTIGATOR_COLUMNS, _investigator_card)
    found = InvestigatorCards(
        tuple(card for card in cards if isinstance(card, Behaviour)),
        tuple(card for card in cards if isinstance(card, Revelation)),
    )
    if not (found.behaviours and found.revelations):
        raise GameError("The Investigator needs at least one behaviour and one revelation.")
    return found


def _investigator_card(row: Row) -> Behaviour | Revelation:
    if one_of("type", tidy(row["type"]), ("behaviour", "revelation")) == "revelation":
        return Revelation(row["name"], REVELATION.parse(row["rule"]))
    return Behaviour(
        row["name"],
        RESOURCES.index(one_of("watches", tidy(row["watches"]), RESOURCES)),
        BEHAVIOUR.parse(row["tentacle"]),
        BEHAVIOUR.parse(row["knowledge"]),
    )
