"""One game's place on the shelf, as a tab that is playing it sees it."""

from app.kept.shelf import LABEL, SAVE, Shelf
from inkytable.core.protocol import Json


class Slot:
    def __init__(self, shelf: Shelf, name: str) -> None:
        self.name = name
        self.left_at = shelf.read_json(LABEL + name).get("saved")  # before this tab came
        self.is_unsaved = False
        self._shelf = shelf
        self._stored = shelf.stored(SAVE + name)  # as this tab last saw it
        self._latest = self._good = ""

    @property
    def is_stale(self) -> bool:
        """Whether another tab has saved to it."""
        return self._shelf.stored(SAVE + self.name) not in (None, self._stored)

    def put(self, save: str, label: Json) -> None:
        self._latest = save
        self.is_unsaved = not self._shelf.put(self.name, save, label)
        if not self.is_unsaved:
            self._stored = save

    def mark_as_good(self) -> None:
        self._good = self._latest

    def retreat(self) -> None:
        """Go back to the last save that was marked, unless another tab has gone on."""
        if self._good and self._shelf.read(SAVE + self.name) == self._latest:
            self._shelf.put(self.name, self._good, {})
