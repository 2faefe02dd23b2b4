"""Cosmoctopus's decks on this device, read and checked."""

import json
import os
from functools import lru_cache

from app.i18n import _, explain
from app.kept import decks
from app.kept.decks import Kept
from app.kept.shelf import Shelf
from app.screen import File
from inkytable import GameError
from inkytable.cosmoctopus.decks import constellations, deck
from inkytable.cosmoctopus.decks.deck import Deck
from inkytable.cosmoctopus.decks.faults import Remark

GAME = "cosmoctopus"
GONE = "cosmoctopus/box/gone.html"  # in place of a screen whose deck another tab has deleted

read = lru_cache(maxsize=4)(deck.read)


def find(shelf: Shelf, key: str) -> Kept | None:
    return decks.of(shelf, GAME).get(key)


def load(shelf: Shelf, key: str) -> tuple[str, Deck]:
    if not (kept := find(shelf, key)):
        raise GameError("That deck is no longer on this device.")
    return kept.name, read(kept.text)


def keep(shelf: Shelf, key: str, name: str, made: Deck) -> None:
    decks.keep(shelf, GAME, key, Kept(name, made.text()))


def give_tentacles(shelf: Shelf, key: str) -> None:
    name, made = load(shelf, key)
    keep(shelf, key, name, deck.of_rows(map(constellations.with_tentacle, made.rows)))


def changes(shelf: Shelf, key: str, made: Deck | None) -> dict[str, str | None]:
    """For a `Deletion` that leaves this in place of the deck."""
    entry = f"{decks.KIND}/{key}"
    return {entry: json.dumps(shelf.read_json(entry) | {"text": made.text()}) if made else None}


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
