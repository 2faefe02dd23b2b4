"""Clearing away the saves of finished games, once their results are stored."""

from collections.abc import Iterator
from contextlib import suppress

from app.storage import notes, records
from app.storage.store import SAVE, Storage
from inkytable import GameError
from inkytable.core import saves
from inkytable.core.game import Game
from inkytable.registry import GAMES


def steps(storage: Storage, spared: str = "") -> Iterator[None]:
    """A game at a time. Those that are recorded go first, as that makes room for the rest."""
    finished = [each for each in storage.labels() if each.get("over") and each["id"] != spared]
    stored: dict[str, set[str]] = {}
    unrecorded = []
    for label in finished:
        yield
        slot, note = label["id"], notes.read(storage, label["id"])
        with suppress(GameError):
            save = saves.read(storage.read(SAVE + slot))
            if len(save.moves) != label.get("moves", len(save.moves)) or note.finished_elsewhere:
                continue
            if save.game not in GAMES:
                if save.game.partition("/")[0] in GAMES:
                    storage.remove(slot)  # such as the companion, which has no result to store
                continue
            if save.game not in stored:
                records.summary(storage, save.game)  # older records take their decks from the saves
                stored[save.game] = records.stored_ids(storage, save.game)
            if records.id_of(save.id, save.moves) in stored[save.game] and not note.by_link:
                storage.remove(slot)
            else:
                unrecorded.append(label)
    storage.try_again()
    for label in reversed(unrecorded):
        yield
        _record(storage, label["id"], label.get("saved"))


def _record(storage: Storage, slot: str, saved: object) -> None:
    from app.session import game_over  # most visits start without it

    with suppress(GameError):
        game = Game.open(saves.read(storage.read(SAVE + slot)), GAMES)
        notes.keep_seat(storage, slot, notes.read(storage, slot))
        when = saved if isinstance(saved, float) else None
        if game.result is not None and game_over.settle(storage, slot, game, when):
            storage.remove(slot)
