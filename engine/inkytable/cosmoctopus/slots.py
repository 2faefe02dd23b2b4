"""A constellation's slots: which are open, and filling them."""

from inkytable.cosmoctopus.cards import Card
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import SLOTS

COMPLETE = (1 << SLOTS) - 1


def open_slots(card: Card, filled: int) -> list[int]:
    return [
        index
        for index, slot in enumerate(card.slots)
        if not filled >> index & 1 and (index == 0 or filled & slot.opened_by)
    ]


def slots_taking(state: State, seat: int, resource: int) -> list[tuple[int, int]]:
    """Each open slot of this seat that wants this resource, as (card, slot)."""
    return [
        (card, slot)
        for card, filled in state.players[seat].constellations.items()
        for slot in open_slots(state.cards[card], filled)
        if state.cards[card].slots[slot].resource == resource
    ]


def fill(state: State, seat: int, card: int, slot: int, event: str) -> None:
    state.players[seat].constellations[card] |= 1 << slot
    state.tell(event, seat, state.cards[card].slots[slot].resource, 1, card)


def autofill(state: State, seat: int) -> None:
    """Fill from the bank every slot that a relic fills, and those that this opens."""
    resources = state.players[seat].powers.autofill
    while slots := [each for kind in resources for each in slots_taking(state, seat, kind)]:
        for card, slot in slots:
            fill(state, seat, card, slot, "autofill")
