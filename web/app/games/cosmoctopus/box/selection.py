"""The rows of a deck that its search and its filters leave. The card editor turns through them."""

from collections.abc import Sequence
from typing import NamedTuple

from app.base.searching import finds
from app.games.cosmoctopus.box import rows
from inkytable.cosmoctopus.decks.spreadsheet import Row

_EVERY_TYPE = "all"


class Selection(NamedTuple):
    type: str = ""
    query: str = ""
    only_unchecked: bool = False

    @classmethod
    def read(cls, text: str) -> "Selection":
        """From the end of an address."""
        kind, mark, query = [*text.split(" ", 2), "", ""][:3]
        return cls("" if kind == _EVERY_TYPE else kind, query, mark == "1")

    def in_an_address(self) -> str:
        """With a space before it, unless it leaves every row."""
        parts = (self.type or _EVERY_TYPE, str(int(self.only_unchecked)), *self.query.split())
        return "".join(f" {part}" for part in parts) if any(self) else ""

    def places(self, deck: Sequence[Row]) -> list[int]:
        return [place for place, row in enumerate(deck) if self._has(row)]

    def _has(self, row: Row) -> bool:
        """One of our cards is also found by its English name, which the printed card has."""
        if self.type not in ("", row["type"]) or (self.only_unchecked and row["checked"]):
            return False
        return not self.query or finds(
            self.query, row["name"], (drawn := rows.drawn([row], 0)).name, drawn.text
        )
