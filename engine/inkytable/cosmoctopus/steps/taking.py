"""Getting cards: from the deck, the row and the discard pile."""

from inkytable.cosmoctopus import piles
from inkytable.cosmoctopus.actions import STRIDE, TAKE, TAKE_TYPE
from inkytable.cosmoctopus.state import Frame, State
from inkytable.cosmoctopus.terms import NOTHING


def draw(state: State, frame: Frame) -> None:
    for _ in range(frame.amount):
        if _draw_one(state, frame) == NOTHING:
            break


def draw_up(state: State, frame: Frame) -> None:
    draw(state, frame._replace(amount=frame.amount - len(state.players[frame.seat].hand)))


def find(state: State, frame: Frame) -> None:
    """Take the deck's topmost card of a type, for all to see. The others stay as they lie."""
    state.reveals += 1
    for card in reversed(state.deck):
        if state.cards[card].type == frame.target:
            state.deck.remove(card)
            state.players[frame.seat].take_openly(card)
            state.tell("find", frame.seat, card, cause=frame.cause)
            return


def draw_and_match(state: State, frame: Frame) -> None:
    card = _draw_one(state, frame)
    if card != NOTHING:
        state.stack.append(Frame("gain", frame.seat, frame.cause, 1, state.cards[card].type))


def new_row(state: State, frame: Frame) -> None:
    piles.sweep_row(state, piles.row_cards(state), frame.seat, frame.cause)


def offer_row(state: State, _frame: Frame) -> list[int]:
    return [TAKE + card * STRIDE for card in state.row if card != NOTHING]


def take_one(state: State, frame: Frame, _verb: int, card: int) -> None:
    _take_from_row(state, frame, [card])


def take_row(state: State, frame: Frame) -> None:
    _take_from_row(state, frame, piles.row_cards(state))


def offer_types(state: State, _frame: Frame) -> list[int]:
    types = sorted({state.cards[card].type for card in piles.row_cards(state)})
    return [TAKE_TYPE + card_type * STRIDE for card_type in types]


def take_type(state: State, frame: Frame, _verb: int, card_type: int) -> None:
    cards = [card for card in piles.row_cards(state) if state.cards[card].type == card_type]
    _take_from_row(state, frame, cards)


def offer_discards(state: State, _frame: Frame) -> list[int]:
    return [TAKE + card * STRIDE for card in state.discard]


def take_discard(state: State, frame: Frame, _verb: int, card: int) -> None:
    state.discard.remove(card)
    state.players[frame.seat].take_openly(card)
    state.tell("recover", frame.seat, card, cause=frame.cause)


def _draw_one(state: State, frame: Frame) -> int:
    card = piles.draw(state)
    if card != NOTHING:
        state.players[frame.seat].take_unseen(card)
        state.confide("draw", frame.seat, card, frame.cause)
    return card


def _take_from_row(state: State, frame: Frame, cards: list[int]) -> None:
    piles.lift_from_row(state, cards)
    for card in cards:
        state.players[frame.seat].take_openly(card)
        if state.events is not None:
            state.tell("take", frame.seat, card, cause=frame.cause)
    piles.refill_row(state)
