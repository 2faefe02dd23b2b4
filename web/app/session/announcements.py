"""What has just happened, for the ear: words for a screen reader, and cues for sound."""

from app.session.manifest import GameView
from app.session.session import Session
from inkytable.core.protocol import Json

_MOST_CUES = 3
_MOST_LINES = 40  # after a skip. The log has the rest


def gather(view: GameView, session: Session) -> Json:
    """Call it once before each drawing. It also sets `session.fresh`."""
    events = session.catch_up()
    cues = {}
    for event in session.fresh:
        if cue := view.CUES.get(event.kind):
            cues["threat" if cue == "score" and event.seat not in session.people else cue] = True
    lines = [] if session.covered else view.tell(session, events)[-_MOST_LINES:]
    return {"news": " ".join(line.text for line in lines), "cues": list(cues)[-_MOST_CUES:]}
