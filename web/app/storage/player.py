"""Who plays on this device, as friends know them: a name, and an id for races."""

import os

from app.storage.store import Storage
from inkytable.core.races import MOST_NAME, RACER_BYTES

_KEY = "player"  # among the settings


def typed_name(storage: Storage) -> str:
    return str(storage.settings(_KEY).get("name", ""))[:MOST_NAME]


def name(storage: Storage) -> str:
    return " ".join(typed_name(storage).split())


def rename(storage: Storage, typed: str) -> None:
    storage.remember(_KEY, {"name": typed[:MOST_NAME]})


def racer(storage: Storage) -> str:
    """Empty until the player has a result in a race."""
    found = str(storage.settings(_KEY).get("racer", ""))
    return found if len(found) == 2 * RACER_BYTES and {*found} <= {*"0123456789abcdef"} else ""


def enrol(storage: Storage) -> str:
    if not racer(storage):
        storage.remember(_KEY, {"racer": os.urandom(RACER_BYTES).hex()})
    return racer(storage)
