"""The games that were finished on this device, in one list for each game. See docs/saves.md."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from app.kept import notes
from app.kept.shelf import DAMAGED, RECORDS, Shelf, json_object
from inkytable.core.trail import Score
from inkytable.registry import GAMES

VERSION = 1
LATEST = 10  # games keep their link, and so do the best


class Entry(NamedTuple):
    id: str
    finished: str  # the local date and time
    mode: tuple[str, ...]  # such as the difficulty
    score: Score
    is_mine: bool = True  # false where rivals shared the device, so that a win is nobody's
    marks: tuple[str, ...] = ()
    daily: str = ""
    link: str = ""


def read(shelf: Shelf, game: str) -> list[Entry]:
    """The oldest first."""
    return parse(shelf.read(RECORDS + game)) or []


def add(shelf: Shelf, game: str, entries: Sequence[Entry]) -> bool:
    """Say whether it is stored. What can't be read is never overwritten."""
    text = shelf.read(RECORDS + game)
    if (known := parse(text)) is None:
        if is_newer(text) or not shelf.write(DAMAGED + shelf.free_name(DAMAGED, game), text or ""):
            return False
        known = []
    merged = {each.id: each for each in (*entries, *known)}
    ordered = sorted(merged.values(), key=lambda each: each.finished)
    wanted = {*ordered[-LATEST:]}
    for group in by_mode(ordered).values():
        wanted.update(best(game, group))
    games = [(each if each in wanted else each._replace(link=""))._asdict() for each in ordered]
    return shelf.write(RECORDS + game, json.dumps({"version": VERSION, "games": games}))


def by_mode(entries: Sequence[Entry]) -> dict[tuple[str, ...], list[Entry]]:
    groups: dict[tuple[str, ...], list[Entry]] = {}
    for each in entries:
        groups.setdefault(each.mode, []).append(each)
    return groups


def best(game: str, entries: Sequence[Entry]) -> list[Entry]:
    """The best win, and if that one had help, also the best without."""
    is_race = GAMES[game].linking.is_race
    wins = [each for each in entries if each.score.won and each.is_mine]
    wins.sort(key=lambda each: (each.score.rank(is_race), not each.marks), reverse=True)
    return list(dict.fromkeys([*wins[:1], *[each for each in wins if not each.marks][:1]]))


def is_newer(text: str | None) -> bool:
    version = json_object(text).get("version")
    return type(version) is int and version > VERSION


def parse(text: str | None) -> list[Entry] | None:
    """None if it is damaged, or from a newer version."""
    if text is None:
        return []
    kept = json_object(text)
    if kept.get("version") != VERSION or not isinstance(kept.get("games"), list):
        return None
    entries = [entry for each in kept["games"] if (entry := _entry(each))]
    return entries if len(entries) == len(kept["games"]) else None


def _entry(kept: object) -> Entry | None:
    match kept:
        case {"id": str(name), "finished": str(finished), "mode": list(mode), **rest} if (
            score := notes.score_in(rest.get("score"))
        ):
            return Entry(
                name,
                finished,
                tuple(map(str, mode)),
                score,
                is_mine=rest.get("is_mine") is True,
                marks=notes.marks_in(rest.get("marks")),
                daily=str(rest.get("daily", "")),
                link=str(rest.get("link", "")),
            )
    return None
