"""The changes to one card of a deck, since its editor opened."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from app.games.cosmoctopus.box import stored_decks
from inkytable.cosmoctopus.decks import deck
from inkytable.cosmoctopus.decks.faults import DeckError, Remark
from inkytable.cosmoctopus.decks.spreadsheet import Row


class Edit(NamedTuple):
    """Each change is made to `base`, so that a name passed through in typing leaves no trace."""

    place: int  # of the row in the deck
    before: Row
    row: Row  # as it is on show, which may be unplayable
    base: str  # the deck file that the changes are made to
    kept: str  # the deck file as it is stored

    @classmethod
    def of(cls, text: str, place: int) -> "Edit":
        rows = stored_decks.read(text).rows
        place %= len(rows)
        return cls(place, rows[place], rows[place], text, text)

    @property
    def rows(self) -> list[Row]:
        return stored_decks.read(self.kept).rows

    def faults(self) -> Sequence[Remark]:
        try:
            self._file_with(self.row)
        except DeckError as error:
            # A hand's complaint about a name that can't be used would only repeat it.
            return [each for each in error.faults if each.column == "name"] or error.faults
        return ()

    def changed(self, row: Row) -> "Edit":
        """While its name can't be used, the card is stored under the one that it had."""
        for each in (row, row | {"name": self.before["name"]}):
            with suppress(DeckError):
                return self._replace(row=row, kept=self._file_with(each))
        return self._replace(row=row)

    def moved_to(self, text: str) -> "Edit | None":
        """In a deck that another tab has changed, unless it changed this very card."""
        ours = self.rows[self.place]
        places = [n for n, row in enumerate(stored_decks.read(text).rows) if row == ours]
        if not places:
            return None
        place = min(places, key=lambda n: abs(n - self.place))
        return self._replace(place=place, base=text, kept=text)

    def _file_with(self, row: Row) -> str:
        return _replaced(self.base, self.place, tuple(row.items()))


@lru_cache(maxsize=4)  # a change is stored, and then asked for its faults
def _replaced(text: str, place: int, cells: tuple[tuple[str, str], ...]) -> str:
    return deck.replaced(stored_decks.read(text).rows, place, dict(cells)).text()
