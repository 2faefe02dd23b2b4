"""What a gesture does: make a run of actions at once, or show it first.

`do` is a confirmed run. `drop` is a drag, which waits only for a payment to be seen. `tap` also
waits when it would turn up a card, since that can't be undone. The others edit a payment.
"""

from app.games.cosmoctopus.table import offers, previews
from app.games.cosmoctopus.table.seat_view import SeatView
from app.session.session import Focus, Session
from inkytable.core.protocol import Action


def handle(session: Session, verb: str, codes: list[int]) -> None:
    if verb == "do":
        session.play([session.game.action(code) for code in codes])
    elif verb in ("tap", "drop"):
        _attempt(session, [session.game.action(code) for code in codes], verb == "drop")
    else:
        _edit_payment(session, verb, codes)


def _attempt(session: Session, run: list[Action], dragged: bool) -> None:
    if run[0].verb == "bridge" and run[1:]:  # a drag lifts an end and picks its tile in one
        session.play([run.pop(0)])
    session.gate(run)
    draft, first = previews.draft(session.game, run), run[0]
    if (
        draft.needs_showing
        or (first.verb == "play" and draft.paid)
        or _ends_with_news(session, run)
    ):
        session.focus = Focus(offers.PANELS[first.verb], first.target)
    elif dragged or not draft.reveals:
        session.play(draft.run)
    elif first.verb in offers.PANELS:
        session.focus = Focus(offers.PANELS[first.verb], first.target)
    else:
        session.focus = Focus("confirm", picks=[action.code for action in draft.run])


def _ends_with_news(session: Session, run: list[Action]) -> bool:
    """Whether ending the turn would pass up Forbidden Knowledge, or let the Investigator score."""
    if run[0].verb != "end":
        return False
    seat_view = SeatView(session)
    return bool(seat_view.all("knowledge") or seat_view.threat)


def _edit_payment(session: Session, verb: str, codes: list[int]) -> None:
    opening = offers.opening(SeatView(session))
    if opening is None:
        return
    picks = list(session.focus.picks or ())
    if verb == "remove":
        for code in set(codes) & set(picks):
            picks.remove(code)
    else:
        # What was added comes first, so on a full payment it pushes the last pick out.
        picks = codes + picks
        draft = previews.draft(session.game, opening, picks, top_up=verb != "add")
        if not draft.unpaid:
            picks = [action.code for action in draft.paid]
    session.focus = session.focus._replace(picks=picks)
