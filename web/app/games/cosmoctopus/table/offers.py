"""An action that is ready to confirm, with the payment that goes with it."""

from collections import Counter
from typing import NamedTuple

from app.base.i18n import _, listed, ngettext
from app.games.cosmoctopus.table import previews
from app.games.cosmoctopus.table.seat_view import SeatView, intent
from app.games.cosmoctopus.text import words
from app.games.cosmoctopus.text.faces import Face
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


class Means(NamedTuple):
    """A resource, a card or the token, as a way to pay."""

    name: str
    code: int
    picked: int
    icon: str
    held: int = 1
    face: Face | None = None


class Offer(NamedTuple):
    label: str
    do: str
    unpaid: str  # what is lacking, in words
    final: bool  # it can't be undone
    editing: bool
    can_change: bool
    summary: str
    doomed: list[int]  # the cards that it would discard
    warning: str
    resources: list[Means]
    extras: list[Means]
    outcome: str  # what it would bring about at once, where that isn't plain to see
    catch: str


def opening(view: SeatView) -> list[Action] | None:
    """What the open panel offers. Empty is a bill that the game itself has presented."""
    panel, target = view.session.focus[:2]
    if not panel:
        return [] if view.asked in BILLS else None
    action = None
    if panel == "card":
        action = view.action_on(target)
    elif panel == "tile":
        action = view.action_to(target)
    elif panel in PANELS.values():
        action = view.action(panel, target)
    return [action] if action else None


def offer(view: SeatView, label: str) -> Offer | None:
    opened, picks = opening(view), view.session.focus.picks
    if opened is None:
        return None
    proposed = previews.preview(view.game, opened)
    preview = (
        proposed if picks is None else previews.preview(view.game, opened, picks, top_up=False)
    )
    chosen = Counter(preview.paid if picks is None else map(view.game.action, picks))
    means = sorted({*proposed.means, *preview.means, *chosen}, key=lambda each: each.target)
    doomed = [action.target for action in chosen if action.verb == "discard"]
    warning = ngettext("discards {n} card", "discards {n} cards", len(doomed))
    outcome, catch = _outcome(view, preview)
    return Offer(
        label=label,
        do="top-up" if preview.unpaid else intent("do", *preview.run),
        unpaid=_unpaid(preview.unpaid) if preview.unpaid else "",
        final=preview.reveals or preview.passes_on,
        editing=picks is not None,
        can_change=len(proposed.means) > 1,
        summary=listed(_name(view, action, count) for action, count in chosen.items()),
        doomed=doomed,
        warning=warning if doomed and opened else "",
        resources=[_means(view, each, chosen[each]) for each in means if each.verb == "spend"],
        extras=[_means(view, each, chosen[each]) for each in means if each.verb != "spend"],
        outcome=outcome,
        catch=catch,
    )


def _outcome(view: SeatView, preview: previews.Preview) -> tuple[str, str]:
    first = preview.opening[0] if preview.opening and not preview.unpaid else None
    if not first or first.verb not in ("move", "play") or preview.passes_on:
        return "", ""
    from app.games.cosmoctopus.table import outcomes  # no table opens with an offer

    if first.verb == "move":
        return outcomes.of_move(view, preview.trial)
    return outcomes.of_play(view, preview.trial, first.target)


def _means(view: SeatView, action: Action, picked: int) -> Means:
    code, target = action.code, action.target
    if action.verb == "spend":
        held = view.me["pool"][target]
        return Means(words.resource(target), code, picked, RESOURCES[target], held)
    face = view.face(target) if action.verb == "discard" else None
    return Means(_name(view, action, 1), code, picked, "token", face=face)


def _name(view: SeatView, action: Action, count: int) -> str:
    if action.verb == "spend":
        return words.amount(action.target, count)
    if action.verb == "discard":
        return words.card_name(view.cards[action.target].name)
    return _("Token worth {n}").format(n=view.me["token"])


def _unpaid(prompt: Json) -> str:
    if prompt["kind"] == "pay_specific":
        return _("Needs more {resource}.").format(resource=words.resource(prompt["target"]))
    return _("Needs {n} more.").format(n=prompt["amount"])
