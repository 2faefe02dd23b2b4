"""A player's turn: Move, play a card, discard down to 8."""

from inkytable.cosmoctopus import prices
from inkytable.cosmoctopus.actions import BRIDGE, END, KNOWLEDGE, PLAY, STRIDE
from inkytable.cosmoctopus.cards import slots
from inkytable.cosmoctopus.cards.conditions import EACH_TURN
from inkytable.cosmoctopus.state import Frame, State
from inkytable.cosmoctopus.steps import Step, bridge, movement, playing, tentacles, trigger
from inkytable.cosmoctopus.terms import INVESTIGATOR, LIMIT, MOST_ROUNDS, NOTHING


def begin_turn(state: State, frame: Frame) -> None:
    """Start the next seat's turn. The frame has no seat, so it outlives a player who finishes."""
    rounds, seat = divmod(state.turn, state.turns_in_a_round)
    if rounds >= MOST_ROUNDS:
        state.end((), "turn_cap")
        return
    state.active = seat if seat < len(state.players) else INVESTIGATOR
    state.turn += 1
    state.plays = 1
    state.steps = 0
    state.tell("turn", state.active, amount=rounds + 1)
    first = "investigate" if state.active == INVESTIGATOR else "move_step"
    state.stack += frame, Frame(first, state.active)
    if state.active != INVESTIGATOR:
        trigger(state, seat, EACH_TURN)


def offer_move_step(state: State, frame: Frame) -> list[int] | None:
    player = state.players[frame.seat]
    if slots.COMPLETE in player.constellations.values():
        _settle_first(state, frame)
        return None
    legal = movement.offer_tiles(state, frame)
    for resource in prices.knowledge_in_reach(state, player):
        legal.append(KNOWLEDGE + resource * STRIDE)
    if state.realm.bridge:
        legal += bridge.movable_ends(state, frame.seat)
    return legal


def answer_move_step(state: State, frame: Frame, verb: int, target: int) -> None:
    if verb == KNOWLEDGE:
        state.stack.append(frame)
        tentacles.buy_knowledge(state, frame.seat, target)
        return
    if verb == BRIDGE:
        state.stack += frame, Frame("anchor", frame.seat, target=target)
        return
    if not state.players[frame.seat].finished:
        state.stack.append(Frame("play_step", frame.seat))
    movement.move(state, frame, verb, target)


def offer_play_step(state: State, frame: Frame) -> list[int] | None:
    player = state.players[frame.seat]
    if slots.COMPLETE in player.constellations.values():
        _settle_first(state, frame)
        return None
    legal = [PLAY + card * STRIDE for card in prices.playable(state, player)] if state.plays else []
    for resource in prices.knowledge_in_reach(state, player):
        legal.append(KNOWLEDGE + resource * STRIDE)
    legal.append(END)
    return legal


def answer_play_step(state: State, frame: Frame, verb: int, target: int) -> None:
    if verb == END:
        _discard_down(state, frame.seat)
        return
    state.stack.append(frame)
    if verb == KNOWLEDGE:
        tentacles.buy_knowledge(state, frame.seat, target)
    else:
        playing.play_paid(state, frame.seat, target)


def _settle_first(state: State, frame: Frame) -> None:
    """No effect is resolving now, so completed constellations have waited long enough."""
    state.stack += frame, Frame("settle", frame.seat)


def _discard_down(state: State, seat: int) -> None:
    player = state.players[seat]
    for resource, held in enumerate(player.pool):
        if held > LIMIT:
            player.pool[resource] = LIMIT
            state.tell("overflow", seat, resource, held - LIMIT)
    if len(player.hand) > LIMIT:
        state.stack.append(Frame("discard", seat, NOTHING, len(player.hand) - LIMIT))


STEPS = {
    "begin_turn": Step(begin_turn),
    "move_step": Step(offer_move_step, answer_move_step, always_ask=True),
    "play_step": Step(offer_play_step, answer_play_step, always_ask=True),
}
