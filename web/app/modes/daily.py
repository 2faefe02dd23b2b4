"""The daily deal: one for each game and calendar date, the same on every device."""

import zlib
from datetime import date
from typing import Any

from app.session.manifest import CHRONICLES
from app.storage import notes, records
from app.storage.notes import RETRIED, Note
from app.storage.records import Entry
from app.storage.store import Storage
from inkytable.core.game import Game


def today() -> date:
    """By the device's clock and time zone. A game keeps the date on which it was dealt."""
    return date.today()


def seed(game: str, day: str) -> int:
    return zlib.crc32(f"{game} {day}".encode())


def deal(storage: Storage, game: str, day: date) -> Game[Any]:
    """A deal that was begun before, and then deleted, counts as retried."""
    dealt = CHRONICLES[game].daily(seed(game, str(day)))
    marks = (RETRIED,) if storage.settings(game).get("daily") == str(day) else ()
    storage.remember(game, {"daily": str(day)})
    notes.write(storage, dealt.id, Note(daily=str(day), marks=marks))
    return dealt


def in_progress(storage: Storage, game: str) -> dict[str, str]:
    """The slot of each unfinished daily deal, by date."""
    labels = (
        each for each in storage.labels() if each.get("game") == game and not each.get("over")
    )
    dated = {notes.read(storage, each["id"]).daily: each["id"] for each in labels}
    return {day: slot for day, slot in dated.items() if day}


def results(storage: Storage, game: str) -> dict[str, Entry]:
    """The first result for each date."""
    return {each.daily: each for each in reversed(records.read(storage, game)) if each.daily}


def streak(storage: Storage, game: str) -> int:
    return records.summary(storage, game).streak(today())
