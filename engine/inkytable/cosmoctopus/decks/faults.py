"""What a reader has to say of a deck file: faults, which stop it, and notes, which don't."""

from collections.abc import Sequence
from typing import NamedTuple

from inkytable.core.errors import GameError


class Remark(NamedTuple):
    message: GameError  # which a page can translate
    row: int = 0  # as a spreadsheet counts them, or 0 for the whole file
    column: str = ""

    def __str__(self) -> str:
        place = f"Row {self.row}, column {self.column}: " if self.column else f"Row {self.row}: "
        return f"{place if self.row else ''}{self.message}"


class DeckError(GameError):
    """A deck file with all of its faults, one to a line."""

    def __init__(self, faults: Sequence[Remark]) -> None:
        super().__init__("{faults}", faults="\n".join(map(str, faults)))
        self.faults = faults
