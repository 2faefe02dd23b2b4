"""The games and settings kept on this device. See docs/saves.md."""

import json
import time

from app.host import Store
from inkytable.core.protocol import Json

_SAVE = "inky-table/save/"
_LABEL = "inky-table/label/"  # what the home screen shows of a save without opening it
_SETTINGS = "inky-table/settings"


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store

    def labels(self) -> list[Json]:
        """One for each save, the latest first. A save that lost its label still gets one."""
        ids = [key.removeprefix(_SAVE) for key in self._store.names() if key.startswith(_SAVE)]
        labels = [{**read_json(self._store, _LABEL + each), "id": each} for each in ids]
        return sorted(labels, key=lambda label: str(label.get("saved", "")), reverse=True)

    def get(self, game_id: str) -> str | None:
        return self._store.get(_SAVE + game_id)

    def put(self, game_id: str, save: str, label: Json) -> bool:
        if not self._store.set(_SAVE + game_id, save):
            return False
        self._store.set(_LABEL + game_id, json.dumps({**label, "saved": time.time()}))
        return True

    def remove(self, game_id: str) -> None:
        self._store.remove(_SAVE + game_id)
        self._store.remove(_LABEL + game_id)

    def settings(self) -> Json:
        return read_json(self._store, _SETTINGS)

    def remember(self, settings: Json) -> None:
        self._store.set(_SETTINGS, json.dumps(settings))


def read_json(store: Store, key: str) -> Json:
    """An object kept under this key, or an empty one if it is missing or unreadable."""
    try:
        value = json.loads(store.get(key) or "{}")
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}
