"""What is kept on this device: games, settings and things that players made. See docs/saves.md.

A game lies in a slot, which is named for its id. Two lines of one game need two slots.
"""

import json
import time
from collections.abc import Callable
from itertools import count
from typing import Any

from app.host import Store
from inkytable import GameError
from inkytable.core import saves, shallow
from inkytable.core.errors import NewerError, SaveError
from inkytable.core.game import Game
from inkytable.core.protocol import Json, T
from inkytable.registry import GAMES

_PREFIX = "inky-table/"
SAVE = "save/"
LABEL = "label/"  # what the home screen shows of a save without opening it
NOTE = "note/"  # see notes.py
DAMAGED = "damaged/"
SETTINGS = "settings/"
RECORDS = "records/"


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._unkept: dict[str, str] = {}  # what storage refused lasts for this visit
        self._beneath: dict[str, str | None] = {}  # what storage held when it first refused
        self.moved: dict[str, str] = {}  # the new slot of each game that had to give way

    def read(self, key: str) -> str | None:
        return self._unkept.get(key) or self.stored(key)

    def stored(self, key: str) -> str | None:
        """What other tabs see."""
        return self._store.get(_PREFIX + key)

    def read_json(self, key: str) -> Json:
        return json_object(self.read(key))

    def write(self, key: str, text: str) -> bool:
        """Say whether it will outlast this visit."""
        is_first = self._unkept.pop(key, None) is None
        if not (kept := self._store.set(_PREFIX + key, text)):
            if is_first:
                self._beneath[key] = self.stored(key)
            self._unkept[key] = text
        return kept

    def erase(self, key: str) -> None:
        self._unkept.pop(key, None)
        self._store.remove(_PREFIX + key)

    def names(self, folder: str = "") -> list[str]:
        """What follows `folder` in each key that starts with it."""
        ours = (key.removeprefix(_PREFIX) for key in self._store.names() if key.startswith(_PREFIX))
        keys = {*ours, *self._unkept}
        return sorted(key.removeprefix(folder) for key in keys if key.startswith(folder))

    def namesakes(self, folder: str, name: str) -> list[str]:
        """This name and its numbered twins, where they are in use."""
        return [each for each in self.names(folder) if name in (each, each.rpartition("-")[0])]

    def free_name(self, folder: str, name: str) -> str:
        taken = self.namesakes(folder, name)
        twins = (f"{name}-{number}" for number in count(2))
        return name if name not in taken else next(each for each in twins if each not in taken)

    @property
    def has_unsaved_game(self) -> bool:
        return any(key.startswith(SAVE) for key in self._unkept)

    def labels(self) -> list[Json]:
        """One for each save, the latest first. A save that lost its label still gets one."""
        labels = [{**self.read_json(LABEL + each), "id": each} for each in self.names(SAVE)]
        return sorted(labels, key=lambda label: str(label.get("saved", "")), reverse=True)

    def load(self, slot: str) -> Game[Any]:
        return self.open(slot, lambda save: Game.open(save, GAMES))

    def open(self, slot: str, opener: Callable[[saves.Save], T]) -> T:
        """A save that is damaged is set aside. One from a newer version waits for an update."""
        save = self.read(SAVE + slot)
        if save is None:
            raise GameError("That game is no longer on this device.")
        try:
            return opener(saves.read(save))
        except NewerError:
            raise
        except GameError as error:
            # Without room for a copy, it stays where it is.
            if self._store.set(_PREFIX + DAMAGED + self.free_name(DAMAGED, slot), save):
                self.remove(slot)
            raise SaveError(
                "This save is damaged. It is kept as it is, and you can export it."
            ) from error

    def put(self, slot: str, save: str, label: Json) -> bool:
        kept = self.write(SAVE + slot, save)
        self.write(LABEL + slot, json.dumps({**label, "saved": time.time()}))
        return kept

    def remove(self, slot: str) -> None:
        for folder in (SAVE, LABEL, NOTE):
            self.erase(folder + slot)

    def give_way(self) -> None:
        """Move each game that couldn't be saved out of a slot that another tab has written to."""
        for key in [key for key in self._unkept if key.startswith(SAVE)]:
            if self.stored(key) in (None, self._beneath[key]):
                continue
            slot = key.removeprefix(SAVE)
            other = self.moved[slot] = self.free_name(SAVE, slot.partition("-")[0])
            for folder in (SAVE, LABEL, NOTE):
                if text := self.read(folder + slot):
                    self._unkept.pop(folder + slot, None)
                    self.write(folder + other, text)

    def try_again(self) -> None:
        """Write what storage refused. No table may be open: it would take that for another tab."""
        for key, text in list(self._unkept.items()):
            if self.stored(key) == self._beneath[key]:
                self.write(key, text)

    def settings(self, game: str) -> Json:
        return self.read_json(SETTINGS + game)

    def remember(self, game: str, changes: Json) -> None:
        self.write(SETTINGS + game, json.dumps(self.settings(game) | changes))

    def made(self, kind: str) -> dict[str, Json]:
        """The things of one kind that players made here, such as realms, by id."""
        return {each: self.read_json(f"{kind}/{each}") for each in self.names(f"{kind}/")}

    def keep(self, kind: str, thing_id: str, thing: Json) -> None:
        if not self._store.set(f"{_PREFIX}{kind}/{thing_id}", json.dumps(thing)):
            raise GameError("This browser won't let it be saved: storage is full or blocked.")

    def discard(self, kind: str, thing_id: str) -> None:
        self.erase(f"{kind}/{thing_id}")


def json_object(text: str | None) -> Json:
    """The object in this text, or an empty one if there is none."""
    try:
        value = shallow.loads(text or "{}")
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}
