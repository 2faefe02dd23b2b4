"""Tips: each is shown once on a device, when what it explains first matters."""

from app.i18n import _
from app.kept import preferences
from app.kept.shelf import Shelf
from app.play.sitting import Sitting
from app.play.views import LESSONS
from inkytable.core.protocol import Json

SEEN = "tips"  # among the settings on the shelf


class Tips:
    def __init__(self, shelf: Shelf, sitting: Sitting) -> None:
        self._shelf, self._sitting = shelf, sitting
        self._game = sitting.game.rules.name
        self._shown: tuple[str, int] | None = None  # its text, and the round that it lasts for
        self._looked_at = -1  # the count of moves

    def memo(self) -> Json:
        return {"tip": self._shown, "looked_at": self._looked_at}

    def recall(self, memo: Json) -> None:
        self._shown, self._looked_at = memo["tip"] and tuple(memo["tip"]), memo["looked_at"]

    def dismiss(self) -> None:
        self._shown = None

    def leave_out_what_the_guide_taught(self) -> None:
        tips = LESSONS[self._game].TIPS
        self._note_as_seen(*(key for key in tips if tips[key].is_in_guide))

    def context(self, view: Json) -> Json | None:
        sitting = self._sitting
        if preferences.read(self._shelf)["tips"] == "off" or sitting.game.result is not None:
            return None
        if sitting.actions():  # so the table doesn't shift while others play
            if self._shown and self._shown[1] != sitting.round:
                self._shown = None
            if self._looked_at != sitting.game.move_count:
                self._looked_at = sitting.game.move_count
                self._look(view)
        return self._shown and {
            "text": _(self._shown[0]),
            "points_at": "",
            "progress": None,
            "next": (_("Got it"), "got-it"),
            "can_quit": False,
        }

    def _look(self, view: Json) -> None:
        seen = self._shelf.settings(SEEN)
        for key, tip in LESSONS[self._game].TIPS.items():
            if f"{self._game} {key}" not in seen and tip.matters(self._sitting, view):
                self._shown = tip.text, self._sitting.round
                self._note_as_seen(key)
                return

    def _note_as_seen(self, *keys: str) -> None:
        self._shelf.remember(SEEN, {f"{self._game} {key}": True for key in keys})
