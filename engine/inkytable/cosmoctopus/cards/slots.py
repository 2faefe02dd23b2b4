"""A constellation's slots: which are open, and filling them."""

from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import EACH_RESOURCE, SLOTS

COMPLETE = (1 << SLOTS) - 1


def open_slots(card: Card, filled: int) -> list[int]:
    return sorted(slot for resource in EACH_RESOURCE for slot in card.openings[filled][resource])


def slots_taking(state: State, seat: int, resource: int) -> list[tuple[int, int]]:
    """Each open slot of this seat that wants this resource, as (card, slot)."""
    taking = []
    for card, filled in state.players[seat].constellations.items():
        for slot in state.cards[card].openings[filled][resource]:
            taking.append((card, slot))
    return taking


def fill(state: State, seat: int, card: int, slot: int, event: str) -> None:
    state.players[seat].constellations[card] |= 1 << slot
    if state.events is not None:
        state.tell(event, seat, state.cards[card].slots[slot].resource, 1, card)


def fill_from_bank(state: State, seat: int, card: int, most: int) -> int:
    """Fill up to `most` slots in their order, and say how many. What relics fill is extra."""
    constellations = state.players[seat].constellations
    for done in range(most):
        if constellations[card] == COMPLETE:
            return done
        fill(state, seat, card, open_slots(state.cards[card], constellations[card])[0], "autofill")
        autofill(state, seat)
    return most


def autofill(state: State, seat: int) -> None:
    """Fill from the bank every slot that a relic fills, and those that this opens."""
    resources = state.players[seat].powers.autofill
    while resources and (
        slots := [s for each in resources for s in slots_taking(state, seat, each)]
    ):
        for card, slot in slots:
            fill(state, seat, card, slot, "autofill")
