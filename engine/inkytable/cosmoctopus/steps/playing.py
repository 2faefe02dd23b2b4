"""Playing a card, paid or free, and resolving completed constellations."""

from inkytable.cosmoctopus import piles, prices
from inkytable.cosmoctopus.actions import DECLINE, PLAY, RESOLVE, STRIDE
from inkytable.cosmoctopus.cards import slots
from inkytable.cosmoctopus.cards.conditions import EACH_COMPLETION, EACH_PLAY
from inkytable.cosmoctopus.cards.powers import powers_of
from inkytable.cosmoctopus.state import Frame, State, frame_of
from inkytable.cosmoctopus.steps import Step, investigation, schedule, trigger
from inkytable.cosmoctopus.terms import CONSTELLATION, HALLUCINATION


def play_paid(state: State, seat: int, card: int) -> None:
    player = state.players[seat]
    cost = prices.card_cost(state, player, card)
    state.plays -= 1
    player.hand.remove(card)
    if state.events is not None:
        state.tell("play", seat, card)
    _announce(state, seat, card)
    if cost.generic:
        state.stack.append(frame_of("pay_generic", seat, card, cost.generic))
    if cost.specific:
        state.stack.append(frame_of("pay_specific", seat, card, cost.specific, cost.resource))


def offer_from_hand(state: State, frame: Frame) -> list[int]:
    return _free_plays(state, state.players[frame.seat].hand, frame.target)


def offer_from_row(state: State, frame: Frame) -> list[int]:
    return _free_plays(state, piles.row_cards(state), frame.target)


def play_free(state: State, frame: Frame, verb: int, card: int) -> None:
    if verb == DECLINE:
        return
    state.tell("play_free", frame.seat, card, cause=frame.cause)
    if frame.kind == "free_from_hand":
        state.players[frame.seat].hand.remove(card)
    else:
        piles.lift_from_row(state, (card,))
        piles.refill_row(state)
    _announce(state, frame.seat, card)


def enter(state: State, frame: Frame) -> None:
    """The card `cause` is paid for, and takes effect."""
    seat, card = frame.seat, frame.cause
    player, face = state.players[seat], state.cards[card]
    if state.investigator:
        investigation.notice_play(state, card)
    trigger(state, seat, EACH_PLAY[face.type])  # before it is in play, so never by itself
    if face.type == HALLUCINATION:
        _resolve_and_discard(state, seat, card)
        return
    state.resolving.remove(card)
    if face.type == CONSTELLATION:
        player.constellations[card] = 0
    else:
        player.in_play += (card,)
        player.powers = powers_of(player.in_play, state.cards)
        if face.one_off:
            schedule(state, face.one_off, seat, card)
    if player.powers.autofill:
        slots.autofill(state, seat)


def leave(state: State, frame: Frame) -> None:
    state.resolving.remove(frame.cause)
    piles.discard(state, (frame.cause,))


def play_again(state: State, frame: Frame) -> None:
    if frame.seat == state.active:  # it lapses when it comes with a donated bonus
        state.plays += 1
        state.tell("play_again", frame.seat, cause=frame.cause)


def offer_completed(state: State, frame: Frame) -> list[int]:
    constellations = state.players[frame.seat].constellations.items()
    return [RESOLVE + card * STRIDE for card, filled in constellations if filled == slots.COMPLETE]


def resolve_completed(state: State, frame: Frame, _verb: int, card: int) -> None:
    state.stack.append(frame)  # for the next one, once this has fully resolved
    del state.players[frame.seat].constellations[card]
    state.resolving.append(card)
    state.tell("complete", frame.seat, card)
    trigger(state, frame.seat, EACH_COMPLETION)
    _resolve_and_discard(state, frame.seat, card)


def _free_plays(state: State, cards: list[int], card_type: int) -> list[int]:
    plays = [PLAY + card * STRIDE for card in cards if state.cards[card].type == card_type]
    return [*plays, DECLINE]


def _announce(state: State, seat: int, card: int) -> None:
    state.resolving.append(card)
    state.stack.append(frame_of("enter", seat, card))


def _resolve_and_discard(state: State, seat: int, card: int) -> None:
    state.stack.append(frame_of("leave", seat, card))
    schedule(state, state.cards[card].effects, seat, card)


STEPS = {
    "enter": Step(enter),
    "leave": Step(leave),
    "settle": Step(offer_completed, resolve_completed),
}
