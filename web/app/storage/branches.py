"""How a game from elsewhere stands to the lines of it that are on this device."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import IntEnum
from typing import NamedTuple

from app.storage.store import SAVE, Storage
from inkytable import GameError
from inkytable.core import saves
from inkytable.core.protocol import Setup
from inkytable.registry import GAMES


class Standing(IntEnum):
    """Of the newcomer. Where there are several lines here, the lowest counts."""

    SAME = 0
    BEHIND = 1
    AHEAD = 2
    DIVERGED = 3
    NEW = 4


class Line(NamedTuple):
    id: str
    setup: Setup
    seed: int
    moves: Sequence[int]


def place(storage: Storage, game: saves.Save | Line) -> tuple[Standing, str]:
    """The standing, and the slot of that line: a free one where the newcomer fits none."""
    found = [
        (compare(game.moves, ours.moves), slot)
        for slot, ours in of(storage, game.id)
        if (ours.seed, ours.setup) == (game.seed, game.setup)
    ]
    standing, slot = min(found, default=(Standing.NEW, ""))
    return standing, slot if standing < Standing.DIVERGED else free_slot(storage, game.id)


def of(storage: Storage, game_id: str) -> Iterator[tuple[str, saves.Save]]:
    """Each line of this game, with its slot. One that can't be read is never overwritten."""
    for slot in storage.namesakes(SAVE, slot_name(game_id)):
        with suppress(GameError):
            save = saves.completed(saves.read(storage.read(SAVE + slot)), GAMES)
            if save.id == game_id:
                yield slot, save


def free_slot(storage: Storage, game_id: str) -> str:
    slot = storage.free_name(SAVE, slot_name(game_id))
    if storage.is_on_show(slot):
        storage.put_away_finished()
    return slot


def slot_name(game_id: str) -> str:
    return re.sub(r"[^0-9A-Za-z]", "", game_id)[:40] or "game"


def compare(theirs: Sequence[int], ours: Sequence[int]) -> Standing:
    if any(a != b for a, b in zip(theirs, ours, strict=False)):
        return Standing.DIVERGED
    if len(theirs) == len(ours):
        return Standing.SAME
    return Standing.AHEAD if len(theirs) > len(ours) else Standing.BEHIND
