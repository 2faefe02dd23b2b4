"""Cosmoctopus's decks on this device, read and checked."""

import json
import os
import re
from functools import lru_cache
from itertools import count

from app.games.cosmoctopus.box import remarks
from app.storage import decks
from app.storage.decks import Kept
from app.storage.store import Storage
from inkytable import GameError
from inkytable.cosmoctopus.decks import constellations, deck
from inkytable.cosmoctopus.decks.deck import Deck
from inkytable.cosmoctopus.decks.faults import DeckError

GAME = "cosmoctopus"
GONE = "games/cosmoctopus/box/gone.html"  # in place of a screen whose deck another tab has deleted

_MOST_STEM = decks.MOST_NAME - 4  # of a name, so that a number can follow it

read = lru_cache(maxsize=4)(deck.read)


def find(storage: Storage, key: str) -> Kept | None:
    return decks.of(storage, GAME).get(key)


def load(storage: Storage, key: str) -> tuple[str, Deck]:
    if not (kept := find(storage, key)):
        raise GameError("That deck is no longer on this device.")
    try:
        return kept.name, read(kept.text)
    except DeckError as error:
        fault = remarks.about_a_file(error.faults[0])
        raise GameError("This deck is damaged. {fault}", fault=fault) from error


def named_like(storage: Storage, file: str) -> list[str]:
    """The decks that a file of this name may have come from, the likeliest first.

    Downloading changes a name's punctuation, and a browser or a player may add to its end.
    """
    names = {key: _words(each.name) for key, each in decks.of(storage, GAME).items()}
    stems = _words(file), _words(file[:_MOST_STEM])
    alike = (
        key for key, name in names.items() if name and any(s[: len(name)] == name for s in stems)
    )
    return sorted(alike, key=lambda key: -len(names[key]))


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.casefold())


def keep(storage: Storage, key: str, name: str, made: Deck) -> None:
    decks.keep(storage, GAME, key, Kept(name, made.text()))


def add(storage: Storage, name: str, made: Deck) -> str:
    """Keep it under a name that no other deck has, and give its key."""
    taken = {each.name for each in decks.of(storage, GAME).values()}
    name = name[:_MOST_STEM]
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
