"""Tips: each is shown once on a device, when what it explains first matters."""

from app.base.i18n import _
from app.session.manifest import LESSONS
from app.session.session import Session
from app.storage import preferences
from app.storage.store import Storage
from inkytable.core.protocol import Json

SEEN = "tips"  # among the settings on the storage


class Tips:
    def __init__(self, storage: Storage, session: Session) -> None:
        self._storage, self._session = storage, session
        self._game = session.game.rules.name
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
        session = self._session
        if preferences.read(self._storage)["tips"] == "off" or session.game.result is not None:
            return None
        if session.actions():  # so the table doesn't shift while others play
            if self._shown and self._shown[1] != session.round:
                self._shown = None
            if self._looked_at != session.game.move_count:
                self._looked_at = session.game.move_count
                self._look(view)
        return self._shown and {
            "text": _(self._shown[0]),
            "points_at": "",
            "progress": None,
            "next": (_("Got it"), "got-it"),
            "can_quit": False,
        }

    def _look(self, view: Json) -> None:
        seen = self._storage.settings(SEEN)
        for key, tip in LESSONS[self._game].TIPS.items():
            if f"{self._game} {key}" not in seen and tip.matters(self._session, view):
                self._shown = tip.text, self._session.round
                self._note_as_seen(key)
                return

    def _note_as_seen(self, *keys: str) -> None:
        self._storage.remember(SEEN, {f"{self._game} {key}": True for key in keys})
