"""One game's place on the storage, as a tab that is playing it sees it."""

from app.storage.store import LABEL, SAVE, Storage
from inkytable.core.protocol import Json


class Slot:
    def __init__(self, storage: Storage, name: str) -> None:
        self.name = name
        self.left_at = storage.read_json(LABEL + name).get("saved")  # before this tab came
        self.latest = ""  # the save that this tab last wrote
        self._storage = storage
        self._good = ""

    def put(self, save: str, label: Json) -> None:
        self.latest = save
        self._storage.put(self.name, save, label)

    def mark_as_good(self) -> None:
        self._good = self.latest

    def retreat(self) -> None:
        """Go back to the last save that was marked, unless another tab has gone on."""
        if self._good and self._storage.read(SAVE + self.name) == self.latest:
            self._storage.put(self.name, self._good, {})
