"""What this device knows of a game that the game itself doesn't.

The seat of a game by link is also kept apart, by the game's id. It outlives the save, so that
deleting a game and opening its link again can't show another hand.
"""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from app.storage.store import NOTE, SEAT, Storage, game_id_of, json_object
from inkytable.core.protocol import Json, T
from inkytable.core.replay import Score

GUIDED, HINTED, RETRIED = MARKS = ("guided", "hinted", "retried")


class Note(NamedTuple):
    by_link: bool = False
    seat: int | None = None  # the one played here, in a game by link; None until it is claimed
    sent: int = -1  # how many moves the friends have been sent, or sent us
    unseen: bool = False  # a link brought turns that the player has yet to read
    is_unsure: bool = False  # the seat can still be changed, as its hand hasn't been shown
    may_gather: bool = False  # no other device is known to hold a seat
    given: tuple[int, ...] = ()  # for each seat, the count of moves when it was handed over, or -1
    source: str = ""  # the position or challenge that it began from
    finished_elsewhere: bool = False
    to_beat: Score | None = None
    daily: str = ""  # the date whose deal it is
    marks: tuple[str, ...] = ()  # the help that the player has had
    guide: tuple[int, ...] | None = None  # while guided: the count of moves at each step passed

    def is_unsent(self, moves: int) -> bool:
        return self.by_link and self.sent < moves

    def text(self) -> str:
        """Without defaults, so that showing a hand makes it shorter, and full storage takes it."""
        usual = self._field_defaults
        return json.dumps(
            {key: value for key, value in self._asdict().items() if value != usual[key]}
        )


class Notebook:
    """One game's note. Each change is made on top of what other tabs have written."""

    def __init__(self, storage: Storage, slot: str) -> None:
        self._storage, self._slot = storage, slot
        self.note = read(storage, slot)

    def reread(self) -> None:
        self.note = read(self._storage, self._slot)

    def change(self, **changes: Any) -> None:  # noqa: ANN401
        if self.note._replace(**changes) != self.note:
            change(self._storage, self._slot, **changes)
            self.reread()

    def mark(self, mark: str) -> None:
        add_marks(self._storage, self._slot, [mark])
        self.reread()


def read(storage: Storage, slot: str) -> Note:
    note = parse(storage.read(NOTE + slot))
    if (seat := kept_seat(storage, slot)) is None:
        return note
    return note._replace(by_link=True, seat=seat, is_unsure=False)


def parse(text: str | None) -> Note:
    kept = json_object(text)
    return Note(
        by_link=kept.get("by_link") is True,
        seat=_number_in(kept, "seat", None),
        sent=_number_in(kept, "sent", -1),
        unseen=kept.get("unseen") is True,
        is_unsure=kept.get("is_unsure") is True and kept.get("unseen") is True,
        may_gather=kept.get("may_gather") is True,
        given=_numbers_in(kept.get("given")) or (),
        source=str(kept.get("source", "")),
        finished_elsewhere=kept.get("finished_elsewhere") is True,
        to_beat=score_in(kept.get("to_beat")),
        daily=str(kept.get("daily", "")),
        marks=marks_in(kept.get("marks")),
        guide=_numbers_in(kept.get("guide")),
    )


def write(storage: Storage, slot: str, note: Note) -> None:
    keep_seat(storage, slot, note)
    storage.write(NOTE + slot, note.text())


def change(storage: Storage, slot: str, **changes: Any) -> None:  # noqa: ANN401
    storage.update(NOTE + slot, lambda text: parse(text)._replace(**changes).text())
    keep_seat(storage, slot, read(storage, slot))


def add_marks(storage: Storage, slot: str, marks: Iterable[str]) -> None:
    def marked(text: str | None) -> str:
        note = parse(text)
        return note._replace(marks=marks_in([*note.marks, *added])).text()

    if added := set(marks):
        storage.update(NOTE + slot, marked)


def kept_seat(storage: Storage, slot: str) -> int | None:
    return _number_in(storage.read_json(SEAT + game_id_of(slot)), "seat", None)


def keep_seat(storage: Storage, slot: str, note: Note) -> None:
    """The first seat that is sure stays."""
    if note.by_link and note.seat is not None and not note.is_unsure:
        key = SEAT + game_id_of(slot)
        storage.update(key, lambda text: json.dumps({"seat": note.seat} | json_object(text)))


def gather(storage: Storage, slot: str) -> None:
    """Play a game on this device alone, as no friend has had its link."""
    storage.erase(SEAT + game_id_of(slot))
    for each in storage.namesakes(NOTE, slot):
        write(storage, each, Note(marks=read(storage, each).marks))


def close(storage: Storage, slot: str, moves: int) -> None:
    """The game goes on under another id, so its links of up to so many moves are spent."""
    key = SEAT + game_id_of(slot)
    storage.update(key, lambda text: json.dumps(json_object(text) | {"closed_at": moves}))


def closed_at(storage: Storage, slot: str) -> int:
    return _number_in(storage.read_json(SEAT + game_id_of(slot)), "closed_at", -1)


def score_in(kept: object) -> Score | None:
    match kept:
        case [int(seat), bool(won), int(lead), rounds] if race := _numbers_in(rounds):
            return Score(seat, won, lead, race)
    return None


def marks_in(kept: object) -> tuple[str, ...]:
    return tuple(mark for mark in MARKS if isinstance(kept, list) and mark in kept)


def _number_in(kept: Json, key: str, otherwise: T) -> int | T:
    return value if type(value := kept.get(key)) is int else otherwise


def _numbers_in(kept: object) -> tuple[int, ...] | None:
    if isinstance(kept, list) and all(type(each) is int for each in kept):
        return tuple(kept)
    return None
