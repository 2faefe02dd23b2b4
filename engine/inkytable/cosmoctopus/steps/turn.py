"""A player's turn: Move, play a card, discard down to 8."""

from inkytable.cosmoctopus import prices
from inkytable.cosmoctopus.actions import BRIDGE, END, KNOWLEDGE, PLAY, STRIDE
from inkytable.cosmoctopus.cards import slots
from inkytable.cosmoctopus.cards.conditions import EACH_TURN
from inkytable.cosmoctopus.state import Frame, State, frame_of
from inkytable.cosmoctopus.steps import Step, bridge, movement, playing, tentacles, trigger
from inkytable.cosmoctopus.terms import EACH_RESOURCE, INVESTIGATOR, LIMIT, MOST_ROUNDS, NOTHING


def begin_turn(state: State, frame: Frame) -> None:
    """Start the next seat's turn. The frame has no seat, so it outlives a player who finishes."""
    players = len(state.players)
    turns = players if state.investigator is None else players + 1
    rounds, seat = state.turn // turns, state.turn % turns
    if rounds >= MOST_ROUNDS:
        state.end((), "turn_cap")
        return
    plays, most_turns = state.bent
    if most_turns and rounds + (seat == players) >= most_turns:
        state.end((), "time")
        return
    state.active = seat if seat < players else INVESTIGATOR
    state.turn += 1
    state.plays = plays
    state.steps = 0
    if state.events is not None:
        state.tell("turn", state.active, NOTHING, rounds + 1)
    if state.active == INVESTIGATOR:
        state.stack += frame, frame_of("investigate", INVESTIGATOR)
    else:
        state.stack += frame, frame_of("move_step", seat)
        if EACH_TURN in state.players[seat].powers.bonuses:
            trigger(state, seat, EACH_TURN)


def offer_move_step(state: State, frame: Frame) -> list[int] | None:
    player = state.players[frame.seat]
    if player.constellations and slots.COMPLETE in player.constellations.values():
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
    if not (state.investigator and state.players[frame.seat].finished):
        state.stack.append(frame_of("play_step", frame.seat))
    movement.move(state, frame, verb, target)


def offer_play_step(state: State, frame: Frame) -> list[int] | None:
    player = state.players[frame.seat]
    if player.constellations and slots.COMPLETE in player.constellations.values():
        _settle_first(state, frame)
        return None
    legal = []
    if state.plays and player.hand:
        for card in prices.playable(state, player):
            legal.append(PLAY + card * STRIDE)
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
    state.stack += frame, frame_of("settle", frame.seat)


def _discard_down(state: State, seat: int) -> None:
    player = state.players[seat]
    ink, coins, whispers, stars = pool = player.pool
    if ink > LIMIT or coins > LIMIT or whispers > LIMIT or stars > LIMIT:
        for resource in EACH_RESOURCE:
            if (held := pool[resource]) > LIMIT:
                pool[resource] = LIMIT
                state.tell("overflow", seat, resource, held - LIMIT)
    if len(player.hand) > LIMIT:
        state.stack.append(frame_of("discard", seat, NOTHING, len(player.hand) - LIMIT))


STEPS = {
    "begin_turn": Step(begin_turn),
    "move_step": Step(offer_move_step, answer_move_step, always_ask=True),
    "play_step": Step(offer_play_step, answer_play_step, always_ask=True),
}
