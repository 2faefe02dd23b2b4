"""Cosmoctopus's decks on this device, read and checked."""

import json
import os
from functools import lru_cache
from itertools import count

from app.base.i18n import _, explain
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


def add(storage: Storage, name: str, made: Deck) -> str:
    """Keep it under a name that no other deck has, and give its key."""
    taken = {each.name for each in decks.of(storage, GAME).values()}
    name = name[: decks.MOST_NAME - 4]
    names = (f"{name} {n}" if n > 1 else name for n in count(1))
    key = os.urandom(4).hex()
    keep(storage, key, next(each for each in names if each not in taken), made)
    return key


def give_tentacles(storage: Storage, key: str) -> Deck:
    name, made = load(storage, key)
    made = deck.of_rows(map(constellations.with_tentacle, made.rows))
    keep(storage, key, name, made)
    return made


def changes(storage: Storage, key: str, made: Deck | None) -> dict[str, str | None]:
    """For a `Deletion` that leaves this in place of the deck."""
    entry = f"{decks.KIND}/{key}"
    return {entry: json.dumps(storage.read_json(entry) | {"text": made.text()}) if made else None}


def told(remark: Remark) -> str:
    text = explain(remark.message)
    if remark.column:
        return _("Row {row}, column {column}: {text}").format(
            row=remark.row, column=remark.column, text=text
        )
    return _("Row {row}: {text}").format(row=remark.row, text=text) if remark.row else text
