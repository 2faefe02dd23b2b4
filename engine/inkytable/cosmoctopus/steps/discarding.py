"""Effects that discard cards from their owner's hand."""

from inkytable.cosmoctopus import piles
from inkytable.cosmoctopus.cards.conditions import EACH_DISCARD
from inkytable.cosmoctopus.state import Frame, State
from inkytable.cosmoctopus.steps import trigger
from inkytable.cosmoctopus.steps.payment import charge
from inkytable.cosmoctopus.terms import EACH_RESOURCE


def shed(state: State, frame: Frame) -> None:
    if frame.amount >= len(state.players[frame.seat].hand):
        shed_hand(state, frame)
    else:
        charge(state, Frame("discard", frame.seat, frame.cause, frame.amount))


def shed_hand(state: State, frame: Frame) -> None:
    player = state.players[frame.seat]
    cards, player.hand = sorted(player.hand), []  # sorted, as the order drawn is a secret
    for card in cards:
        state.tell("discard", frame.seat, card, cause=frame.cause)
        trigger(state, frame.seat, EACH_DISCARD)
    piles.discard(state, cards)


def sell_hand(state: State, frame: Frame) -> None:
    """One gain for each type of card."""
    types = [state.cards[card].type for card in state.players[frame.seat].hand]
    shed_hand(state, frame)
    for resource in reversed(EACH_RESOURCE):
        if amount := frame.amount * types.count(resource):
            state.stack.append(Frame("gain", frame.seat, frame.cause, amount, resource))
