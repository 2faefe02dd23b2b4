"""One game's place on the shelf, as a tab that is playing it sees it."""

from app.kept.shelf import LABEL, SAVE, Shelf
from inkytable.core.protocol import Json


class Slot:
    def __init__(self, shelf: Shelf, name: str) -> None:
        self.name = name
        self.left_at = shelf.read_json(LABEL + name).get("saved")  # before this tab came
        self.latest = ""  # the save that this tab last wrote
        self._shelf = shelf
        self._good = ""

    def put(self, save: str, label: Json) -> None:
        self.latest = save
        self._shelf.put(self.name, save, label)

    def mark_as_good(self) -> None:
        self._good = self.latest

    def retreat(self) -> None:
        """Go back to the last save that was marked, unless another tab has gone on."""
        if self._good and self._shelf.read(SAVE + self.name) == self.latest:
            self._shelf.put(self.name, self._good, {})
