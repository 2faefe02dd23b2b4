"""Cosmoctopus's decks on this device, read and checked."""

import os
from functools import lru_cache

from app.i18n import _, explain
from app.kept import decks
from app.kept.decks import Kept
from app.kept.shelf import Shelf
from app.screen import File
from inkytable import GameError
from inkytable.cosmoctopus.decks import deck
from inkytable.cosmoctopus.decks.deck import Deck
from inkytable.cosmoctopus.decks.faults import Remark

GAME = "cosmoctopus"

read = lru_cache(maxsize=4)(deck.read)


def load(shelf: Shelf, key: str) -> tuple[str, Deck]:
    if not (kept := decks.of(shelf, GAME).get(key)):
        raise GameError("That deck is no longer on this device.")
    return kept.name, read(kept.text)


def keep(shelf: Shelf, key: str, name: str, made: Deck) -> str:
    """Give a notice, if there is cause for one."""
    is_safe = decks.keep(shelf, GAME, key, Kept(name, made.text()))
    return "" if is_safe else _("This browser won't keep the deck. Download it before you leave.")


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
