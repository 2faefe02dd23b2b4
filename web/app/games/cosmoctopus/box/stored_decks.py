"""Cosmoctopus's decks on this device, read and checked."""

import json
import os
from functools import lru_cache

from app.base.i18n import _, explain
from app.base.screen import File
from app.storage import decks
from app.storage.decks import Kept
from app.storage.store import Storage
from inkytable import GameError
from inkytable.cosmoctopus.decks import constellations, deck
from inkytable.cosmoctopus.decks.deck import Deck
from inkytable.cosmoctopus.decks.faults import Remark

GAME = "cosmoctopus"
GONE = "games/cosmoctopus/box/gone.html"  # in place of a screen whose deck another tab has deleted

read = lru_cache(maxsize=4)(deck.read)


def find(storage: Storage, key: str) -> Kept | None:
    return decks.of(storage, GAME).get(key)


def load(storage: Storage, key: str) -> tuple[str, Deck]:
    if not (kept := find(storage, key)):
        raise GameError("That deck is no longer on this device.")
    return kept.name, read(kept.text)


def keep(storage: Storage, key: str, name: str, made: Deck) -> None:
    decks.keep(storage, GAME, key, Kept(name, made.text()))


def give_tentacles(storage: Storage, key: str) -> None:
    name, made = load(storage, key)
    keep(storage, key, name, deck.of_rows(map(constellations.with_tentacle, made.rows)))


def changes(storage: Storage, key: str, made: Deck | None) -> dict[str, str | None]:
    """For a `Deletion` that leaves this in place of the deck."""
    entry = f"{decks.KIND}/{key}"
    return {entry: json.dumps(storage.read_json(entry) | {"text": made.text()}) if made else None}


def new_key() -> str:
    return os.urandom(4).hex()


def as_file(name: str, made: Deck) -> File:
    return File.csv(name, made.text())


def told(remark: Remark) -> str:
    text = explain(remark.message)
    if remark.column:
        return _("Row {row}, column {column}: {text}").format(
            row=remark.row, column=remark.column, text=text
        )
    return _("Row {row}: {text}").format(row=remark.row, text=text) if remark.row else text
