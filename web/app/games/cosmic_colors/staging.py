"""A move that is being put together: cards laid in any order, or picked to discard or swap."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from app.base.i18n import _
from app.games.cosmic_colors import log_text
from app.session.intents import MAKING, Focus
from app.session.session import Session
from inkytable import GameError
from inkytable.core.protocol import Json
from inkytable.cosmic_colors import actions as act
from inkytable.cosmic_colors import grid
from inkytable.cosmic_colors.cards import SHAPES, WILD
from inkytable.cosmic_colors.classic import MOST_CHANGES
from inkytable.cosmic_colors.plan import Plan

NONE = -1


class Staging(NamedTuple):
    laid: dict[int, int]  # a card for each cell
    own: list[int]  # cards picked from the hand, to discard or swap
    theirs: list[int]  # from the teammate's
    lifted: int  # the card in hand that a tap on a cell would lay

    @classmethod
    def of(cls, session: Session) -> "Staging":
        focus = session.focus
        picks = [act.decode(code) for code in focus.picks or ()]
        changes = [each for each in picks if each[0] in (act.DISCARD, act.SWAP)]
        return cls(
            {cell: card for verb, card, cell in picks if verb == act.PLACE},
            [card for _verb, card, _theirs in changes if card != WILD],
            [card for verb, _own, card in changes if verb == act.SWAP],
            focus.target if focus.panel == MAKING else NONE,
        )

    def focus(self) -> Focus:
        picks = [act.encode(act.PLACE, card, cell) for cell, card in self.laid.items()]
        picks += (act.encode(act.DISCARD, card) for card in self.own)
        picks += (act.encode(act.SWAP, WILD, card) for card in self.theirs)
        return Focus(MAKING, self.lifted, picks)

    def left_in(self, hand: list[int]) -> list[int]:
        return list((Counter(hand) - Counter(self.laid.values())).elements())


def fault(view: Json, planned: Plan) -> str:
    if planned.mixed:
        side = view["sides"][view["active"]]
        a, b, *_more = (log_text.attribute(side, each) for each in planned.mixed)
        if side == SHAPES:
            return _("As Shapes, play one shape, not {a} and {b}").format(a=a, b=b)
        return _("As Colors, play one colour, not {a} and {b}").format(a=a, b=b)
    return _("Your cards must touch each other, side to side") if planned.is_apart else ""


def changes(view: Json, staging: Staging) -> list[int] | None:
    """The actions that end the turn with these picks, or None if they don't pair up."""
    if staging.theirs and len(staging.theirs) != len(staging.own):
        return None
    if staging.theirs:
        own, theirs = Counter(staging.own), Counter(staging.theirs)  # twins cancel out
        pairs = zip((own - theirs).elements(), (theirs - own).elements(), strict=True)
        run = [act.encode(act.SWAP, *pair) for pair in pairs]
    else:
        run = [act.encode(act.DISCARD, card) for card in staging.own]
    return [*run, act.DRAW][: MOST_CHANGES - view["changes"]]


def changed(session: Session, verb: str, numbers: Sequence[int]) -> Focus:
    """The half-made move after a gesture."""
    staging, view = Staging.of(session), session.view()
    laid, left = staging.laid, staging.left_in(view["hands"][session.viewer])
    lifted = NONE
    match verb, numbers:
        case "lift", [card] if card in left and card != staging.lifted:
            lifted = card
        case "lay", [card, cell] if (
            card in left and cell in grid.CELLS and cell not in view["played"]
        ):
            laid[cell] = card
        case "shift", [start, cell] if start in laid and cell in grid.CELLS:
            laid[cell] = laid.pop(start)
        case "clear", _:
            staging = Staging({}, [], [], NONE)
        case "unlay", [cell] if cell in laid:
            del laid[cell]
        case "unlay", _:
            raise GameError("Tap a card in your hand first, or drag one here.")
        case ("own" | "theirs") as whose, [card, wanted]:
            _pick(getattr(staging, whose), card, bool(wanted), MOST_CHANGES - view["changes"])
    return staging._replace(lifted=lifted).focus()


def _pick(picked: list[int], card: int, wanted: bool, most: int) -> None:
    if card == WILD:
        raise GameError("A wild can't be discarded or swapped.")
    if wanted:
        picked[:] = [*picked, card][-most:]
    elif card in picked:
        picked.remove(card)
