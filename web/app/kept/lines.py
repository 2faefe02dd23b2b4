"""How a game from elsewhere stands to the lines of it that are on this device."""

import re
from collections.abc import Sequence
from enum import IntEnum
from typing import Any

from app.kept.shelf import SAVE, Shelf
from inkytable import GameError
from inkytable.core import saves
from inkytable.core.game import Game
from inkytable.registry import GAMES


class Standing(IntEnum):
    """Of the newcomer. Where there are several lines here, the lowest counts."""

    SAME = 0
    BEHIND = 1
    AHEAD = 2
    DIVERGED = 3
    NEW = 4


def place(shelf: Shelf, game: Game[Any] | saves.Save) -> tuple[Standing, str]:
    """The standing, and the slot of that line: a free one where the newcomer fits none."""
    found = [(Standing.NEW, "")]
    if isinstance(game, saves.Save):
        game = saves.completed(game, GAMES)
    for slot in shelf.namesakes(SAVE, _slot_name(game.id)):
        try:
            ours = saves.completed(saves.read(shelf.read(SAVE + slot)), GAMES)
        except GameError:
            continue  # and so is never overwritten
        same_deal = (ours.id, ours.seed, ours.setup) == (game.id, game.seed, game.setup)
        found.append((_compare(game.moves, ours.moves) if same_deal else Standing.NEW, slot))
    standing, slot = min(found)
    return standing, slot if standing < Standing.DIVERGED else free_slot(shelf, game.id)


def free_slot(shelf: Shelf, game_id: str) -> str:
    return shelf.free_name(SAVE, _slot_name(game_id))


def _slot_name(game_id: str) -> str:
    return re.sub(r"[^0-9A-Za-z]", "", game_id)[:40] or "game"


def _compare(theirs: Sequence[int], ours: Sequence[int]) -> Standing:
    if any(a != b for a, b in zip(theirs, ours, strict=False)):
        return Standing.DIVERGED
    if len(theirs) == len(ours):
        return Standing.SAME
    return Standing.AHEAD if len(theirs) > len(ours) else Standing.BEHIND
