"""A deck file's text as rows under a header, however a spreadsheet or a person laid it out."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

from inkytable.core.errors import GameError
from inkytable.cosmoctopus.cards.spelling import nearest, ticked
from inkytable.cosmoctopus.decks.faults import DeckError, Remark
from inkytable.cosmoctopus.effect_kinds import DEVOTEE
from inkytable.cosmoctopus.terms import CARD_TYPES

Row = dict[str, str]

COLUMNS = (
    *("name", "type", "cost", "slots", "effect", "art"),
    *("watches", "tentacle", "knowledge", "cards", "checked"),
)
TYPES = (*CARD_TYPES, "behaviour", "revelation", "hand")
MOST_ROWS = 400  # that aren't empty
MOST_COLUMNS = 100

_NEEDED = COLUMNS[:3] + COLUMNS[4:5]
_EVERYDAY = ("art", "cards", "checked")  # an added column may well look like one of these
_LAST = "\x1f"  # a row of our own, which an open quotation mark would swallow
# A spreadsheet would run these as formulas, so they are written with an apostrophe before them.
_FORMULA = re.compile(r"'*[=+@-]")
_A_ROW = re.compile(rf"[\r\n].*[,;\t] *({'|'.join(CARD_TYPES)}) *[,;\t]", re.IGNORECASE)
_A_ROW_IN_A_CELL = re.compile(rf'^"[^"\r\n]*,({"|".join(TYPES)}),', re.IGNORECASE | re.MULTILINE)


def read(text: str, notes: list[Remark], faults: list[Remark]) -> dict[int, Row]:
    """The rows by number, each with every one of `COLUMNS`."""
    text = unicodedata.normalize("NFC", text.lstrip("\ufeff").rstrip("\x1a"))
    try:
        records = _records(_unwrapped(text, notes))
    except csv.Error as error:
        raise GameError("This file can't be read as CSV: {reason}.", reason=error) from error
    at = _header_at(records)
    written = [*map(_heading, records.pop(at))]
    header = _checked_header(written, at, notes, faults)
    rows = {}
    for number, cells in records.items():
        found = dict(zip(header, cells, strict=False))
        # Sorting a sheet can carry its header down among the cards.
        is_title = number < at and _heading(found.get("type", "")) not in TYPES
        if is_title or [*map(_heading, cells)] == written:
            message = GameError(
                "{text} is a title or a heading, not a card.", text=ticked(max(cells, key=len))
            )
            notes.append(Remark(message, number))
        else:
            faults += _misplaced(header, cells, number)
            notes += _unread_effect(header, cells, number)
            rows[number] = {
                name: _unescaped(" ".join(found.get(name, "").split())) for name in COLUMNS
            }
    return rows


def write(rows: Iterable[Row], columns: Sequence[str] = COLUMNS, escape: bool = True) -> str:
    def cell(text: str) -> str:
        return f"'{text}" if escape and _FORMULA.match(text) else text

    # Many spreadsheets split at semicolons too, and `csv` quotes a cell that holds any character
    # of its line end.
    end = ";\n" if escape else "\n"
    writer = csv.writer(out := io.StringIO(), lineterminator=end)
    writer.writerow(columns)
    writer.writerows([cell(row[name]) for name in columns] for row in rows)
    return out.getvalue().replace(end, "\n")


def _unwrapped(text: str, notes: list[Remark]) -> str:
    """Undo the saving by a spreadsheet that split our file at semicolons, and not at commas."""
    if len(_A_ROW_IN_A_CELL.findall(text)) < 2:
        return text
    notes.append(Remark(GameError("Each row was in one cell, and was split at its commas.")))
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=";")
    return "\n".join(";".join(cells).rstrip(";") for cells in rows)


def _records(text: str) -> dict[int, list[str]]:
    """With the delimiter that makes the best header."""
    start = text[:50_000].lower()
    delimiter = max(",;\t", key=lambda each: _known_in_a_line(start, each))
    lines = io.StringIO(f"{text}\n{_LAST}", newline="")
    records: dict[int, list[str]] = {}
    for number, cells in enumerate(
        csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 1
    ):
        if "".join(cells).strip(" \t\r\n\xa0"):
            records[number] = cells
        if len(records) > MOST_ROWS + 2:
            raise GameError("A deck file can have at most {most} rows.", most=MOST_ROWS)
    number, last = records.popitem()
    if last != [_LAST]:
        raise DeckError([Remark(_open_quote(), number)])
    return records


def _known_in_a_line(text: str, delimiter: str) -> int:
    lines = (line.replace('"', "").split(delimiter) for line in text.splitlines())
    return max((sum(_heading(cell) in COLUMNS for cell in cells) for cells in lines), default=0)


def _heading(cell: str) -> str:
    return cell.strip().lower()


def _header_at(records: dict[int, list[str]]) -> int:
    for number in records:
        if len({*map(_heading, records[number])} & {*COLUMNS}) > 1:
            return number
    raise GameError(
        "This file has no header. A deck file needs a row with the headings {names}.",
        names=", ".join(_NEEDED),
    )


def _checked_header(
    written: list[str], row: int, notes: list[Remark], faults: list[Remark]
) -> list[str]:
    """A misspelt heading is a fault, but is put right so that its cells are checked too."""
    if len([*filter(None, written)]) > MOST_COLUMNS:
        raise GameError("A deck file can have at most {most} columns.", most=MOST_COLUMNS)
    header, stops = list(written), []
    for name in COLUMNS:
        if header.count(name) > 1:
            stops.append(Remark(GameError("This column is there twice. Rename one."), row, name))
        elif name not in header and (wrong := nearest(name, _added(header), 0.8)):
            message = GameError(
                "{wrong}: did you mean {right}?", wrong=ticked(wrong), right=ticked(name)
            )
            if name in _EVERYDAY:
                notes.append(Remark(message, row, name))
            else:
                faults.append(Remark(message, row, name))
                header[header.index(wrong)] = name
        elif name not in header and name in _NEEDED:
            stops.append(Remark(GameError("This column is missing. Add it."), row, name))
    if stops:
        raise DeckError(faults + stops)
    if names := ", ".join(map(ticked, _added(header))):
        notes.append(Remark(GameError("These columns aren't read: {names}.", names=names), row))
    return header


def _added(header: list[str]) -> list[str]:
    return [name for name in header if name and name not in COLUMNS]


def _misplaced(header: list[str], cells: list[str], row: int) -> list[Remark]:
    """Text that would be lost."""
    if any(map(_A_ROW.search, (cell[:2000] for cell in cells))):
        return [Remark(_open_quote(), row)]
    for n, cell in enumerate(cells):
        is_numbering = n == 0 and cell.strip().isdecimal()  # as data tools add
        if cell.strip() and not is_numbering and not (n < len(header) and header[n]):
            message = GameError(
                "{text} is under no heading. Put quotation marks around a cell that holds a "
                "comma or a semicolon.",
                text=ticked(cell),
            )
            return [Remark(message, row, str(n + 1))]
    return []


def _unread_effect(header: list[str], cells: list[str], row: int) -> list[Remark]:
    """A missing quotation mark pushes a card's second effect into the next column."""
    n = header.index("effect") + 1
    if n < min(len(header), len(cells)) and _added([header[n]]) and DEVOTEE.starts(cells[n]):
        message = GameError(
            "{text} looks like an effect, but is in a column that isn't read.",
            text=ticked(cells[n]),
        )
        return [Remark(message, row, str(n + 1))]
    return []


def _open_quote() -> GameError:
    return GameError("A quotation mark opens here and takes in the next rows. Close or remove it.")


def _unescaped(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
