"""Moving an end of the cosmic bridge: which end, where to, and then the card that it costs."""

from inkytable.cosmoctopus.actions import ANCHOR, BRIDGE, STRIDE
from inkytable.cosmoctopus.realm.tiles import Realm
from inkytable.cosmoctopus.state import Frame, State
from inkytable.cosmoctopus.steps import Step
from inkytable.cosmoctopus.steps.payment import charge


def movable_ends(state: State, seat: int) -> list[int]:
    ends = state.realm.bridge if state.players[seat].hand else ()
    return [BRIDGE + tile * STRIDE for tile in ends]


def offer_anchors(state: State, frame: Frame) -> list[int]:
    """The end on the tile `target` stays in its section, and off the other end's tile."""
    realm = state.realm
    return [
        ANCHOR + tile * STRIDE
        for tile in realm.section_of(frame.target)
        if tile not in realm.bridge
    ]


def anchor(state: State, frame: Frame, _verb: int, tile: int) -> None:
    realm = state.realm
    ends = [tile if end == frame.target else end for end in realm.bridge]
    state.realm = Realm(realm.layout, realm.tiles, ends)
    state.tell("bridge", frame.seat, tile)
    charge(state, Frame("discard", frame.seat, amount=1))


STEPS = {"anchor": Step(offer_anchors, anchor, always_ask=True)}
