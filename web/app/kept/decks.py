"""The decks that players made or imported here, each kept as the text of its file."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from app.kept.shelf import SAVE, Shelf
from inkytable import GameError
from inkytable.core import saves
from inkytable.core.protocol import Rules

KIND = "deck"  # on the shelf
VERSION = 1
MOST_NAME = 60


class Kept(NamedTuple):
    name: str
    text: str


def of(shelf: Shelf, game: str) -> dict[str, Kept]:
    made = shelf.made(KIND).items()
    return {
        key: Kept(str(each.get("name", "")), str(each.get("text", "")))
        for key, each in made
        if each.get("game") == game
    }


def keep(shelf: Shelf, game: str, key: str, deck: Kept) -> bool:
    """Say whether it will outlast this visit."""
    kept = {"version": VERSION, "game": game, "name": deck.name[:MOST_NAME], "text": deck.text}
    return shelf.write(f"{KIND}/{key}", json.dumps(kept))


def at_hand(shelf: Shelf, rules: Rules[Any]) -> Iterator[Mapping[str, str]]:
    """For a link. Saves count too, so a game by link outlives the editing of its deck."""
    for slot in shelf.names(SAVE):
        with suppress(GameError):
            yield saves.read(shelf.read(SAVE + slot)).setup.deck
    for deck in of(shelf, rules.name).values():
        with suppress(GameError):
            yield rules.configure(rules.players[0], {"deck": deck.text}).deck
