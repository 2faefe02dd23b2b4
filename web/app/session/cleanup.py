"""Clearing away the saves of finished games, once their results are stored."""

from collections.abc import Iterator
from contextlib import suppress

from app.session import game_over
from app.session.mode import mode_of
from app.session.session import Session
from app.storage import notes, records, seats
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
        seats.keep(storage, slot, note)
        with suppress(GameError):
            save = saves.read(storage.read(SAVE + slot))
            if len(save.moves) != label.get("moves", len(save.moves)):
                continue
            if save.game not in GAMES:
                if save.game.partition("/")[0] in GAMES:
                    storage.remove(slot)  # such as the companion, which has no result to store
                continue
            if save.game not in stored:
                records.summarise(storage, save.game)  # older records take decks from the saves
                stored[save.game] = records.stored_ids(storage, save.game)
            is_stored = records.id_of(save.id, save.moves) in stored[save.game]
            if is_stored and mode_of(storage, slot).seat is None:
                storage.remove(slot)
            else:
                unrecorded.append(label)
    storage.try_again()
    for label in reversed(unrecorded):
        yield
        _record(storage, label["id"], label.get("saved"))


def _record(storage: Storage, slot: str, saved: object) -> None:
    """A friend's game has no result to store, and stays until it is opened."""
    with suppress(GameError):
        game = Game.open(saves.read(storage.read(SAVE + slot)), GAMES)
        session = Session(game, mode_of(storage, slot))
        when = saved if isinstance(saved, float) else None
        if session.is_over and session.mode.players(session) and game_over.settle(session, when):
            storage.remove(slot)
