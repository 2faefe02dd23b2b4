"""The Grand Octopus's guided game and tips."""

from collections.abc import Callable
from typing import Any

from app.base.i18n import N_
from app.games.grand_octopus.clock import BLANK, CULTIST, OFFSPRING, Clock
from app.session.guide_steps import Guidance, Step, Tip, doing, making
from app.session.session import Session
from inkytable.core.game import Game
from inkytable.core.protocol import Json, Seat
from inkytable.grand_octopus import state as phase
from inkytable.grand_octopus.actions import SET, encode
from inkytable.grand_octopus.rules import GRAND_OCTOPUS

_SEED = 137  # with it, the first turn gathers and hurts a rival, and the second is a meeting


def _points(hand: int, room: int) -> Callable[[Session], bool]:
    return lambda session: Clock.of(session).hands[hand] == room


def _towards(room: int, lair: int) -> Callable[[Session], bool]:
    way = (Clock(), Clock((room, BLANK), OFFSPRING))
    return lambda session: (clock := Clock.of(session)) in way or clock.hands == (room, lair)


STEPS = [
    Step(
        N_(
            "You lead a cult. The first to gather 4 different components wins, and each room has "
            "its own."
        ),
        ".cult.me",
    ),
    Step(
        N_("Your Cultist can stay, or take one stair. Tap the Museum."),
        "#room-1",
        until=_points(CULTIST, 1),
    ),
    Step(
        N_("Your Offspring goes to any other room, and spoils it for all. Tap the Laboratory."),
        "#room-3",
        until=_points(OFFSPRING, 3),
    ),
    Step(
        N_("Everyone chooses in secret, at the same time. Set the clock, and watch."),
        "#closer",
        making(encode(SET, 1, 3)),
        allows=_towards(1, 3),
    ),
    Step(
        N_("A Cultist that is alone in a room gathers its component."),
        ".answers > :first-child",
        doing("gather"),
    ),
    Step(
        N_("A rival walked into your Offspring, and lost 1 Power. At 0 Power a cult is out."),
        ".cult .might",
    ),
    Step(
        N_("You can hold only one of each component, so move on. Tap the Crypt."),
        "#room-2",
        until=_points(CULTIST, 2),
    ),
    Step(N_("Send your Offspring to the Observatory."), "#room-4", until=_points(OFFSPRING, 4)),
    Step(
        N_("Set the clock."),
        "#closer",
        making(encode(SET, 2, 4)),
        allows=_towards(2, 4),
    ),
    Step(
        N_("A rival came here too, so you must bargain. First each says what they want."),
        ".answers",
        doing("propose"),
    ),
    Step(
        N_("Then you vote in secret. Unless you agree, you fight and each lose 1 Power."),
        ".answers",
        doing("vote"),
    ),
    Step(
        N_(
            "That is the whole game: guess where they will go. The bulb gives a hint, and the book "
            "the rules."
        ),
        "[data-do=hint], .rules-button",
    ),
]


def deal() -> Game[Any]:
    return Game.deal(GRAND_OCTOPUS, [Seat(), *[Seat(bot="easy")] * 3], _SEED, {})


def _is_choosing(view: Json) -> bool:
    return bool(view["phase"] == phase.CHOOSING)


def _rival_is_close(_session: Session, view: Json) -> bool:
    rivals = (cult for seat, cult in enumerate(view["cults"]) if seat != view["seat"])
    return _is_choosing(view) and any(cult["count"] + 1 == view["goal"] for cult in rivals)


TIPS = {
    "goal": Tip(
        N_(
            "Fill the circles under your name with different components. A Cultist alone in a room "
            "gathers one."
        ),
        lambda _s, view: _is_choosing(view),
        is_in_guide=True,
    ),
    "meeting": Tip(
        N_(
            "Cults that meet first say what they want, and then vote in secret. Only the vote "
            "counts."
        ),
        lambda _s, view: view["phase"] == phase.PROPOSING,
        is_in_guide=True,
    ),
    "last power": Tip(
        N_("You have 1 Power left. One more fight or Offspring, and you are out."),
        lambda _s, view: view["cults"][view["seat"]]["power"] == 1,
    ),
    "rival": Tip(
        N_("A rival needs one more component. Send your Offspring where it would gather that."),
        _rival_is_close,
    ),
    "outside": Tip(
        N_(
            "The dashed place is one step from every room, and safe from Offspring. Going there, "
            "you send none."
        ),
        lambda _s, view: _is_choosing(view) and view["turn"] > 2 and bool(view["exterior"]),
    ),
}

GUIDANCE = Guidance(deal, STEPS, TIPS)
