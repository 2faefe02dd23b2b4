"""A finished game that was opened from the records, with a way back to them."""

from typing import NamedTuple

from app.base.screen import BACK, Extras, Part
from app.screens.table import Table
from app.storage.store import Storage


class _WayBack(NamedTuple):
    do: str = BACK


class Recorded(Table):
    def __init__(self, storage: Storage, slot: str) -> None:
        super().__init__(storage, slot, storage.load(slot))
        self.address = f"recorded {slot}"

    def extras(self) -> Extras:
        is_on_its_result = not (self._front() or self.session.focus.panel)
        way_back = Part("screens/way_back.html", _WayBack()) if is_on_its_result else None
        return super().extras()._replace(footer=way_back)
