"""Cosmic Colors' guided game and tips."""

from collections.abc import Callable
from typing import Any

from app.base.i18n import N_
from app.games.cosmic_colors.staging import Staging
from app.session.guide_steps import Guidance, Step, Tip, doing, making
from app.session.session import Session
from inkytable.core.game import Game
from inkytable.core.protocol import Json, Seat
from inkytable.cosmic_colors import classic
from inkytable.cosmic_colors.actions import PLACE, encode
from inkytable.cosmic_colors.cards import WILD
from inkytable.cosmic_colors.rules import COSMIC_COLORS

_SEED = 21  # with it, the player has Colors, and one card scores 10
_CARD, _CELL = 17, 17  # the green rocket, and where it goes
_HELD = f"#hand [data-do='lift {_CARD}']"


def _is_laid(session: Session) -> bool:
    return Staging.of(session).laid == {_CELL: _CARD}


STEPS = [
    Step(
        N_("You play Colors, and your rival Shapes. You score by joining up cards of one colour."),
        ".team",
    ),
    Step(
        N_("Tap the green rocket in your hand."),
        _HELD,
        until=lambda session: Staging.of(session).lifted == _CARD or _is_laid(session),
    ),
    Step(
        N_("A card goes on top of another. Tap the marked square, to join the greens around it."),
        f"#cell-{_CELL}",
        until=_is_laid,
    ),
    Step(
        N_(
            "Each green that is joined side to side scores 1, and playing only one card adds 3. "
            "Take the points."
        ),
        "#closer",
        making(encode(PLACE, _CARD, _CELL)),
        allows=lambda session: _is_laid(session) or not Staging.of(session).laid,
    ),
    Step(
        N_("You may now discard up to 2 cards, and then you draw back to 10. Keep them all."),
        "#closer",
        doing("draw", "discard"),
    ),
    Step(
        N_(
            "Your rival joins up shapes, on the same grid. Its hand is open, so you can see what "
            "is coming."
        ),
        ".open-hand",
    ),
    Step(
        N_("You can lay several cards of one colour, if they touch. Try a play of your own."),
        "#hand",
        doing("place"),
    ),
    Step(
        N_(
            "Once the draw pile and one hand are empty, the higher total wins. The bulb gives a "
            "hint."
        ),
        ".draw-pile, [data-do=hint]",
    ),
]


def deal() -> Game[Any]:
    return Game.deal(COSMIC_COLORS, [Seat(), Seat(bot="easy")], _SEED, {"short": True})


def _while(phase: int, test: Callable[[Json], bool]) -> Callable[[Session, Json], bool]:
    """Junior has no phases, and no tips: its players may not read yet."""
    return lambda _session, view: view.get("phase") == phase and test(view)


TIPS = {
    "scoring": Tip(
        N_(
            "Your cards score 1 each, as do matching ones joined to them. One card alone adds 3, "
            "and two add 1."
        ),
        _while(classic.PLAYING, lambda _view: True),
        is_in_guide=True,
    ),
    "swap": Tip(
        N_(
            "In a team you may swap instead of discarding: tap your card, and then your teammate's."
        ),
        _while(classic.DISCARDING, lambda view: len(view["hands"]) > 2),
    ),
    "discard": Tip(
        N_("Discarding is up to you. It brings new cards, and the end of the game sooner."),
        _while(classic.DISCARDING, lambda _view: True),
        is_in_guide=True,
    ),
    "wild": Tip(
        N_("A wild matches anything, but it does so for both sides until it is covered."),
        _while(
            classic.PLAYING, lambda view: view["round"] > 1 and WILD in view["hands"][view["seat"]]
        ),
    ),
    "secret": Tip(
        N_("The other side's total is secret until the end, so it shows as a question mark."),
        _while(classic.PLAYING, lambda view: view["round"] > 1),
    ),
    "ending": Tip(
        N_("The draw pile is gone. The game ends as soon as one side has no cards."),
        _while(classic.PLAYING, lambda view: not view["pile"]),
    ),
}

GUIDANCE = Guidance(deal, STEPS, TIPS)
