"""The races that this device knows of. They only grow, so they merge in any order."""

import json
import time
from typing import NamedTuple

from app.storage import notes
from app.storage.store import DAMAGED, RACE, Storage, json_object
from inkytable.core import races
from inkytable.core.protocol import Json
from inkytable.core.races import Race, Run

VERSION = 1


class Kept(NamedTuple):
    game: str
    deal: str  # a link to the first round's deal
    sender: str  # of the link that brought it here; empty if it began here or they gave no name
    is_ours: bool  # whether it began here
    race: Race
    seen: float = 0.0  # when it last changed


def read(storage: Storage, race_id: str) -> Kept | None:
    return parse(storage.read(RACE + race_id))


def every(storage: Storage) -> dict[str, Kept]:
    """By id, the latest first."""
    found = {each: kept for each in storage.names(RACE) if (kept := read(storage, each))}
    return dict(sorted(found.items(), key=lambda each: -each[1].seen))


def add(storage: Storage, race_id: str, arrived: Kept) -> None:
    """What can't be read is set aside."""
    copy = ""
    if (found := storage.read(RACE + race_id)) is not None and parse(found) is None:
        storage.write(copy := DAMAGED + storage.free_name(DAMAGED, "race"), found)

    def change(text: str | None) -> str:
        kept = parse(text) or arrived
        race = races.merged(kept.race, arrived.race)
        whole = kept._replace(race=race, seen=time.time())._asdict()
        return json.dumps({"version": VERSION} | whole, separators=(",", ":"))

    storage.update(RACE + race_id, change, after=copy)


def parse(text: str | None) -> Kept | None:
    kept: Json = json_object(text)
    match [kept.get(key) for key in ("version", *Kept._fields)]:
        case [
            1,
            str(game),
            str(deal),
            str(sender),
            bool(ours),
            [int(n), str(label), list(runs)],
            seen,
        ]:
            sound = tuple(run for each in runs if (run := _run(each)))
            if len(sound) == len(runs) and isinstance(seen, float):
                return Kept(game, deal, sender, ours, Race(n, label, sound), seen)
    return None


def _run(kept: object) -> Run | None:
    match kept:
        case [int(number), str(racer), str(name), marks, int(finished), score, str(moves)] if (
            known := notes.score_in(score)
        ):
            return Run(number, racer, name, notes.marks_in(marks), finished, known, moves)
    return None
