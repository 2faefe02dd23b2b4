"""What is kept on this device: games, settings and things that players made. See docs/saves.md."""

import json
import time
from typing import Any

from app.host import Store
from inkytable import GameError, load
from inkytable.core.game import Game
from inkytable.core.protocol import Json

_PREFIX = "inky-table/"
_SAVE = _PREFIX + "save/"
_LABEL = _PREFIX + "label/"  # what the home screen shows of a save without opening it
_SETTINGS = _PREFIX + "settings/"


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._unkept: dict[str, Json] = {}  # settings that storage refused, for this visit

    def labels(self) -> list[Json]:
        """One for each save, the latest first. A save that lost its label still gets one."""
        labels = [
            {**read_json(self._store, _LABEL + each), "id": each} for each in self._ids(_SAVE)
        ]
        return sorted(labels, key=lambda label: str(label.get("saved", "")), reverse=True)

    def get(self, game_id: str) -> str | None:
        return self._store.get(_SAVE + game_id)

    def load(self, game_id: str) -> Game[Any]:
        save = self.get(game_id)
        if save is None:
            raise GameError("That game is no longer on this device.")
        return load(save)

    def put(self, game_id: str, save: str, label: Json) -> bool:
        if not self._store.set(_SAVE + game_id, save):
            return False
        self._store.set(_LABEL + game_id, json.dumps({**label, "saved": time.time()}))
        return True

    def remove(self, game_id: str) -> None:
        self._store.remove(_SAVE + game_id)
        self._store.remove(_LABEL + game_id)

    def settings(self, game: str) -> Json:
        return self._unkept.get(game) or read_json(self._store, _SETTINGS + game)

    def remember(self, game: str, changes: Json) -> None:
        text = json.dumps(self.settings(game) | changes)
        self._unkept[game] = {} if self._store.set(_SETTINGS + game, text) else json.loads(text)

    def made(self, kind: str) -> dict[str, Json]:
        """The things of one kind that players made here, such as realms, by id."""
        prefix = f"{_PREFIX}{kind}/"
        return {each: read_json(self._store, prefix + each) for each in sorted(self._ids(prefix))}

    def keep(self, kind: str, thing_id: str, thing: Json) -> None:
        if not self._store.set(f"{_PREFIX}{kind}/{thing_id}", json.dumps(thing)):
            raise GameError("This browser won't let it be saved: storage is full or blocked.")

    def discard(self, kind: str, thing_id: str) -> None:
        self._store.remove(f"{_PREFIX}{kind}/{thing_id}")

    def _ids(self, prefix: str) -> list[str]:
        return [key.removeprefix(prefix) for key in self._store.names() if key.startswith(prefix)]


def read_json(store: Store, key: str) -> Json:
    """An object kept under this key, or an empty one if it is missing or unreadable."""
    try:
        value = json.loads(store.get(key) or "{}")
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}
