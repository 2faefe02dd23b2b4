"""A devotee or First Contact card."""

from typing import NamedTuple

from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.cards.notation import Cost, Slot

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
    one_off: tuple[Effect, ...] = ()  # those of `effects` that don't last
