"""How a game from elsewhere stands to its branches here: copies that may have gone other ways."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import IntEnum
from typing import Any, NamedTuple

from app.storage.store import SAVE, Storage
from inkytable import GameError
from inkytable.core import saves
from inkytable.core.game import Game
from inkytable.core.protocol import Setup
from inkytable.registry import GAMES


class Standing(IntEnum):
    """Of the newcomer. Where there are several branches here, the lowest counts."""

    SAME = 0
    BEHIND = 1
    AHEAD = 2
    DIVERGED = 3
    NEW = 4


class Branch(NamedTuple):
    id: str
    setup: Setup
    seed: int
    moves: Sequence[int]


def place(storage: Storage, game: saves.Save | Game[Any] | Branch) -> tuple[Standing, str]:
    """The standing, and the slot of that branch: a free one where the newcomer fits none."""
    found = [
        (_compare(game.moves, ours.moves), slot)
        for slot, ours in of(storage, game.id)
        if (ours.seed, ours.setup) == (game.seed, game.setup)
    ]
    standing, slot = min(found, default=(Standing.NEW, ""))
    return standing, slot if standing < Standing.DIVERGED else free_slot(storage, game.id)


def of(storage: Storage, game_id: str) -> Iterator[tuple[str, saves.Save]]:
    """Each branch of this game, with its slot. One that can't be read is never overwritten."""
    for slot in storage.namesakes(SAVE, game_id):
        with suppress(GameError):
            save = saves.completed(saves.read(storage.read(SAVE + slot)), GAMES)
            if save.id == game_id:
                yield slot, save


def free_slot(storage: Storage, game_id: str) -> str:
    slot = storage.free_name(SAVE, game_id)
    if storage.is_on_show(slot):
        storage.put_away_finished()
    return slot


def _compare(theirs: Sequence[int], ours: Sequence[int]) -> Standing:
    if any(a != b for a, b in zip(theirs, ours, strict=False)):
        return Standing.DIVERGED
    if len(theirs) == len(ours):
        return Standing.SAME
    return Standing.AHEAD if len(theirs) > len(ours) else Standing.BEHIND
