"""What this device knows of a game that the game itself doesn't."""

import json
from typing import Any, NamedTuple

from app.kept.shelf import NOTE, Shelf
from inkytable.core.trail import Score

GUIDED, HINTED, RETRIED = MARKS = ("guided", "hinted", "retried")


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
    daily: str = ""  # the date whose deal it is
    marks: tuple[str, ...] = ()  # the help that the player has had
    guide: tuple[int, ...] | None = None  # while guided: the count of moves at each step passed


class Notebook:
    """One game's note, written whenever it changes."""

    def __init__(self, shelf: Shelf, slot: str) -> None:
        self._shelf, self._slot = shelf, slot
        self.note = read(shelf, slot)

    def change(self, **changes: Any) -> None:  # noqa: ANN401
        if (note := self.note._replace(**changes)) != self.note:
            self.note = note
            write(self._shelf, self._slot, note)

    def mark(self, mark: str) -> None:
        self.change(marks=marks_in([*self.note.marks, mark]))


def read(shelf: Shelf, slot: str) -> Note:
    kept = shelf.read_json(NOTE + slot)
    seat, sent = kept.get("seat"), kept.get("sent")
    return Note(
        by_link=kept.get("by_link") is True,
        seat=seat if type(seat) is int else None,
        sent=sent if type(sent) is int else -1,
        unseen=kept.get("unseen") is True,
        is_unsure=kept.get("is_unsure") is True,
        may_gather=kept.get("may_gather") is True,
        source=str(kept.get("source", "")),
        finished_elsewhere=kept.get("finished_elsewhere") is True,
        to_beat=score_in(kept.get("to_beat")),
        daily=str(kept.get("daily", "")),
        marks=marks_in(kept.get("marks")),
        guide=_numbers_in(kept.get("guide")),
    )


def write(shelf: Shelf, slot: str, note: Note) -> None:
    shelf.write(NOTE + slot, json.dumps(note._asdict()))


def score_in(kept: object) -> Score | None:
    match kept:
        case [int(seat), bool(won), int(lead), rounds] if race := _numbers_in(rounds):
            return Score(seat, won, lead, race)
    return None


def marks_in(kept: object) -> tuple[str, ...]:
    return tuple(mark for mark in MARKS if isinstance(kept, list) and mark in kept)


def _numbers_in(kept: object) -> tuple[int, ...] | None:
    if isinstance(kept, list) and all(type(each) is int for each in kept):
        return tuple(kept)
    return None
