"""A deck file's bytes as text."""

import codecs
import json
import re
from contextlib import suppress

from inkytable.core.errors import GameError
from inkytable.cosmoctopus.decks.faults import DeckError, Remark

MOST_BYTES = 500_000
CODE_PAGES = {"cp1252": "Western", "cp1250": "Central European", "cp1251": "Cyrillic"}

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls
_ACCENTED_CELL = re.compile(rb'[^,;"\x00-\x1f]{0,60}[\x80-\xff][^,;"\x00-\x1f]{0,60}')
_MOST_EXAMPLES = 4


class EncodingError(DeckError):
    """A file that isn't Unicode. Only the person who typed its names can tell its code page."""

    def __init__(self, readings: dict[str, list[str]]) -> None:
        message = GameError("This file isn't UTF-8 or UTF-16, so its accented letters are unclear.")
        super().__init__([Remark(message)])
        self.readings = readings  # some of its accented names, in each code page that it could be


def decode(data: bytes, encoding: str | None = None) -> str:
    if data.startswith(_WORKBOOKS):
        raise GameError(
            "This is a workbook, such as .xlsx. Open it, choose Save As or Download, "
            "pick “CSV UTF-8”, and use that file."
        )
    if len(data) > MOST_BYTES:
        raise too_large()
    try:
        return data.decode(encoding or json.detect_encoding(data))
    except UnicodeError as error:
        if encoding:
            raise GameError("This file can't be read as {encoding}.", encoding=encoding) from error
        if b"\0" in data or data.startswith(codecs.BOM_UTF8) or not (found := _readings(data)):
            raise GameError(
                "This file is damaged, or isn't text. Save it as “CSV UTF-8”."
            ) from error
        raise EncodingError(found) from error


def too_large() -> GameError:
    return GameError("A deck file can have at most {most:,} bytes.", most=MOST_BYTES)


def _readings(data: bytes) -> dict[str, list[str]]:
    cells = list(dict.fromkeys(cell.strip() for cell in _ACCENTED_CELL.findall(data)))
    readings = {}
    for page in CODE_PAGES:
        with suppress(UnicodeDecodeError):  # it has no letter for one of the bytes
            readings[page] = [cell.decode(page) for cell in cells]
    # Code pages share many letters, so the names that tell them apart go first.
    order = sorted(range(len(cells)), key=lambda n: -len({each[n] for each in readings.values()}))
    return {page: [each[n] for n in order[:_MOST_EXAMPLES]] for page, each in readings.items()}
