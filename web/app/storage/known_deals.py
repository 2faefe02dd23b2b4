"""Deals that this device has seen with no result: deleted, watched, or still being played."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from app.storage import notes, records
from app.storage.store import OF_A_GAME, SAVE, SETTINGS, Storage, json_object
from inkytable import GameError
from inkytable.core import saves
from inkytable.core.game import Game

_KEY = SETTINGS + "deals"
_LATEST = 50  # are remembered


def deleting(storage: Storage, slot: str) -> dict[str, str | None]:
    """The changes to the storage that delete this game."""
    changes: dict[str, str | None] = {folder + slot: None for folder in OF_A_GAME}
    with suppress(GameError):
        changes[_KEY] = _with(storage.read(_KEY), _trace(storage, slot))
    return changes


def watch(storage: Storage, slot: str) -> None:
    trace = _trace(storage, slot)
    storage.update(_KEY, lambda text: _with(text, trace))


def marks_for(storage: Storage, game: Game[Any]) -> Iterator[str]:
    """A game that only went on from such a position, as from a backup, isn't retried."""
    traces = _traces(storage.read(_KEY))
    for label in storage.labels():
        if label.get("game", game.rules.name) == game.rules.name:
            with suppress(GameError):
                traces.append(_trace(storage, label["id"]))
    for each in traces:
        match each:
            case [game.rules.name, game.seed, int(count), moves, marks]:
                yield from notes.marks_in(marks)
                if moves != records.id_of("", game.moves[:count]):
                    yield notes.RETRIED


def _trace(storage: Storage, slot: str) -> list[object]:
    save, marks = saves.read(storage.read(SAVE + slot)), [*notes.marks(storage, slot)]
    return [save.game, save.seed, len(save.moves), records.id_of("", save.moves), marks]


def _with(text: str | None, trace: list[object]) -> str:
    others = [each for each in _traces(text) if each != trace]
    return json.dumps({"games": [*others, trace][-_LATEST:]})


def _traces(text: str | None) -> list[object]:
    games = json_object(text).get("games")
    return games if isinstance(games, list) else []
