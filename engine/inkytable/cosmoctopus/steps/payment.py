"""Giving things up, one at a time: costs, Tribute and discards.

A cost's specific part is paid before its generic part, so a payment that could be afforded at
the start can be finished whatever is picked along the way.
"""

from itertools import compress

from inkytable.cosmoctopus import piles
from inkytable.cosmoctopus.actions import DISCARD, SPEND, STRIDE, TOKEN
from inkytable.cosmoctopus.cards.conditions import EACH_DISCARD
from inkytable.cosmoctopus.state import Frame, Player, State
from inkytable.cosmoctopus.steps import Step, trigger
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
    return means + [DISCARD + card * STRIDE for card in player.hand if cards[card].type == resource]


def offer_generic(state: State, frame: Frame) -> list[int]:
    player = state.players[frame.seat]
    return _resources(player) + _cards(player) + ([TOKEN] if player.token else [])


def offer_resources(state: State, frame: Frame) -> list[int]:
    return _resources(state.players[frame.seat])


def offer_cards(state: State, frame: Frame) -> list[int]:
    return _cards(state.players[frame.seat])


def pay(state: State, frame: Frame, verb: int, target: int) -> None:
    kind, seat, cause, owed, resource = frame
    player = state.players[seat]
    worth = 1
    if verb == SPEND:
        player.pool[target] -= 1
        state.tell("tribute" if kind == "tribute" else "spend", seat, target, 1, cause)
    elif verb == DISCARD:
        player.hand.remove(target)
        state.tell("discard" if kind == "discard" else "spend_card", seat, target, cause=cause)
        piles.discard(state, (target,))
        if kind != "discard" or cause != NOTHING:
            _trigger_discard(state, seat)
    else:
        worth, player.token = player.token, 0
        state.tell("spend_token", seat, amount=worth, cause=cause)
    if owed > worth:
        state.stack.append(Frame(kind, seat, cause, owed - worth, resource))


def _trigger_discard(state: State, seat: int) -> None:
    """Its bonuses wait until the whole cost is paid, so they can't help or hinder the payment."""
    stack = state.stack
    rest = [stack.pop()] if stack[-1].kind == "pay_generic" else []
    trigger(state, seat, EACH_DISCARD)
    stack += rest


def _resources(player: Player) -> list[int]:
    return list(compress(_SPENDS, player.pool))


def _cards(player: Player) -> list[int]:
    return [DISCARD + card * STRIDE for card in player.hand]


STEPS = {
    "pay_specific": Step(offer_specific, pay, always_ask=True),
    "pay_generic": Step(offer_generic, pay, always_ask=True),
    "tribute": Step(offer_resources, pay, always_ask=True),
    "discard": Step(offer_cards, pay, always_ask=True),
}
