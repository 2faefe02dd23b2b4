"""What a gesture does: make a run of actions at once, or show it first.

`do` is a confirmed run. `drop` is a drag, which waits only for a payment to be seen. `tap` also
waits when it would turn up a card, since that can't be undone. The others edit a payment.
"""

from app.cosmoctopus import drafts, offers
from app.cosmoctopus.sight import Sight
from app.play.sitting import Focus, Sitting
from inkytable.core.protocol import Action


def handle(sitting: Sitting, verb: str, codes: list[int]) -> None:
    if verb == "do":
        sitting.play([sitting.game.action(code) for code in codes])
    elif verb in ("tap", "drop"):
        _attempt(sitting, [sitting.game.action(code) for code in codes], verb == "drop")
    else:
        _edit_payment(sitting, verb, codes)


def _attempt(sitting: Sitting, run: list[Action], dragged: bool) -> None:
    if run[0].verb == "bridge" and run[1:]:  # a drag lifts an end and picks its tile in one
        sitting.play([run.pop(0)])
    sitting.gate(run)
    draft, first = drafts.draft(sitting.game, run), run[0]
    if (
        draft.needs_showing
        or (first.verb == "play" and draft.paid)
        or _ends_with_news(sitting, run)
    ):
        sitting.focus = Focus(offers.PANELS[first.verb], first.target)
    elif dragged or not draft.reveals:
        sitting.play(draft.run)
    elif first.verb in offers.PANELS:
        sitting.focus = Focus(offers.PANELS[first.verb], first.target)
    else:
        sitting.focus = Focus("confirm", picks=[action.code for action in draft.run])


def _ends_with_news(sitting: Sitting, run: list[Action]) -> bool:
    """Whether ending the turn would pass up Forbidden Knowledge, or let the Investigator score."""
    if run[0].verb != "end":
        return False
    sight = Sight(sitting)
    return bool(sight.all("knowledge") or sight.threat)


def _edit_payment(sitting: Sitting, verb: str, codes: list[int]) -> None:
    opening = offers.opening(Sight(sitting))
    if opening is None:
        return
    picks = list(sitting.focus.picks or ())
    if verb == "remove":
        for code in set(codes) & set(picks):
            picks.remove(code)
    else:
        # What was added comes first, so on a full payment it pushes the last pick out.
        picks = codes + picks
        draft = drafts.draft(sitting.game, opening, picks, top_up=verb != "add")
        if not draft.unpaid:
            picks = [action.code for action in draft.paid]
    sitting.focus = sitting.focus._replace(picks=picks)
