"""What this device knows of a game that the game itself doesn't: its mode, and any help.

A note holds the `mode`'s name, that mode's own record, and `marks`.
"""

import json
from collections.abc import Iterable
from typing import NamedTuple, TypeVar, cast

from app.storage.store import NOTE, Storage, json_object
from inkytable.core import races
from inkytable.core.protocol import Json
from inkytable.core.replay import Score

R = TypeVar("R", bound=NamedTuple)

GUIDED, HINTED, RETRIED = MARKS = races.MARKS
# A note of release 0.1.0 names no mode. The first of these keys that is set tells it.
_TELLTALES = {"by_link": "by_link", "daily": "daily", "to_beat": "challenge", "source": "copy"}


def read(storage: Storage, slot: str) -> Json:
    return parse(storage.read(NOTE + slot))


def parse(text: str | None) -> Json:
    note = json_object(text)
    otherwise = "free" if note.get("guide") is None else "guide"
    return {"mode": next((m for key, m in _TELLTALES.items() if note.get(key)), otherwise)} | note


def write(storage: Storage, slot: str, note: Json) -> None:
    """A game of free play with no marks needs none."""
    text = _text(note)
    if text != _text(parse(None)) or storage.read(NOTE + slot):
        storage.write(NOTE + slot, text)


def change(storage: Storage, slot: str, changes: Json) -> None:
    """On top of what other tabs have written. `None` takes a key out."""
    storage.update(NOTE + slot, lambda text: _text(parse(text) | changes))


def record_in(note: Json, blank: R) -> R:
    """A mode's record. A field that is missing, or of the wrong type, has its default."""
    found = {key: tuple(value) if type(value) is list else value for key, value in note.items()}
    fields = blank._asdict().items()
    return blank._replace(
        **{key: found[key] for key, usual in fields if _is_like(found.get(key), usual)}
    )


def marks(storage: Storage, slot: str) -> tuple[str, ...]:
    return marks_in(read(storage, slot).get("marks"))


def add_marks(storage: Storage, slot: str, added: Iterable[str]) -> None:
    def marked(text: str | None) -> str:
        note = parse(text)
        return _text(note | {"marks": marks_in([*marks_in(note.get("marks")), *wanted])})

    if wanted := set(added):
        storage.update(NOTE + slot, marked)


def marks_in(kept: object) -> tuple[str, ...]:
    return tuple(mark for mark in MARKS if isinstance(kept, list) and mark in kept)


def score_in(kept: object) -> Score | None:
    match kept:
        case [int(seat), bool(won), int(lead), [*race]] if {*map(type, race)} == {int}:
            return Score(seat, won, lead, tuple(cast(list[int], race)))
    return None


def _is_like(value: object, usual: object) -> bool:
    return value is not None and (usual is None or type(value) is type(usual))


def _text(note: Json) -> str:
    return json.dumps({key: value for key, value in note.items() if value is not None})
