"""The Command Clock while it is being set: a `SET` code whose hands may be unset."""

from collections.abc import Sequence
from typing import NamedTuple

from app.base.i18n import _
from app.session.intents import MAKING, Focus
from app.session.session import Session
from inkytable import GameError
from inkytable.core.protocol import Action, Json
from inkytable.grand_octopus import actions as act
from inkytable.grand_octopus.terms import EXTERIOR

CULTIST, OFFSPRING = range(2)
BLANK = 7


class Clock(NamedTuple):
    hands: tuple[int, int] = (BLANK, BLANK)
    active: int = CULTIST  # the hand that a tap on a room or a number moves

    @classmethod
    def of(cls, session: Session) -> "Clock":
        if not session.focus.picks:
            return cls()
        _verb, room, lair, active = act.decode(session.focus.picks[0])
        return cls((0, 0) if room == EXTERIOR else (room, lair), active)

    @property
    def is_alike(self) -> bool:
        return self.hands[0] == self.hands[1] != BLANK

    def pointed(self, hand: int, number: int) -> "Clock":
        hands = (number, self.hands[1]) if hand == CULTIST else (self.hands[0], number)
        return Clock(hands, hands.index(BLANK) if BLANK in hands else hand)

    def action(self, session: Session) -> Action | None:
        code = act.encode(act.SET, *((EXTERIOR,) if self.is_alike else self.hands))
        return next((each for each in session.actions() if each.code == code), None)


def reachable(session: Session) -> set[int]:
    return {action.target for action in session.actions() if action.verb == "set"}


def turned(session: Session, verb: str, numbers: Sequence[int]) -> Focus:
    """The clock after a gesture."""
    clock = Clock.of(session)
    inside = Clock() if clock.is_alike else clock  # picking a room calls off going outside
    match verb, numbers:
        case "hand", [hand] if hand <= OFFSPRING:
            clock = clock._replace(active=hand)
        case "room", [room] if room == EXTERIOR:
            clock = Clock((0, 0))
        case "room", [room] if room < EXTERIOR:
            clock = _send(session, inside, room)
        case "send", [hand, room] if hand <= OFFSPRING and room < EXTERIOR:
            clock = _send(session, inside._replace(active=hand), room)
        case "point", [hand, number] if hand <= OFFSPRING and number < EXTERIOR:
            clock = clock.pointed(hand, number)
    return Focus(MAKING, 0, [act.encode(act.SET, *clock.hands, clock.active)])


def _send(session: Session, clock: Clock, room: int) -> Clock:
    if clock.active == CULTIST and room not in reachable(session):
        raise GameError("Your Cultist can stay, or take one stair. That room is further.")
    if clock.hands[1 - clock.active] != room:
        return clock.pointed(clock.active, room)
    if clock.active == OFFSPRING:
        raise GameError("Your Offspring can't go where your Cultist does. Pick another room.")
    return Clock((room, BLANK), OFFSPRING)


def prompt(session: Session, clock: Clock, view: Json) -> str:
    room, lair = clock.hands
    has_exterior = view["exterior"]
    if clock.is_alike and has_exterior == "lost-city":
        if view["would_die_outside"]:
            return _("The Lost City would take your last Power!")
        return _("The Lost City costs 1 Power")
    if clock.is_alike and has_exterior:
        return _("Going outside, you send no Offspring")
    if clock.is_alike or room not in (BLANK, *view["in_reach"]):
        if clock.action(session):
            return _("A clock error: your Cultist will stay, and lose 1 Power")
        return _("The hands must differ") if clock.is_alike else _("No stair leads there")
    if room == BLANK:
        return _("Tap a room for your Cultist")
    return _("Now tap a room for your Offspring") if lair == BLANK else _("Ready?")
