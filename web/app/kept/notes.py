"""What this device knows of a shared game that the game itself doesn't."""

import json
from typing import NamedTuple

from app.kept.shelf import NOTE, Shelf
from inkytable.core.trail import Score


class Note(NamedTuple):
    by_link: bool = False
    seat: int | None = None  # the one played here, in a game by link; None until it is claimed
    sent: int = -1  # how many moves the friends have been sent, or sent us
    unseen: bool = False  # a link brought turns that the player has yet to read
    is_unsure: bool = False  # the seat was guessed or claimed, and has made no move here yet
    may_gather: bool = False  # its link left open whether the people share one device
    source: str = ""  # the position or challenge that it began from
    finished_elsewhere: bool = False
    to_beat: Score | None = None


def read(shelf: Shelf, slot: str) -> Note:
    kept = shelf.read_json(NOTE + slot)
    seat, sent, to_beat = kept.get("seat"), kept.get("sent"), None
    match kept.get("to_beat"):
        case [int(sender), bool(won), int(lead), [_, *_] as race]:
            if all(type(points) is int for points in race):
                to_beat = Score(sender, won, lead, tuple(race))
    return Note(
        by_link=kept.get("by_link") is True,
        seat=seat if type(seat) is int else None,
        sent=sent if type(sent) is int else -1,
        unseen=kept.get("unseen") is True,
        is_unsure=kept.get("is_unsure") is True,
        may_gather=kept.get("may_gather") is True,
        source=str(kept.get("source", "")),
        finished_elsewhere=kept.get("finished_elsewhere") is True,
        to_beat=to_beat,
    )


def write(shelf: Shelf, slot: str, note: Note) -> None:
    shelf.write(NOTE + slot, json.dumps(note._asdict()))
