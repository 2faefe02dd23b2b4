"""What a gesture does: make a run of actions at once, or show it first.

`do` is a confirmed run. `drop` is a drag, which waits only for a payment to be seen. `tap` also
waits when it would turn up a card, since that can't be undone. The others edit a payment.
"""

from collections.abc import Iterator

from app.games.cosmoctopus.table import offers, previews
from app.games.cosmoctopus.table.seat_view import SeatView
from app.session.intents import Focus, Gesture, Make
from app.session.session import Session
from inkytable.core.protocol import Action


def steps(session: Session, gesture: Gesture) -> Iterator[Make | Focus]:
    verb, codes = gesture
    if verb == "do":
        yield Make([session.game.action(code) for code in codes])
    elif verb in ("tap", "drop"):
        run = [session.game.action(code) for code in codes]
        if run[0].verb == "bridge" and run[1:]:  # a drag lifts an end and picks its tile in one
            yield Make([run.pop(0)])
        yield _attempt(session, run, verb == "drop")
    elif (opening := offers.opening(SeatView(session))) is not None:
        yield _edited_payment(session, opening, verb, [*codes])


def _attempt(session: Session, run: list[Action], dragged: bool) -> Make | Focus:
    session.mode.check(session, run)  # before a payment is shown for it
    preview, first = previews.preview(session.game, run), run[0]
    is_paid_play = first.verb == "play" and preview.paid
    if preview.needs_showing or is_paid_play or _ends_with_news(session, run):
        return Focus(offers.PANELS[first.verb], first.target)
    if dragged or not preview.reveals:
        return Make(preview.run)
    if first.verb in offers.PANELS:
        return Focus(offers.PANELS[first.verb], first.target)
    return Focus("confirm", picks=[action.code for action in preview.run])


def _ends_with_news(session: Session, run: list[Action]) -> bool:
    """Whether ending the turn would pass up Forbidden Knowledge, or let the Investigator score."""
    if run[0].verb != "end":
        return False
    view = SeatView(session)
    return bool(view.all("knowledge") or view.threat)


def _edited_payment(session: Session, opening: list[Action], verb: str, codes: list[int]) -> Focus:
    picks = list(session.focus.picks or ())
    if verb == "remove":
        for code in set(codes) & set(picks):
            picks.remove(code)
    else:
        # What was added comes first, so on a full payment it pushes the last pick out.
        picks = codes + picks
        preview = previews.preview(session.game, opening, picks, top_up=verb != "add")
        if not preview.unpaid:
            picks = [action.code for action in preview.paid]
    return session.focus._replace(picks=picks)
