"""What a Move or a play would bring about at once, beyond what its tile or card says."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from app.base.i18n import _, listed, ngettext
from app.games.cosmoctopus.table.seat_view import SeatView
from app.games.cosmoctopus.text import words
from inkytable.core.game import Game
from inkytable.core.protocol import Event
from inkytable.cosmoctopus.cards.conditions import TRIGGERS
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import HALLUCINATION, INVESTIGATOR
from inkytable.cosmoctopus.view import prompt

# From any of these on, what happens may depend on a card that is still face down.
_UNCOVERING = ("draw", "find", "take", "sweep", "shuffle")
_PLAYING = ("play", "play_free", "spend", "spend_card", "spend_token", "tail")


class Outcome(NamedTuple):
    text: str = ""
    warning: str = ""


def of_move(view: SeatView, trial: Game[State]) -> Outcome:
    """`trial` has made the Move and paid for it."""
    events = _events(view, trial)
    bonuses = _bonuses(view, trial, events)
    gains = _gains(events) if bonuses or _fills(events) else ""
    return Outcome(" ".join(filter(None, (bonuses, gains))))


def of_play(view: SeatView, trial: Game[State], card: int) -> Outcome:
    """`trial` has played the card and paid for it."""
    events, face = _events(view, trial), view.cards[card]
    bonuses = _bonuses(view, trial, events)
    gains = _gains(events) if bonuses or _needs_working_out(view, card, events) else ""
    fed = [e for e in events if e.seat == INVESTIGATOR and e.kind in ("tail", "gift")]
    warnings = [_("The Investigator gains {amounts}.").format(amounts=_amounts(fed))] if fed else []
    is_over = not trial.result and prompt(trial.state)["kind"] == "play_step"
    is_idle = is_over and not _reveals(view, trial) and all(e.kind in _PLAYING for e in events)
    if is_idle and face.type == HALLUCINATION:
        warnings.append(_("Right now it would give you nothing."))
    return Outcome(" ".join(filter(None, (bonuses, gains))), " ".join(warnings))


def _events(view: SeatView, trial: Game[State]) -> list[Event]:
    """Up to the next real choice, or the first card that turns up. Gains are kept, not placed."""
    while not trial.result and prompt(trial.state)["kind"] == "place":
        trial.apply(next(action for action in trial.actions() if action.verb == "keep"))
    events = trial.events(view.session.viewer)
    return list(takewhile(lambda event: event.kind not in _UNCOVERING, events))


def _needs_working_out(view: SeatView, card: int, events: Sequence[Event]) -> bool:
    """Whether the card does other than give the very amounts that it shows."""
    effects = view.cards[card].one_off
    shown = [(each.target, each.amount) for each in effects if each.kind == "gain"]
    gained = [(each.what, each.amount) for each in events if each.kind == "gain"]
    return gained != shown or _fills(events) > 0


def _fills(events: Sequence[Event]) -> int:
    return sum(event.kind == "autofill" for event in events)


def _reveals(view: SeatView, trial: Game[State]) -> bool:
    return trial.state.reveals != view.game.state.reveals


def _bonuses(view: SeatView, trial: Game[State], events: Sequence[Event]) -> str:
    """The cards in play whose bonus has happened, or still waits on the stack."""
    causes = {event.cause for event in events}
    if not _reveals(view, trial):
        causes |= {frame.cause for frame in trial.state.stack}
    causes -= {frame.cause for frame in view.game.state.stack}  # those were set off before
    names = [
        words.card_name(view.cards[card].name)
        for card in view.me["in_play"]
        if card in causes and any(each.when in TRIGGERS for each in view.cards[card].effects)
    ]
    return _("It sets off {cards}.").format(cards=listed(names)) if names else ""


def _gains(events: Sequence[Event]) -> str:
    gained = _sums([event for event in events if event.kind == "gain"])
    things = [words.amount(which, count) for which, count in gained.items()]
    if filled := _fills(events):
        things.append(ngettext("{n} filled slot", "{n} filled slots", filled))
    if tentacles := sum(event.kind == "tentacle" for event in events):
        things.append(words.tentacles(tentacles))
    return _("You get {things} at once.").format(things=listed(things)) if things else ""


def _amounts(events: Sequence[Event]) -> str:
    return words.amounts(_sums(events))


def _sums(events: Sequence[Event]) -> Counter[int]:
    counts: Counter[int] = Counter()
    for event in events:
        counts[event.what] += event.amount
    return counts
