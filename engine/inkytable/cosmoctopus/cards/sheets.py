"""Reading the card files that a game holds. They are tidy: decks/ reads what people write."""

import csv
import io
from collections.abc import Callable, Mapping
from typing import TypeVar

from inkytable.core.errors import GameError

T = TypeVar("T")
Row = Mapping[str, str]

MOST_CHARACTERS = 400_000
MOST_ROWS = 250


def read_rows(text: str, columns: tuple[str, ...], make: Callable[[Row], T]) -> list[T]:
    if len(text) > MOST_CHARACTERS:
        raise GameError("A card file can have at most {most} characters.", most=MOST_CHARACTERS)
    try:
        header, *rows = list(csv.reader(io.StringIO(text, newline=""))) or [[]]
    except csv.Error as error:
        raise GameError("The card file is not CSV: {reason}.", reason=error) from error
    if missing := [column for column in columns if column not in header]:
        raise GameError("The card file lacks these columns: {names}.", names=", ".join(missing))
    if len(rows) > MOST_ROWS:
        raise GameError("A card file can have at most {most} rows.", most=MOST_ROWS)
    made = []
    for number, cells in enumerate(rows, start=2):
        try:
            if cells:
                made.append(make(_by_column(header, cells)))
        except GameError as error:
            raise GameError("Row {row}: {fault}", row=number, fault=error) from error
    return made


def _by_column(header: list[str], cells: list[str]) -> Row:
    if len(cells) != len(header):
        raise GameError(
            "It has {found} cells, and the header has {wanted}.",
            found=len(cells),
            wanted=len(header),
        )
    row = dict(zip(header, map(str.strip, cells), strict=True))
    if not row["name"]:
        raise GameError("The card has no name.")
    return row
