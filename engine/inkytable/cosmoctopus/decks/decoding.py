"""A deck file's bytes as text."""

import codecs
import re

from inkytable.core.errors import GameError
from inkytable.cosmoctopus.decks.faults import Remark
from inkytable.cosmoctopus.spelling import ticked

MOST_BYTES = 500_000

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls
# A file doesn't say which Windows code page it is in. The first alphabet that fits is taken.
_ALPHABETS = (
    ("cp1250", "áéíóöőúüű"),
    *(("cp1252", each) for each in ("äöüßé", "àâæçéèêëîïôœùûüÿ", "áéíñóúü¡¿", "àèéìòù")),
    *(("cp1252", each) for each in ("áàâãçéêíóôõú", "åäæéöø")),
    *(("cp1250", each) for each in ("ąćęłńóśźż", "áäčďéěíĺľňóôŕřšťúůýž", "čćđšž", "ăâîşţ")),
    ("cp1250", "áéíóöőúüűäß"),
    ("cp1251", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґ"),
)
_SIGNS = "‘’‚“”„–—…«»°·×©®™€\xa0"  # noqa: RUF001


def decode(data: bytes, notes: list[Remark]) -> str:
    if data.startswith(_WORKBOOKS):
        raise GameError(
            "This is a workbook, such as .xlsx. Open it, choose Save As or Download, "
            "pick “CSV UTF-8”, and use that file."
        )
    if len(data) > MOST_BYTES:
        raise too_large()
    try:
        return data.decode(_unicode(data))
    except UnicodeDecodeError as error:
        if b"\0" in data or data.startswith(codecs.BOM_UTF8):
            raise GameError(
                "This file is damaged, or isn't text. Save it as “CSV UTF-8”."
            ) from error
    page = next((page for page, letters in _ALPHABETS if _fits(data, page, letters)), "cp1252")
    text = data.decode(page, "replace")
    example = next(word for word in text.replace(",", " ").split() if not word.isascii())
    message = GameError(
        "The file was read as Windows-{page}. If {example} looks wrong, save it as “CSV UTF-8”.",
        page=page.removeprefix("cp"),
        example=ticked(example),
    )
    notes.append(Remark(message))
    return text


def too_large() -> GameError:
    return GameError("A deck file can have at most {most:,} bytes.", most=MOST_BYTES)


def _unicode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    even, odd = data[::2].count(0), data[1::2].count(0)
    return "utf-8" if 4 * (even + odd) <= len(data) else "utf-16-le" if odd > even else "utf-16-be"


def _fits(data: bytes, page: str, letters: str) -> bool:
    if page == "cp1251" and re.search(rb"[a-z][\xc0-\xff]", data):  # no word mixes alphabets
        return False
    found = set(data.decode(page, "replace").lower())
    return all(each.isascii() or each in letters + _SIGNS for each in found)
