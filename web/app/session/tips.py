"""Tips: each is shown once on a device, when what it explains first matters."""

from app.base.i18n import _
from app.base.screen import Coach
from app.session.session import Session
from app.storage import preferences
from inkytable.core.protocol import Json

SEEN = "tips"  # among the settings


class Tips:
    def __init__(self, session: Session) -> None:
        self._session, self._storage = session, session.mode.storage
        self._shown: tuple[str, int] | None = None  # its text, and the round that it lasts for
        self._looked_at = -1  # the count of moves

    def memo(self) -> Json:
        return {"tip": self._shown, "looked_at": self._looked_at}

    def recall(self, memo: Json) -> None:
        self._shown, self._looked_at = memo["tip"] and tuple(memo["tip"]), memo["looked_at"]

    def dismiss(self) -> None:
        self._shown = None

    def update(self) -> None:
        session = self._session
        if session.is_over or preferences.read(self._storage)["tips"] == "off":
            self._shown = None
        elif session.actions():  # so the table doesn't shift while others play
            if self._shown and self._shown[1] != session.round:
                self._shown = None
            if self._looked_at != session.game.move_count:
                self._looked_at = session.game.move_count
                self._look()

    def coach(self) -> Coach | None:
        if self._session.focus.panel == "hint":  # one message at a time
            return None
        return self._shown and Coach(_(self._shown[0]), next=(_("Got it"), "got-it"))

    def _look(self) -> None:
        session, seen = self._session, self._storage.settings(SEEN)
        for key, tip in session.manifest.guidance.tips.items():
            if _stored(session, key) not in seen and tip.matters(session, session.view()):
                self._shown = tip.text, session.round
                note_as_seen(session, key)
                return


def note_as_seen(session: Session, *keys: str) -> None:
    session.mode.storage.remember(SEEN, {_stored(session, key): True for key in keys})


def _stored(session: Session, key: str) -> str:
    return f"{session.game.rules.name} {key}"
