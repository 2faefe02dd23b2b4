"""Everything on the device as one file, and back. Importing only ever adds. See docs/saves.md."""

import json
import re
from collections import Counter
from collections.abc import Iterator

from app.base.i18n import _, ngettext
from app.storage import branches, notes, progress, races, records, seats
from app.storage.branches import Standing
from app.storage.store import (
    DAMAGED,
    LABEL,
    NOTE,
    PROGRESS,
    RACE,
    RECORDS,
    SAVE,
    SEAT,
    SETTINGS,
    SUMMARY,
    Storage,
    json_object,
)
from inkytable import GameError
from inkytable.core import links, saves
from inkytable.core.errors import NewerError
from inkytable.registry import GAMES

FORMAT = "inky-table-backup"
VERSION = 1
# A browser holds up to 5.3 million characters. Each may take 6 in JSON, and twice that in UTF-16.
MOST_BYTES = 80_000_000

_KEY = re.compile(r"([a-z]+/)([\w-]{1,60})", re.ASCII)
_FIRST = (
    RECORDS,
    PROGRESS,
    SEAT,
)  # results matter most if room runs out, and a seat guards its game


def export(storage: Storage) -> str:
    items = {key: text for key in storage.names() if (text := storage.read(key)) is not None}
    return json.dumps({"format": FORMAT, "version": VERSION, "items": items}, indent=1)


class Import:
    """Adds what a backup or a single save holds, an item at a time."""

    def __init__(self, storage: Storage, file: bytes) -> None:
        self._storage, self._items = storage, _items(file)
        self._tally = Counter[str]()
        self._results: dict[str, set[str]] = {}  # the ids in each game's records
        self._decks: dict[str, dict[str, records.Deck]] = {}  # of finished games, by fingerprint
        self.done, self.total = 0, len(self._items)

    def steps(self) -> Iterator[None]:
        for key in sorted(self._items, key=lambda key: not key.startswith(_FIRST)):
            yield
            if key.startswith(RECORDS):  # a long list takes two steps: to read it, and to add it
                records.parse(self._items[key])
                yield
            self._add(key, self._items[key])
            self.done += 1
        for game, decks in self._decks.items():
            yield
            records.add(self._storage, game, [], decks.values())

    def report(self) -> str:
        tally = self._tally
        sentences = {
            "game": ngettext("Imported {n} game.", "Imported {n} games.", tally["game"]),
            "result": ngettext("Imported {n} result.", "Imported {n} results.", tally["result"]),
            "progress": _("Imported your stars, puzzles and feats."),
            "thing": ngettext(
                "Imported {n} other thing, such as a deck, a realm or settings.",
                "Imported {n} other things, such as decks, realms and settings.",
                tally["thing"],
            ),
            "known": ngettext("{n} was here already.", "{n} were here already.", tally["known"]),
            "damaged": ngettext(
                "{n} damaged save is set aside.",
                "{n} damaged saves are set aside.",
                tally["damaged"],
            ),
            "unknown": ngettext(
                "{n} entry isn't Inky Table's, and was left out.",
                "{n} entries aren't Inky Table's, and were left out.",
                tally["unknown"],
            ),
            "newer": _("Some records are from a newer version. Update, and import the file again."),
        }
        told = [sentence for kind, sentence in sentences.items() if tally[kind]]
        if self._storage.refused:
            told.append(_("Not all of it is stored, as storage is full or blocked: keep the file."))
        return " ".join(told) or _("This backup is empty.")

    def _add(self, key: str, text: str) -> None:
        if not (match := _KEY.fullmatch(key)):
            self._tally["unknown"] += 1
        elif match[1] == SAVE:
            self._tally[self._add_game(match[2], text)] += 1
        elif match[1] == RECORDS and match[2] in GAMES:
            self._add_records(match[2], text)
        elif key == progress.KEY:
            self._tally[self._add_progress(text)] += 1
        elif match[1] == RACE and (race := races.parse(text)):
            self._tally[self._add_race(match[2], race)] += 1
        elif match[1] == SEAT:
            # The file may be a friend's, so a game that is here keeps the seats that it has.
            if not self._storage.namesakes(SAVE, match[2]):
                self._storage.write_if_missing(key, text)
        elif match[1] not in (LABEL, NOTE, SUMMARY):
            self._tally[self._add_thing(match[1], match[2], text)] += 1

    def _add_game(self, name: str, text: str) -> str:
        try:
            save = saves.completed(saves.read(text), GAMES)
        except NewerError:
            return self._add_thing(SAVE, name, text)
        except GameError:
            self._add_thing(DAMAGED, name, text)
            return "damaged"
        storage, note = self._storage, notes.parse(self._items.get(NOTE + name))
        if self._is_recorded(save) and not seats.is_unsent(note, len(save.moves)):
            seats.keep(storage, save.id, note)
            if save.setup.deck not in GAMES[save.game].linking.editions():
                decks = self._decks.setdefault(save.game, {})
                decks[links.fingerprint(save.setup.deck)] = save.setup.deck
            return "recorded"
        if self._has_ended_by_link(save):
            return "known"
        standing, slot = branches.place(storage, save)
        if standing > Standing.AHEAD:
            # The file may be a friend's, so this device's part in a game by link stays.
            ours = (notes.read(storage, each) for each, _save in branches.of(storage, save.id))
            kept = next((each for each in ours if each["mode"] == seats.MODE), note)
            notes.write(storage, slot, kept | {"may_gather": None})
            seats.keep(storage, slot, kept)
        if standing > Standing.BEHIND:
            storage.write(SAVE + slot, text)
            storage.write(LABEL + slot, self._items.get(LABEL + name, "{}"))
        notes.add_marks(storage, slot, notes.marks_in(note.get("marks")))
        return "game" if standing > Standing.BEHIND else "known"

    def _is_recorded(self, save: saves.Save) -> bool:
        if save.game not in self._results:
            self._results[save.game] = {each.id for each in records.read(self._storage, save.game)}
        return save.game in GAMES and records.id_of(save.id, save.moves) in self._results[save.game]

    def _has_ended_by_link(self, save: saves.Save) -> bool:
        """An older backup must not bring back a game that a friend knows to be over."""
        if seats.is_closed(self._storage, save.id, len(save.moves)):
            return True
        if seats.kept(self._storage, save.id) is None or self._is_recorded(save):
            return False
        return any(each.startswith(f"{save.id}-") for each in self._results[save.game])

    def _add_records(self, game: str, text: str) -> None:
        storage = self._storage
        if records.is_newer(text) or records.is_newer(storage.read(RECORDS + game)):
            self._tally["newer"] += 1
        elif (book := records.parse(text)) is None:
            self._add_thing(DAMAGED, game, text)
            self._tally["damaged"] += 1
        else:
            known = {each.id for each in records.read(storage, game)}
            self._tally.update("known" if each.id in known else "result" for each in book.entries)
            records.add(storage, game, book.entries, book.decks.values())
            self._decks.setdefault(game, {})  # its own decks may come later in the file

    def _add_progress(self, text: str) -> str:
        if (earned := progress.parse(text)) is None:
            self._add_thing(DAMAGED, "progress", text)
            return "damaged"
        before = progress.read(self._storage)
        progress.add(self._storage, earned)
        return "known" if progress.merged(before, earned) == before else "progress"

    def _add_race(self, name: str, arrived: races.Kept) -> str:
        before = races.read(self._storage, name)
        races.add(self._storage, name, arrived)
        after = races.read(self._storage, name)
        return "known" if before and after and before.race == after.race else "thing"

    def _add_thing(self, folder: str, name: str, text: str) -> str:
        """Beside any other of its name. Only the device's own settings win over the file's."""
        storage = self._storage
        twins = [storage.read(folder + each) for each in storage.namesakes(folder, name)]
        if text in twins or (twins and folder == SETTINGS):
            return "known"
        if folder == SETTINGS:
            storage.write_if_missing(folder + name, text)
        else:
            storage.write(folder + storage.free_name(folder, name), text)
        return "thing"


def _items(file: bytes) -> dict[str, str]:
    if len(file) > MOST_BYTES:
        raise GameError("This is too long for a backup: over {most:,} bytes.", most=MOST_BYTES)
    text = file.decode(json.detect_encoding(file), errors="replace")
    data = json_object(text)
    if data.get("format") != FORMAT and FORMAT not in text[:100]:
        if saves.FORMAT not in text:
            raise GameError("This file is not an Inky Table backup or save.")
        saves.read(text)
        return {f"{SAVE}game": text}
    version, items = data.get("version"), data.get("items")
    if type(version) is int and version > VERSION:
        raise NewerError("This backup is from a newer version of Inky Table. Update to open it.")
    if not isinstance(items, dict) or not all(isinstance(each, str) for each in items.values()):
        raise GameError("This backup is damaged: it was cut short or altered.")
    return items
