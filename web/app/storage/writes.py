"""The one path of every write. What storage refuses waits here, until there is room for it."""

from collections.abc import Callable
from typing import NamedTuple

from app.base.browser import WebStorage

PREFIX = "inky-table/"

Change = Callable[[str | None], str]  # from an entry's text, if it has one, to its new text


class _Refused(NamedTuple):
    text: str
    beneath: str | None  # what storage held when the text was made
    changes: tuple[Change, ...]  # they make the text again, on top of another tab's
    after: str  # a key that must be stored first


class Writes:
    def __init__(self, store: WebStorage) -> None:
        self._store = store
        self._refused: dict[str, _Refused] = {}

    @property
    def refused(self) -> list[str]:
        """The keys whose text will go with this tab."""
        return list(self._refused)

    def listed(self) -> set[str]:
        ours = (key.removeprefix(PREFIX) for key in self._store.names() if key.startswith(PREFIX))
        return {*ours, *self._refused}

    def stored(self, key: str) -> str | None:
        """What other tabs see."""
        return self._store.get(PREFIX + key)

    def read(self, key: str) -> str | None:
        return self._merged(key).text if key in self._refused else self.stored(key)

    def write(self, key: str, text: str, after: str = "") -> bool:
        """Replace an entry. Say whether it is stored."""
        if self._attempt(key, text, after):
            return True
        waiting = self._refused.get(key)
        beneath = waiting.beneath if waiting else self.stored(key)
        self._refused[key] = _Refused(text, beneath, (), after)
        return False

    def update(self, key: str, change: Change, after: str = "") -> bool:
        """Change an entry that other tabs may change too. Say whether it is stored."""
        waiting = self._merged(key) if key in self._refused else None
        before = waiting.text if waiting else self.stored(key)
        text, after = change(before), after or (waiting.after if waiting else "")
        if text == before:
            return waiting is None
        if self._attempt(key, text, after):
            return True
        changes = waiting.changes if waiting else ()
        beneath = waiting.beneath if waiting else before
        self._refused[key] = _Refused(text, beneath, (*changes, change), after)
        return False

    def erase(self, key: str) -> None:
        self.drop(key)
        self._store.remove(PREFIX + key)

    def drop(self, key: str) -> None:
        """Give up a refused text, and leave storage as it is."""
        self._refused.pop(key, None)

    def is_contested(self, key: str) -> bool:
        """Whether another tab has written an entry that a refused text would replace."""
        waiting = self._refused.get(key)
        if waiting is None or waiting.changes:
            return False
        return self.stored(key) not in (None, waiting.beneath, waiting.text)

    def was_erased(self, key: str) -> bool:
        """Whether the entry that a refused text would replace has gone from storage."""
        return self._refused[key].beneath is not None and self.stored(key) is None

    def try_again(self) -> None:
        """Store what now fits. One entry may have been waiting for another."""
        count = -1
        while count != (count := len(self._refused)):
            for key in self.refused:
                if not self.is_contested(key):
                    waiting = self._merged(key)
                    self._attempt(key, waiting.text, waiting.after)

    def _attempt(self, key: str, text: str, after: str) -> bool:
        is_stored = after not in self._refused and self._store.set(PREFIX + key, text)
        if is_stored:
            self.drop(key)
        return is_stored

    def _merged(self, key: str) -> _Refused:
        waiting = self._refused[key]
        if waiting.changes and (stored := self.stored(key)) not in (None, waiting.beneath):
            text = stored
            for change in waiting.changes:
                text = change(text)
            waiting = self._refused[key] = waiting._replace(text=text or "", beneath=stored)
        return waiting
