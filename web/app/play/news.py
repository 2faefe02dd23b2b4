"""What has just happened, for the ear: words for a screen reader, and cues for sound."""

from app.play.sitting import Sitting
from app.play.views import GameView
from inkytable.core.protocol import Json

_MOST_CUES = 3
_MOST_LINES = 40  # after a skip. The log has the rest


def gather(view: GameView, sitting: Sitting) -> Json:
    """Call it once before each drawing. It also sets `sitting.fresh`."""
    events = sitting.catch_up()
    cues = {}
    for event in sitting.fresh:
        if cue := view.CUES.get(event.kind):
            cues["threat" if cue == "score" and event.seat not in sitting.people else cue] = True
    lines = [] if sitting.covered else view.tell(sitting, events)[-_MOST_LINES:]
    return {"news": " ".join(line.text for line in lines), "cues": list(cues)[-_MOST_CUES:]}
