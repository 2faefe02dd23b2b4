"""Drafting the starting hands. Seats pick in turn, and see nothing of each other's picks."""

from inkytable.cosmoctopus.actions import STRIDE, TAKE
from inkytable.cosmoctopus.state import Frame, State
from inkytable.cosmoctopus.steps import Step


def draft_round(state: State, frame: Frame) -> None:
    """Pass each packet to the next seat, which sits on the left, and have everyone pick."""
    players = state.players
    if not players[0].packet:
        return
    if players[0].hand:
        packets = [player.packet for player in players]
        for seat, player in enumerate(players):
            player.packet = packets[seat - 1]
        state.reveals += 1
    state.stack.append(frame)
    state.stack += (Frame("draft", seat) for seat in reversed(range(len(players))))


def offer_packet(state: State, frame: Frame) -> list[int]:
    return [TAKE + card * STRIDE for card in state.players[frame.seat].packet]


def pick(state: State, frame: Frame, _verb: int, card: int) -> None:
    player = state.players[frame.seat]
    player.packet = tuple(each for each in player.packet if each != card)
    player.hand.append(card)
    state.confide("draft", frame.seat, card)


STEPS = {"draft_round": Step(draft_round), "draft": Step(offer_packet, pick)}
