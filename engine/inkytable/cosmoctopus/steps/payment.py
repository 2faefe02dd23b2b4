"""Giving things up, one at a time: costs, Tribute and discards.

A cost's specific part is paid before its generic part, so a payment that could be afforded at
the start can be finished whatever is picked along the way.
"""

from itertools import compress

from inkytable.cosmoctopus import piles
from inkytable.cosmoctopus.actions import DISCARD, SPEND, STRIDE, TOKEN
from inkytable.cosmoctopus.cards.conditions import EACH_DISCARD
from inkytable.cosmoctopus.state import Frame, State, frame_of
from inkytable.cosmoctopus.steps import Step, investigation, trigger
from inkytable.cosmoctopus.terms import EACH_RESOURCE, NOTHING

_SPENDS = [SPEND + resource * STRIDE for resource in EACH_RESOURCE]


def charge(state: State, frame: Frame) -> None:
    """Put one of this module's frames on the stack, unless nothing is owed."""
    if frame.amount > 0:
        state.stack.append(frame)


def offer_specific(state: State, frame: Frame) -> list[int]:
    player, resource = state.players[frame.seat], frame.target
    means = [SPEND + resource * STRIDE] if player.pool[resource] else []
    cards = state.cards
    for card in player.hand:
        if cards[card].type == resource:
            means.append(DISCARD + card * STRIDE)
    return means


def offer_generic(state: State, frame: Frame) -> list[int]:
    player = state.players[frame.seat]
    means = [*compress(_SPENDS, player.pool)]
    for card in player.hand:
        means.append(DISCARD + card * STRIDE)
    if player.token:
        means.append(TOKEN)
    return means


def offer_resources(state: State, frame: Frame) -> list[int]:
    pool = state.players[frame.seat].pool
    return [*compress(_SPENDS, pool)] if 0 in pool else _SPENDS


def offer_cards(state: State, frame: Frame) -> list[int]:
    return [DISCARD + card * STRIDE for card in state.players[frame.seat].hand]


def pay(state: State, frame: Frame, verb: int, target: int) -> None:
    kind, seat, cause, owed = frame.kind, frame.seat, frame.cause, frame.amount
    player = state.players[seat]
    worth = 1
    if verb == SPEND:
        player.pool[target] -= 1
        if state.events is not None:
            state.tell("tribute" if kind == "tribute" else "spend", seat, target, 1, cause)
    elif verb == DISCARD:
        player.hand.remove(target)
        if state.events is not None:
            state.tell("discard" if kind == "discard" else "spend_card", seat, target, 0, cause)
        piles.discard(state, (target,))
        if state.investigator and kind != "discard":
            investigation.notice_spent_card(state, target)
        if EACH_DISCARD in player.powers.bonuses and (kind != "discard" or cause != NOTHING):
            _trigger_discard(state, seat)
    else:
        worth, player.token = player.token, 0
        state.tell("spend_token", seat, amount=worth, cause=cause)
    if owed > worth:
        state.stack.append(frame_of(kind, seat, cause, owed - worth, frame.target))


def _trigger_discard(state: State, seat: int) -> None:
    """Its bonuses wait until the whole cost is paid, so they can't help or hinder the payment."""
    stack = state.stack
    rest = [stack.pop()] if stack[-1].kind == "pay_generic" else []
    trigger(state, seat, EACH_DISCARD)
    stack += rest


STEPS = {
    "pay_specific": Step(offer_specific, pay, always_ask=True),
    "pay_generic": Step(offer_generic, pay, always_ask=True),
    "tribute": Step(offer_resources, pay, always_ask=True),
    "discard": Step(offer_cards, pay, always_ask=True),
}
