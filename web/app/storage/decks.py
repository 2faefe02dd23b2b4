"""The decks that players made or imported here, each kept as the text of its file."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from app.storage.store import SAVE, Storage
from inkytable import GameError
from inkytable.core import saves
from inkytable.core.protocol import Rules

KIND = "deck"  # its folder in storage
VERSION = 1
MOST_NAME = 60


class Kept(NamedTuple):
    name: str
    text: str


def of(storage: Storage, game: str) -> dict[str, Kept]:
    made = storage.made(KIND).items()
    return {
        key: Kept(str(each.get("name", "")), str(each.get("text", "")))
        for key, each in made
        if each.get("game") == game
    }


def keep(storage: Storage, game: str, key: str, deck: Kept) -> bool:
    """Say whether it will outlast this visit."""
    kept = {"version": VERSION, "game": game, "name": deck.name[:MOST_NAME], "text": deck.text}
    return storage.write(f"{KIND}/{key}", json.dumps(kept))


def at_hand(storage: Storage, rules: Rules[Any]) -> Iterator[Mapping[str, str]]:
    """For a link. Saves count too, so a game by link outlives the editing of its deck."""
    for slot in storage.names(SAVE):
        with suppress(GameError):
            yield saves.read(storage.read(SAVE + slot)).setup.deck
    for deck in of(storage, rules.name).values():
        with suppress(GameError):
            yield rules.configure(rules.players[0], {"deck": deck.text}).deck
