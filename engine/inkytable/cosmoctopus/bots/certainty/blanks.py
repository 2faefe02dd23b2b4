"""Blank cards in place of the hidden ones, for a search that mustn't count on luck.

A blank has a type, and can be held or discarded like any card, but never played.
"""

from functools import lru_cache

from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.cards.notation import Cost
from inkytable.cosmoctopus.hidden import knows_revelation
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import EACH_RESOURCE, NOTHING

_EACH = 24  # blanks of each type: more than a turn reveals


class Blanks:
    def __init__(self, state: State) -> None:
        """`start` is a copy of the state with a blank deck, and no face-down revelation."""
        self.first = len(state.cards)  # the number of the first blank
        self.start = start = state.copy()
        start.cards += _faces(state.cards[0])
        start.reveals = 0
        if start.investigator and not knows_revelation(start.investigator):
            start.investigator.revelation = NOTHING

    def copy(self, state: State, card_type: int) -> State:
        """A copy in which the next cards to turn up are blanks of this type."""
        twin = state.copy()
        twin.deck = _deck(self.first, card_type, state.reveals)[:]
        return twin

    def spare(self, card_type: int, index: int) -> int:
        return self.first + card_type * _EACH + index


@lru_cache(maxsize=256)
def _deck(first: int, top_type: int, used: int) -> list[int]:
    """The other types lie below, for the effects that look for one."""
    types = sorted(EACH_RESOURCE, key=top_type.__eq__)
    return [first + each * _EACH + index for each in types for index in range(_EACH - used)]


@lru_cache(maxsize=4)
def _faces(model: Card) -> tuple[Card, ...]:
    blank = model._replace(cost=Cost(0, 0, 999), effects=(), one_off=(), first_contact=False)
    return tuple(blank._replace(type=each) for each in EACH_RESOURCE for _ in range(_EACH))
