"""Games that were deleted before their end. Playing such a deal again is no first try."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress

from app.kept import notes, records
from app.kept.shelf import OF_A_GAME, SAVE, SETTINGS, Shelf
from inkytable import GameError
from inkytable.core import saves

_KEY = SETTINGS + "abandoned"
_LATEST = 50  # are remembered


def deleting(shelf: Shelf, slot: str) -> dict[str, str | None]:
    """The changes to the shelf that delete this game."""
    changes: dict[str, str | None] = {folder + slot: None for folder in OF_A_GAME}
    with suppress(GameError):
        save = saves.read(shelf.read(SAVE + slot))
        if (marks := notes.read(shelf, slot).marks) or save.moves:
            game = [save.game, save.seed, len(save.moves), records.id_of("", save.moves), marks]
            changes[_KEY] = json.dumps({"games": [*_games(shelf), game][-_LATEST:]})
    return changes


def marks_for(shelf: Shelf, game: str, seed: int, moves: Sequence[int]) -> Iterator[str]:
    """A game that only went on from where it was deleted, as from a backup, isn't retried."""
    for each in _games(shelf):
        match each:
            case [name, dealt, int(count), trace, marks] if (name, dealt) == (game, seed):
                yield from notes.marks_in(marks)
                if trace != records.id_of("", moves[:count]):
                    yield notes.RETRIED


def _games(shelf: Shelf) -> list[object]:
    games = shelf.read_json(_KEY).get("games")
    return games if isinstance(games, list) else []
