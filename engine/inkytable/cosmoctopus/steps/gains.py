"""Gaining resources, and placing them on constellations."""

from inkytable.cosmoctopus.actions import GAIN, KEEP, PLACE, STRIDE
from inkytable.cosmoctopus.cards import slots
from inkytable.cosmoctopus.state import Frame, State, frame_of
from inkytable.cosmoctopus.steps import Step
from inkytable.cosmoctopus.terms import EACH_RESOURCE, INVESTIGATOR, SLOTS


def gain(state: State, frame: Frame) -> None:
    seat, cause, resource = frame.seat, frame.cause, frame.target
    player = state.players[seat]
    amount = frame.amount + player.powers.boost[resource]
    if state.events is not None:
        state.tell("gain", seat, resource, amount, cause)
    if player.constellations:
        for card, filled in player.constellations.items():
            if state.cards[card].openings[filled][resource]:
                state.stack.append(frame_of("place", seat, cause, amount, resource))
                return
    player.pool[resource] += amount


def offer_resources(_state: State, _frame: Frame) -> list[int]:
    return [GAIN + resource * STRIDE for resource in EACH_RESOURCE]


def gain_chosen(state: State, frame: Frame, _verb: int, resource: int) -> None:
    gain(state, frame_of("gain", frame.seat, frame.cause, frame.amount, resource))


def gain_largest(state: State, frame: Frame) -> None:
    gain(state, frame._replace(target=state.players[frame.seat].largest_pile))


def double(state: State, frame: Frame) -> None:
    if amount := max(state.players[frame.seat].pool):
        gain_largest(state, frame._replace(amount=amount))


def convert(state: State, frame: Frame) -> None:
    """Give up the largest pile, and gain as much of any one resource."""
    player = state.players[frame.seat]
    resource = player.largest_pile
    if amount := player.pool[resource]:
        player.pool[resource] = 0
        state.tell("give_up", frame.seat, resource, amount, frame.cause)
        state.stack.append(frame_of("gain_any", frame.seat, frame.cause, amount))


def rivals_gain(state: State, frame: Frame) -> None:
    """Straight into their piles: out of their turn, no boost adds to it and no slot takes it."""
    _, seat, cause, amount, resource = frame
    if state.investigator:
        state.investigator.piles[resource] += amount
        state.tell("gift", INVESTIGATOR, resource, amount, cause)
        return
    for rival, player in enumerate(state.players):
        if rival != seat:
            player.pool[resource] += amount
            state.tell("gift", rival, resource, amount, cause)


def fill(state: State, frame: Frame) -> None:
    """The oldest constellation first."""
    left = frame.amount
    for card in state.players[frame.seat].constellations:
        left -= slots.fill_from_bank(state, frame.seat, card, left)


def fill_each(state: State, frame: Frame) -> None:
    for card in state.players[frame.seat].constellations:
        slots.fill_from_bank(state, frame.seat, card, frame.amount)


def offer_slots(state: State, frame: Frame) -> list[int]:
    """`amount` of the resource `target` is gained and not yet placed or kept."""
    legal, resource = [], frame.target
    for card, filled in state.players[frame.seat].constellations.items():
        for slot in state.cards[card].openings[filled][resource]:
            legal.append(PLACE + (card * SLOTS + slot) * STRIDE)
    legal.append(KEEP)
    return legal


def place(state: State, frame: Frame, verb: int, target: int) -> None:
    kind, seat, cause, amount, resource = frame
    if verb == KEEP:
        state.players[seat].pool[resource] += amount
        return
    slots.fill(state, seat, target // SLOTS, target % SLOTS, "place")
    slots.autofill(state, seat)
    if amount > 1:
        state.stack.append(frame_of(kind, seat, cause, amount - 1, resource))


STEPS = {"place": Step(offer_slots, place)}
