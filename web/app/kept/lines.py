"""How a game from elsewhere stands to the lines of it that are on this device."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import IntEnum
from typing import NamedTuple

from app.kept.shelf import SAVE, Shelf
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


def place(shelf: Shelf, game: saves.Save | Line) -> tuple[Standing, str]:
    """The standing, and the slot of that line: a free one where the newcomer fits none."""
    found = [
        (compare(game.moves, ours.moves), slot)
        for slot, ours in of(shelf, game.id)
        if (ours.seed, ours.setup) == (game.seed, game.setup)
    ]
    standing, slot = min(found, default=(Standing.NEW, ""))
    return standing, slot if standing < Standing.DIVERGED else free_slot(shelf, game.id)


def of(shelf: Shelf, game_id: str) -> Iterator[tuple[str, saves.Save]]:
    """Each line of this game, with its slot. One that can't be read is never overwritten."""
    for slot in shelf.namesakes(SAVE, slot_name(game_id)):
        with suppress(GameError):
            save = saves.completed(saves.read(shelf.read(SAVE + slot)), GAMES)
            if save.id == game_id:
                yield slot, save


def free_slot(shelf: Shelf, game_id: str) -> str:
    slot = shelf.free_name(SAVE, slot_name(game_id))
    if shelf.is_on_show(slot):
        shelf.put_away_finished()
    return slot


def slot_name(game_id: str) -> str:
    return re.sub(r"[^0-9A-Za-z]", "", game_id)[:40] or "game"


def compare(theirs: Sequence[int], ours: Sequence[int]) -> Standing:
    if any(a != b for a, b in zip(theirs, ours, strict=False)):
        return Standing.DIVERGED
    if len(theirs) == len(ours):
        return Standing.SAME
    return Standing.AHEAD if len(theirs) > len(ours) else Standing.BEHIND
