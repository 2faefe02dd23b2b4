"""What is kept on this device: games, settings and things that players made.

docs/dev/formats.md lists the keys.
A game lies in a slot, which is named for its id. Two branches of one game need two slots.
"""

import json
import time
from collections.abc import Callable
from itertools import count
from typing import Any

from app.base.browser import WebStorage
from app.storage.writes import PREFIX, Change, Writes
from inkytable import GameError
from inkytable.core import safe_json, saves
from inkytable.core.errors import NewerError, SaveError
from inkytable.core.game import Game
from inkytable.core.protocol import Json, T
from inkytable.registry import GAMES

SAVE = "save/"
LABEL = "label/"  # what the home screen shows of a save without opening it
NOTE = "note/"  # see notes.py
SEAT = "seat/"  # see seats.py
DAMAGED = "damaged/"
SETTINGS = "settings/"
RECORDS = "records/"
PROGRESS = "progress/"
RACE = "race/"
SUMMARY = "summary/"  # see records.py
OF_A_GAME = (NOTE, SAVE, LABEL)  # in the order of writing

_ON_SHOW = PREFIX + "finished"  # in the tab's storage


class Storage:
    def __init__(self, device: WebStorage, tab: WebStorage) -> None:
        self._writes, self._tab = Writes(device), tab
        # A finished game leaves the device at once, and only this tab has it for its end screen.
        self._on_show: dict[str, str] = json_object(tab.get(_ON_SHOW))
        self._twins: dict[str, set[str]] | None = None  # all keys, by `_stem`
        self._notes_of_unsaved: dict[str, str] = {}  # in case another tab deletes the game
        self.erased_elsewhere: set[str] = set()  # slots, while this tab had moves to save
        self.moved: dict[str, str] = {}  # the new key of each entry that had to give way

    def read(self, key: str) -> str | None:
        return self._on_show.get(key) or self._writes.read(key)

    def stored(self, key: str) -> str | None:
        """What other tabs see, and the next visit."""
        return self._writes.stored(key)

    def read_json(self, key: str) -> Json:
        return json_object(self.read(key))

    def write(self, key: str, text: str, after: str = "") -> bool:
        """Say whether it is stored. If not, it lasts for this visit, and the page warns of it."""
        if key in self._on_show:
            return self._show(self._on_show | {key: text})
        self._list(key)
        return self._writes.write(key, text, after or _prerequisite(key))

    def update(self, key: str, change: Change, after: str = "") -> bool:
        """As `write`, but if it has to wait, it is made anew on top of other tabs' changes."""
        if key in self._on_show:
            return self.write(key, change(self._on_show[key]))
        self._list(key)
        return self._writes.update(key, change, after)

    def write_if_missing(self, key: str, text: str) -> None:
        self.update(key, lambda found: found or text)

    def erase(self, key: str) -> None:
        self._writes.erase(key)
        self._index().get(_stem(key), set()).discard(key)

    @property
    def refused(self) -> list[str]:
        return self._writes.refused

    def catch_up(self) -> None:
        """Take note of what other tabs did, and store what there is now room for."""
        self._twins = None
        self.try_again()

    def try_again(self) -> None:
        self.give_way()
        self._writes.try_again()

    def give_way(self) -> None:
        """Move a refused entry aside where another tab has written its own, so both are kept."""
        for key in self.refused:
            folder, name = key[: key.index("/") + 1], key.partition("/")[2]
            if key not in self.refused:
                continue  # it moved with its save
            if folder == SAVE and (note := self._notes_of_unsaved.get(name)):
                self.write_if_missing(NOTE + name, note)
            if folder == SAVE and self._writes.was_erased(key):
                self.erased_elsewhere.add(name)
            if not self._writes.is_contested(key):
                continue
            if folder in (NOTE, LABEL):
                self._writes.drop(key)
                continue
            self._twins = None
            other = self.free_name(folder, _stem(name))
            self.moved[key] = folder + other
            for each in OF_A_GAME if folder == SAVE else (folder,):
                if text := self.read(each + name):
                    self.write(each + other, text)
                if each != NOTE:
                    self._writes.drop(each + name)

    def names(self, folder: str = "") -> list[str]:
        """What follows `folder` in each key that starts with it."""
        keys = (key for twins in self._index().values() for key in twins)
        return sorted(key.removeprefix(folder) for key in keys if key.startswith(folder))

    def namesakes(self, folder: str, name: str) -> list[str]:
        """This name and its numbered twins, where they are in use."""
        return sorted(
            key.removeprefix(folder) for key in self._index().get(_stem(folder + name), ())
        )

    def free_name(self, folder: str, name: str) -> str:
        taken = self.namesakes(folder, name)
        twins = (f"{_stem(name)}-{number}" for number in count(2))
        return name if name not in taken else next(each for each in twins if each not in taken)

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
            if self.write(copy := DAMAGED + self.free_name(DAMAGED, slot), save):
                self.remove(slot)
            else:
                self.erase(copy)  # without room for a copy, it stays where it is
            raise SaveError(
                "This save is damaged. It is kept as it is, and you can export it."
            ) from error

    def put(self, slot: str, save: str, label: Json) -> None:
        if not self.write(SAVE + slot, save):
            self._notes_of_unsaved[slot] = self.read(NOTE + slot) or ""
        self.write(LABEL + slot, json.dumps({**label, "saved": time.time()}))

    def remove(self, slot: str) -> None:
        for folder in reversed(OF_A_GAME):
            self.erase(folder + slot)

    def is_on_show(self, slot: str) -> bool:
        return SAVE + slot in self._on_show

    def show_finished(self, slot: str, save: str, note: str) -> None:
        self._show({SAVE + slot: save, NOTE + slot: note, LABEL + slot: "{}"})

    def put_away_finished(self) -> None:
        if self._on_show:
            self._on_show = {}
            self._tab.remove(_ON_SHOW)

    def settings(self, game: str) -> Json:
        return self.read_json(SETTINGS + game)

    def remember(self, game: str, changes: Json) -> None:
        self.update(SETTINGS + game, lambda text: json.dumps(json_object(text) | changes))

    def made(self, kind: str) -> dict[str, Json]:
        """The things of one kind that players made here, such as realms, by id."""
        return {each: self.read_json(f"{kind}/{each}") for each in self.names(f"{kind}/")}

    def _show(self, entries: dict[str, str]) -> bool:
        self._on_show = entries
        self._tab.set(_ON_SHOW, json.dumps(entries))  # only for a reload: the result is stored
        return True

    def _index(self) -> dict[str, set[str]]:
        if self._twins is None:
            self._twins = {}
            for key in self._writes.listed():
                self._list(key)
        return self._twins

    def _list(self, key: str) -> None:
        if self._twins is not None:
            self._twins.setdefault(_stem(key), set()).add(key)


def game_id_of(slot: str) -> str:
    return _stem(slot)


def _stem(name: str) -> str:
    """Without the number that tells twins apart."""
    stem, _dash, number = name.rpartition("-")
    return stem if stem and number.isdecimal() and len(number) < 6 else name


def _prerequisite(key: str) -> str:
    """A save without its note could show a friend's hand, and a label must not outrun its save."""
    folder, _slash, slot = key.partition("/")
    first = {SAVE: NOTE, LABEL: SAVE}.get(f"{folder}/")
    return first + slot if first else ""


def json_object(text: str | None) -> Json:
    """The object in this text, or an empty one if there is none."""
    try:
        value = safe_json.loads(text or "{}")
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}
