"""What a gesture does: make a run of actions at once, or show it first.

`do` is a confirmed run. `drop` is a drag, which waits only where a payment must be seen. `tap` also
waits when it would turn up a card, since that can't be undone. A payment or a placing that can be
undone is simply made, and `change` goes back to it. The others edit a payment.
"""

from collections.abc import Iterator

from app.games.cosmoctopus.table import offers, previews
from app.games.cosmoctopus.table.seat_view import SeatView
from app.session.intents import Focus, Gesture, Make, Step, Undo
from app.session.session import Session
from inkytable.core.protocol import Action
from inkytable.cosmoctopus.view import prompt


def steps(session: Session, gesture: Gesture) -> Iterator[Step]:
    verb, codes = gesture
    if verb == "do":
        yield from _make(session, [session.game.action(code) for code in codes])
    elif verb in ("tap", "drop"):
        run = [session.game.action(code) for code in codes]
        if run[0].verb == "bridge" and run[1:]:  # a drag lifts an end and picks its tile in one
            yield Make([run.pop(0)])
        yield from _attempt(session, run, verb == "drop")
    elif verb == "change":
        yield from _change(session)
    elif (opening := offers.opening(SeatView(session))) is not None:
        yield _edited_payment(session, opening, verb, [*codes])


def _attempt(session: Session, run: list[Action], dragged: bool) -> Iterator[Step]:
    session.mode.check(session, run)  # before a payment is shown for it
    preview, first = previews.preview(session.game, run), run[0]
    is_a_choice = session.mode.is_one_turn and preview.means[1:] and first.verb in offers.PANELS
    if preview.needs_showing or is_a_choice or _ends_with_news(session, run):
        yield Focus(offers.PANELS[first.verb], first.target)
    elif dragged or not preview.reveals:
        yield from _make(session, preview.run, len(preview.paid) if preview.means[1:] else 0)
    elif first.verb in offers.PANELS:
        yield Focus(offers.PANELS[first.verb], first.target)
    else:
        yield Focus("confirm", picks=[action.code for action in preview.run])


def _make(session: Session, run: list[Action], proposed: int = 0) -> Iterator[Step]:
    """With the placing that follows it. The last `proposed` of its actions weren't asked for."""
    placing = _plain_placing(session, run)
    yield Make(run + placing)
    yield Focus(proposed=proposed + len(placing))


def _plain_placing(session: Session, run: list[Action]) -> list[Action]:
    """Nothing, if the player is placing by hand or has a real choice to make."""
    if not run or run[0].verb in ("place", "keep") or session.mode.is_one_turn:
        return []
    trial = session.game.trial()
    for action in run:
        trial.apply(action)
    is_ours = not trial.result and trial.to_move == trial.state.active == session.viewer
    if not is_ours or prompt(trial.state)["kind"] != "place":
        return []
    proposal = previews.placing(trial)
    return proposal.run if proposal.placed and proposal.can_undo else []


def _change(session: Session) -> Iterator[Step]:
    game, count = session.game, session.focus.proposed
    if not count:
        return
    own, proposed = game.moves[:-count], game.moves[-count:]
    yield Undo()
    if again := own[game.move_count :]:
        yield Make([game.action(code) for code in again])
    yield Focus(picks=[code for code in proposed if game.action(code).verb == "spend"] or None)


def _ends_with_news(session: Session, run: list[Action]) -> bool:
    """Whether ending the turn would pass up Forbidden Knowledge, or let the Investigator score."""
    if run[0].verb != "end" or session.mode.is_one_turn:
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
