"""The seat that this device plays in a game by link, which guards the other seats' hands.

It is kept by the game's id, and outlives the save. So neither deleting a game and opening its link
again, nor a backup or another kind of link, can show another hand.
"""

import json
from typing import NamedTuple

from app.storage import notes
from app.storage.store import NOTE, SEAT, Storage, game_id_of, json_object
from inkytable.core.protocol import Json

MODE = "by_link"


class Seated(NamedTuple):
    """The record of a game by link."""

    seat: int | None = None  # None until it is claimed
    sent: int = -1  # how many moves the friends have been sent, or sent us
    unseen: bool = False  # a link brought turns that the player has yet to read
    is_unsure: bool = False  # the seat can still be changed, as its hand hasn't been shown
    may_gather: bool = False  # no other device is known to hold a seat
    given: tuple[int, ...] = ()  # for each seat, the count of moves when it was handed over, or -1


def guarded_note(storage: Storage, slot: str) -> Json:
    """A game's note, but by link whenever this device has a seat in it."""
    note, seat = notes.read(storage, slot), kept(storage, slot)
    is_sure = {"is_unsure": None} if seat is not None or not note.get("unseen") else {}
    return note | is_sure | ({} if seat is None else {"mode": MODE, "seat": seat})


def kept(storage: Storage, slot: str) -> int | None:
    seat = storage.read_json(SEAT + game_id_of(slot)).get("seat")
    return seat if type(seat) is int else None


def keep(storage: Storage, slot: str, note: Json) -> None:
    """The first seat that is sure stays."""
    record = notes.record_in(note, Seated())
    if (
        note["mode"] == MODE
        and record.seat is not None
        and not (record.is_unsure and record.unseen)
    ):
        key, first = SEAT + game_id_of(slot), {"seat": record.seat}
        storage.update(key, lambda text: json.dumps(first | json_object(text)))


def is_unsent(note: Json, moves: int) -> bool:
    return note["mode"] == MODE and notes.record_in(note, Seated()).sent < moves


def gather(storage: Storage, slot: str) -> None:
    """Play a game on this device alone, as no friend has had its link."""
    storage.erase(SEAT + game_id_of(slot))
    for each in storage.namesakes(NOTE, slot):
        notes.write(storage, each, {"mode": "free", "marks": notes.marks(storage, each)})


def close(storage: Storage, slot: str, moves: int) -> None:
    """The game goes on under another id, so its links of up to so many moves are spent."""
    key = SEAT + game_id_of(slot)
    storage.update(key, lambda text: json.dumps(json_object(text) | {"closed_at": moves}))


def is_closed(storage: Storage, slot: str, moves: int) -> bool:
    closed_at = storage.read_json(SEAT + game_id_of(slot)).get("closed_at")
    return type(closed_at) is int and moves <= closed_at
