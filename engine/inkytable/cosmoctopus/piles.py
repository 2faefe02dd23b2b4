"""The devotee deck, the discard pile and the card row."""

from collections.abc import Iterable

from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import NOTHING


def draw(state: State) -> int:
    """Take the top card of the deck. With no card left to shuffle, that is `NOTHING`."""
    if not state.deck:
        if not state.discard:
            return NOTHING
        state.deck, state.discard = state.discard, []
        state.rng.shuffle(state.deck)
        state.tell("shuffle", NOTHING)
    state.reveals += 1
    return state.deck.pop()


def discard(state: State, cards: Iterable[int]) -> None:
    for card in cards:
        if state.cards[card].first_contact:
            state.removed += (card,)
        else:
            state.discard.append(card)
    if NOTHING in state.row:
        refill_row(state)


def row_cards(state: State) -> list[int]:
    row = state.row
    return [card for card in row if card != NOTHING] if NOTHING in row else row[:]


def lift_from_row(state: State, cards: Iterable[int]) -> None:
    """Leave gaps where these cards lay. The caller refills, once the cards have a new place."""
    for card in cards:
        state.row[state.row.index(card)] = NOTHING


def refill_row(state: State) -> None:
    row = state.row
    while NOTHING in row and (card := draw(state)) != NOTHING:
        row[row.index(NOTHING)] = card


def sweep_row(state: State, cards: list[int], seat: int, cause: int) -> None:
    """Discard these cards of the row together, and refill it."""
    for card in cards:
        state.tell("sweep", seat, card, cause=cause)
    lift_from_row(state, cards)
    discard(state, cards)
