"""When a character speaks. It answers one turn's points, which all have seen, and never a total."""

from collections.abc import Sequence

from app.session import log
from app.session.session import Session
from inkytable.core.protocol import Event


def occasion(session: Session) -> tuple[int, str] | None:
    """As every other turn of the viewer's begins, if the game's best turn has just been played."""
    # A line takes the place of the prompt's lead, which says whose turn it is on a shared device.
    is_beginning = not (session.focus.panel or session.view().get("played"))
    if not (is_beginning and session.round % 2 and len(session.people) == 1):
        return None
    allies = session.game.rules.allies(session.game.setup, session.viewer)
    rivals = [seat for seat in session.manifest.speakers(session) if seat not in allies]
    if not rivals:
        return None
    if session.round == 1:
        return rivals[0], "greets"
    turns = [(start.seat, _haul(run)) for start, run in log.by_turn(session.events(0)) if start]
    best = max(range(len(turns)), key=lambda turn: turns[turn][1], default=-1)
    if not session.game.is_whole or best < len(turns) - len(session.game.seats):
        return None
    scorer = turns[best][0]
    if scorer in rivals:
        return scorer, "scores"
    return (rivals[0], "trails") if scorer in allies else None


def _haul(events: Sequence[Event]) -> int:
    """A turn's points, or in Junior its cards."""
    return sum(event.amount if event.kind == "score" else event.kind == "take" for event in events)
