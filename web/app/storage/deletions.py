"""Deleting at once, with a way back that lasts while the player stays on the same screen."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from app.base.browser import WebStorage
from app.storage.store import SETTINGS, Storage, json_object

_KEY = "inky-table/deleted"  # in the tab's storage, so that a reload keeps the way back

Texts = Mapping[str, str | None]  # by key in storage. None is no entry


class _Done(NamedTuple):
    message: str
    before: Texts
    after: Texts


class Deletions:
    def __init__(self, storage: Storage, tab: WebStorage) -> None:
        self._storage, self._tab = storage, tab
        stored = json_object(tab.get(_KEY))
        self._done = [_Done(*each) for each in stored.get("done", ())]
        self._screen = str(stored.get("screen", ""))

    def make(self, message: str, changes: Texts, before: Texts | None = None) -> None:
        before = before or {key: self._storage.read(key) for key in changes}
        self._apply(changes)
        self._done.append(_Done(message, before, changes))
        self._screen = ""

    def undo(self) -> None:
        if self._done and self._can_undo():
            _message, before, after = self._done.pop()
            self._apply(
                {key: before[key] for key in before if self._storage.read(key) == after[key]}
            )
            self._screen = ""

    def forget(self) -> None:
        self._done.clear()
        self._tab.remove(_KEY)

    def offer(self, screen: str) -> str:
        """What the latest deletion says, if it can be undone on this screen."""
        if self._screen not in ("", screen) or not self._done or not self._can_undo():
            if self._done or not self._screen:
                self.forget()
        elif not self._screen:
            self._tab.set(_KEY, json.dumps({"screen": screen, "done": self._done}))
        self._screen = screen
        return self._done[-1].message if self._done else ""

    def _can_undo(self) -> bool:
        """Undoing must not overwrite what was written since. A setting can just stay as it is."""
        after = self._done[-1].after.items()
        return all(
            key.startswith(SETTINGS) or self._storage.read(key) == text for key, text in after
        )

    def _apply(self, texts: Texts) -> None:
        for key, text in texts.items():
            if text is None:
                self._storage.erase(key)
            else:
                self._storage.write(key, text)
