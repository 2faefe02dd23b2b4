"""Gaining tentacles: Forbidden Knowledge, First Contact, relics' bonuses and the win."""

from inkytable.cosmoctopus import piles, prices
from inkytable.cosmoctopus.actions import DECLINE, STRIDE, TAKE
from inkytable.cosmoctopus.cards.conditions import EACH_TENTACLE
from inkytable.cosmoctopus.state import Frame, Player, State, frame_of
from inkytable.cosmoctopus.steps import Step, trigger
from inkytable.cosmoctopus.steps.payment import charge
from inkytable.cosmoctopus.terms import KNOWLEDGE_TENTACLES, NOTHING, TENTACLES_TO_WIN


def buy_knowledge(state: State, seat: int, resource: int) -> None:
    state.stack.append(Frame("learn", seat, target=resource))
    owed = prices.knowledge_cost(state.players[seat], resource)
    charge(state, frame_of("pay_specific", seat, NOTHING, owed, resource))


def learn(state: State, frame: Frame) -> None:
    state.knowledge[frame.target] = frame.seat
    state.tell("knowledge", frame.seat, frame.target)
    state.stack.append(frame_of("tentacle", frame.seat, NOTHING, KNOWLEDGE_TENTACLES))


def tentacle(state: State, frame: Frame) -> None:
    """Gain one of `amount` tentacles, and all that it sets off before the next."""
    seat = frame.seat
    player = state.players[seat]
    player.tentacles += 1
    state.tell("tentacle", seat, amount=1, cause=frame.cause)
    if player.finished:
        _finish(state, seat)
        return
    if frame.amount > 1:
        state.stack.append(frame._replace(amount=frame.amount - 1))
    trigger(state, seat, EACH_TENTACLE)
    if not player.contacted:
        player.contacted = True
        state.stack.append(frame_of("first_contact", seat))


def offer_first_contact(state: State, _frame: Frame) -> list[int]:
    return [*(TAKE + card * STRIDE for card in state.first_contact), DECLINE]


def take_first_contact(state: State, frame: Frame, verb: int, card: int) -> None:
    if verb == TAKE:
        state.first_contact = tuple(each for each in state.first_contact if each != card)
        state.players[frame.seat].take_openly(card)
        state.tell("first_contact", frame.seat, card)


def _finish(state: State, seat: int) -> None:
    if state.investigator is None:
        state.end((seat,), "tentacles")
    elif all(player.finished for player in state.players):
        state.end(tuple(range(len(state.players))), "tentacles")
    else:
        _retire(state, seat)


def _retire(state: State, seat: int) -> None:
    """In co-op, a finished player gives up everything, their pending effects included."""
    player = state.players[seat]
    cards = [*player.hand, *player.in_play, *player.constellations, *state.resolving]
    state.resolving.clear()
    state.stack[:] = [frame for frame in state.stack if frame.seat != seat]
    state.players[seat] = retired = Player()
    retired.tentacles, retired.contacted = TENTACLES_TO_WIN, True
    state.tell("finish", seat)
    piles.discard(state, cards)


STEPS = {
    "learn": Step(learn),
    "first_contact": Step(offer_first_contact, take_first_contact),
}
