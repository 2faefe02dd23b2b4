"""The games that were finished on this device, in one list for each game."""

import json
import zlib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from app.storage import decks, notes, summaries
from app.storage.store import DAMAGED, RECORDS, SUMMARY, Storage, json_object
from app.storage.summaries import Summary
from inkytable import GameError
from inkytable.core import links
from inkytable.core.protocol import Json
from inkytable.core.replay import Score
from inkytable.registry import GAMES

VERSION = 1
LATEST = 10  # games keep their link, and so do the best

Deck = Mapping[str, str]


class Entry(NamedTuple):
    id: str  # see `id_of`
    finished: str  # the local date and time
    mode: tuple[str, ...]  # such as the difficulty
    score: Score
    is_mine: bool = True  # false where rivals shared the device, so that a win is nobody's
    marks: tuple[str, ...] = ()
    daily: str = ""
    link: str = ""
    seed: int | None = None
    par: int | None = None  # in turns, in a daily deal or a case

    @property
    def game_id(self) -> str:
        return self.id.rpartition("-")[0]


class Book(NamedTuple):
    entries: tuple[Entry, ...] = ()  # the oldest first
    decks: Mapping[str, Deck] = {}  # those that the entries' links need, by fingerprint


def id_of(game_id: str, moves: Sequence[int]) -> str:
    return f"{game_id}-{zlib.crc32(json.dumps(list(moves)).encode()):08x}"


def book(storage: Storage, game: str) -> Book:
    return parse(storage.read(RECORDS + game)) or Book()


def read(storage: Storage, game: str) -> Sequence[Entry]:
    return book(storage, game).entries


def stored_ids(storage: Storage, game: str) -> set[str]:
    """Of the results that will outlast this visit."""
    return {each.id for each in (parse(storage.stored(RECORDS + game)) or Book()).entries}


def daily_seed(game: str, day: str) -> int:
    return zlib.crc32(f"{game} {day}".encode())


def summary(storage: Storage, game: str) -> Summary:
    return summaries.parse(storage.read(SUMMARY + game)) or _summary(storage, game)


def marks_for(storage: Storage, game: str, entry: Entry) -> tuple[str, ...]:
    """Those that it has in the records, or will have: retried, if its deal was played before."""
    merged = _merged(game, read(storage, game), [entry])
    return next(each.marks for each in merged if each.id == entry.id)


def longest_streak(storage: Storage, game: str) -> int:
    runs = summaries.runs_of(each.daily for each in read(storage, game))
    return max((last - first + 1 for first, last in runs), default=0)


def summarise(storage: Storage, game: str) -> None:
    """Bring records of release 0.1.0 up to date, which have no summary, seeds or decks."""
    if summaries.parse(storage.read(SUMMARY + game)) is None and read(storage, game):
        add(storage, game, [])


def add(
    storage: Storage, game: str, entries: Sequence[Entry], own_decks: Iterable[Deck] = ()
) -> bool:
    """Say whether they are stored. What can't be read is never overwritten."""
    key, copy, offered = RECORDS + game, "", list(own_decks)
    if parse(found := storage.read(key)) is None:
        if is_newer(found):
            return False
        storage.write(copy := DAMAGED + storage.free_name(DAMAGED, game), found or "")

    def merged(text: str | None) -> str:
        if (known := parse(text)) is None and text != found:
            return text or ""
        known = known or Book()
        at_hand = chain(known.decks.values(), offered, decks.at_hand(storage, GAMES[game]))
        return _text(_with_decks(_merged(game, known.entries, entries), at_hand))

    is_stored = storage.update(key, merged, after=copy)
    storage.update(SUMMARY + game, lambda _text: _summary(storage, game).text(), after=key)
    return is_stored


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
    version = None if parse(text) else json_object(text).get("version")
    return type(version) is int and version > VERSION


@lru_cache(maxsize=4)
def parse(text: str | None) -> Book | None:
    """None if it is damaged, or from a newer version."""
    if text is None:
        return Book()
    kept = json_object(text)
    games, own_decks = kept.get("games"), kept.get("decks", {})
    if kept.get("version") != VERSION or type(games) is not list or type(own_decks) is not dict:
        return None
    entries = tuple(entry for each in games if type(each) is dict and (entry := _entry(each)))
    are_decks = all(isinstance(each, dict) for each in own_decks.values())
    return Book(entries, own_decks) if len(entries) == len(games) and are_decks else None


def _merged(game: str, known: Sequence[Entry], added: Sequence[Entry]) -> list[Entry]:
    merged = {each.id: each for each in known}
    earlier = {key: each for each in known for key in _deal(game, each)}

    def mark(entry: Entry, *marks: str) -> None:
        ours = merged[entry.id]
        merged[entry.id] = ours._replace(marks=notes.marks_in([*ours.marks, *marks]))

    for each in added:
        if ours := merged.get(each.id):
            merged[each.id] = ours._replace(link=ours.link or each.link)
            mark(each, *each.marks)
        else:
            merged[each.id] = each
            for twin in (earlier[key] for key in _deal(game, each) if key in earlier):
                mark(max(each, twin, key=lambda it: it.finished), notes.RETRIED)
    ordered = sorted(merged.values(), key=lambda each: each.finished)
    wanted = {each.id for each in ordered[-LATEST:]}
    for group in by_mode(ordered).values():
        wanted.update(each.id for each in best(game, group))
    return [
        each._replace(link="") if each.link and each.id not in wanted else each for each in ordered
    ]


def _deal(game: str, entry: Entry) -> list[object]:
    """Two entries that share any of these are of one deal."""
    seed = daily_seed(game, entry.daily) if entry.daily and not entry.par else entry.seed
    return [key for key in (seed, entry.game_id) if key not in (None, "")]


def _with_decks(entries: list[Entry], at_hand: Iterable[Deck]) -> Book:
    """Each link gives its entry's seed, and names any deck that it needs."""
    needed, found = set(), {}
    for index, each in enumerate(entries):
        if each.link:
            with suppress(GameError):
                head = links.head(each.link)
                entries[index] = each._replace(seed=head.seed)
                needed.add(head.fingerprint)
    needed.discard("")
    for deck in at_hand if needed else ():
        if (fingerprint := links.fingerprint(deck)) in needed:
            found[fingerprint] = dict(deck)
        if len(found) == len(needed):
            break
    return Book(tuple(entries), found)


def _summary(storage: Storage, game: str) -> Summary:
    entries = read(storage, game)
    return summaries.of((each.finished for each in entries), (each.daily for each in entries))


def _text(written: Book) -> str:
    def fields(entry: Entry) -> Json:
        return {name: value for name, value in entry._asdict().items() if value or value == 0}

    games = [fields(each) | {"mode": each.mode} for each in written.entries]
    whole = {"version": VERSION, "games": games, "decks": written.decks}
    return json.dumps(whole, separators=(",", ":"))


def _entry(kept: Json) -> Entry | None:
    match kept:
        case {"id": str(name), "finished": str(finished), "mode": list(mode)} if (
            score := notes.score_in(kept.get("score"))
        ):
            return Entry(
                name,
                finished,
                tuple(map(str, mode)),
                score,
                is_mine=kept.get("is_mine") is True,
                marks=notes.marks_in(kept["marks"]) if "marks" in kept else (),
                daily=str(kept.get("daily", "")),
                link=str(kept.get("link", "")),
                seed=seed if type(seed := kept.get("seed")) is int else None,
                par=par if type(par := kept.get("par")) is int else None,
            )
    return None
