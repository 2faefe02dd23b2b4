"""An action that is ready to confirm, with the payment that goes with it."""

from collections import Counter

from app.base.i18n import _, listed, ngettext
from app.games.cosmoctopus.table import previews
from app.games.cosmoctopus.table.seat_view import SeatView, intent
from app.games.cosmoctopus.text import words
from inkytable.core.protocol import Action, Json
from inkytable.cosmoctopus.proposals import BILLS
from inkytable.cosmoctopus.terms import RESOURCES

# The panel that shows each verb's offer. For the other verbs a plain question is enough.
PANELS = {
    "move": "tile",
    "anchor": "tile",
    "play": "card",
    "take": "card",
    "knowledge": "knowledge",
    "bridge": "bridge",
    "end": "end",
}


def opening(seat_view: SeatView) -> list[Action] | None:
    """What the open panel offers. Empty is a bill that the game itself has presented."""
    panel, target, _picks = seat_view.session.focus
    if not panel:
        return [] if seat_view.asked in BILLS else None
    action = None
    if panel == "card":
        action = seat_view.action_on(target)
    elif panel == "tile":
        action = seat_view.action("move", target) or seat_view.action("anchor", target)
    elif panel in PANELS.values():
        action = seat_view.action(panel, target)
    return [action] if action else None


def offer(seat_view: SeatView, label: str) -> Json | None:
    opened, picks = opening(seat_view), seat_view.session.focus.picks
    if opened is None:
        return None
    proposed = previews.draft(seat_view.game, opened)
    draft = (
        proposed if picks is None else previews.draft(seat_view.game, opened, picks, top_up=False)
    )
    chosen = Counter(draft.paid if picks is None else map(seat_view.game.action, picks))
    means = sorted({*proposed.means, *draft.means, *chosen}, key=lambda each: each.target)
    return {
        "label": label,
        "do": "top-up" if draft.unpaid else intent("do", *draft.run),
        "unpaid": _unpaid(draft.unpaid) if draft.unpaid else "",
        "final": draft.reveals or draft.passes_on,
        "editing": picks is not None,
        "can_change": len(proposed.means) > 1,
        "summary": listed(_name(seat_view, action, count) for action, count in chosen.items()),
        "doomed": (doomed := [action.target for action in chosen if action.verb == "discard"]),
        "warning": ngettext("discards {n} card", "discards {n} cards", len(doomed))
        if doomed and opened
        else "",
        "resources": [
            {
                "icon": RESOURCES[action.target],
                "name": words.resource(action.target),
                "code": action.code,
                "count": chosen[action],
                "held": seat_view.me["pool"][action.target],
            }
            for action in means
            if action.verb == "spend"
        ],
        "extras": [
            {
                "face": seat_view.face(action.target) if action.verb == "discard" else None,
                "name": _name(seat_view, action, 1),
                "code": action.code,
                "count": chosen[action],
            }
            for action in means
            if action.verb != "spend"
        ],
    }


def _name(seat_view: SeatView, action: Action, count: int) -> str:
    if action.verb == "spend":
        return words.amount(action.target, count)
    if action.verb == "discard":
        return words.card_name(seat_view.cards[action.target].name)
    return _("Token worth {n}").format(n=seat_view.me["token"])


def _unpaid(prompt: Json) -> str:
    if prompt["kind"] == "pay_specific":
        return _("Needs more {resource}.").format(resource=words.resource(prompt["target"]))
    return _("Needs {n} more.").format(n=prompt["amount"])
