"""Asking the browser to keep what would hurt to lose, and saying once if it won't promise."""

from app.base.browser import Browser
from app.storage import decks, records
from app.storage.store import Storage
from inkytable.registry import GAMES

_SETTINGS = "storage"
_WEEK = 7


class Persistence:
    def __init__(self, storage: Storage, browser: Browser) -> None:
        self._storage, self._browser = storage, browser
        self._has_asked = False
        self.is_refused = False  # the browser's answer, until the player has been told

    def should_tell(self) -> bool:
        """Call it only away from a game, as Firefox puts the question to the player."""
        if self.is_refused:
            self.is_refused = False
            self._storage.remember(_SETTINGS, {"told": True})
            return True
        if not self._has_asked and self._is_worth_asking():
            self._has_asked = True
            if not self._storage.settings(_SETTINGS).get("told"):
                self._browser.persist()
        return False

    def _is_worth_asking(self) -> bool:
        storage = self._storage
        spans = (records.summary(storage, game).span for game in GAMES)
        return bool(storage.names(f"{decks.KIND}/")) or max(spans) >= _WEEK
