"""Everything on the device as one file, and back. Importing only ever adds. See docs/saves.md."""

import json
import re
from collections import Counter

from app.i18n import _, ngettext
from app.kept import lines, records
from app.kept.lines import Standing
from app.kept.shelf import DAMAGED, LABEL, NOTE, RECORDS, SAVE, SETTINGS, Shelf, json_object
from inkytable import GameError
from inkytable.core import saves
from inkytable.core.errors import NewerError
from inkytable.registry import GAMES

FORMAT = "inky-table-backup"
VERSION = 1
MOST_CHARACTERS = 12_000_000  # over twice what a browser stores
MOST_ITEMS = 2000

_KEY = re.compile(r"([a-z]+/)([\w-]{1,60})", re.ASCII)


def export(shelf: Shelf) -> str:
    items = {key: shelf.read(key) for key in shelf.names()}
    return json.dumps({"format": FORMAT, "version": VERSION, "items": items}, indent=1)


def restore(shelf: Shelf, text: str) -> str:
    """Add what a backup or a single save holds, and say what became of it."""
    items, tally = _items(text), Counter[str]()
    for key, value in items.items():
        if not (match := _KEY.fullmatch(key)):
            tally["unknown"] += 1
        elif match[1] == SAVE:
            extras = {each: items.get(each + match[2]) for each in (LABEL, NOTE)}
            tally[_add_game(shelf, match[2], value, extras)] += 1
        elif match[1] == RECORDS and match[2] in GAMES:
            tally[_add_records(shelf, match[2], value)] += 1
        elif match[1] not in (LABEL, NOTE):
            tally[_add_thing(shelf, match[1], match[2], value)] += 1
    return _report(tally)


def _items(text: str) -> dict[str, str]:
    if len(text) > MOST_CHARACTERS:
        raise GameError(
            "This is too long for a backup: over {most:,} characters.", most=MOST_CHARACTERS
        )
    data = json_object(text.lstrip("\ufeff"))
    if data.get("format") != FORMAT and FORMAT not in text[:100]:
        if saves.FORMAT not in text:
            raise GameError("This file is not an Inky Table backup or save.")
        saves.read(text)
        return {f"{SAVE}game": text.lstrip("\ufeff")}
    version, items = data.get("version"), data.get("items")
    if type(version) is int and version > VERSION:
        raise NewerError("This backup is from a newer version of Inky Table. Update to open it.")
    if not isinstance(items, dict) or not all(isinstance(each, str) for each in items.values()):
        raise GameError("This backup is damaged: it was cut short or altered.")
    if len(items) > MOST_ITEMS:
        raise GameError("A backup can hold {most:,} things, and this has more.", most=MOST_ITEMS)
    return items


def _add_game(shelf: Shelf, name: str, save: str, extras: dict[str, str | None]) -> str:
    try:
        standing, slot = lines.place(shelf, saves.read(save))
    except NewerError:
        return _add_thing(shelf, SAVE, name, save)
    except GameError:
        _add_thing(shelf, DAMAGED, name, save)
        return "damaged"
    if standing in (Standing.SAME, Standing.BEHIND):
        return "known"
    shelf.write(LABEL + slot, extras[LABEL] or "{}")
    # The file may be a friend's, so a seat that this device has in the game stays.
    ours = (shelf.read(NOTE + each) for each in shelf.namesakes(NOTE, slot.partition("-")[0]))
    if note := shelf.read(NOTE + slot) or next(ours, extras[NOTE]):
        shelf.write(NOTE + slot, note)
    return "game" if shelf.write(SAVE + slot, save) else "unkept"


def _add_records(shelf: Shelf, game: str, text: str) -> str:
    if (entries := records.parse(text)) is None:
        _add_thing(shelf, DAMAGED, game, text)
        return "damaged"
    if {each.id for each in entries} <= {each.id for each in records.read(shelf, game)}:
        return "known"
    return "thing" if records.add(shelf, game, entries) else "unkept"


def _add_thing(shelf: Shelf, folder: str, name: str, text: str) -> str:
    """Beside any other of its name. Only the device's own settings win over the file's."""
    if (ours := shelf.read(folder + name)) is not None:
        twins = (shelf.read(folder + each) for each in shelf.namesakes(folder, name))
        if ours == text or folder == SETTINGS or text in twins:
            return "known"
        name = shelf.free_name(folder, name)
    return "thing" if shelf.write(folder + name, text) else "unkept"


def _report(tally: Counter[str]) -> str:
    sentences = {
        "game": ngettext("Imported {n} game.", "Imported {n} games.", tally["game"]),
        "thing": ngettext(
            "Imported {n} other thing, such as a realm, records or settings.",
            "Imported {n} other things, such as realms, records and settings.",
            tally["thing"],
        ),
        "known": ngettext("{n} was here already.", "{n} were here already.", tally["known"]),
        "damaged": ngettext(
            "{n} damaged save is set aside.", "{n} damaged saves are set aside.", tally["damaged"]
        ),
        "unknown": ngettext(
            "{n} entry isn't Inky Table's, and was left out.",
            "{n} entries aren't Inky Table's, and were left out.",
            tally["unknown"],
        ),
        "unkept": ngettext(
            "{n} can't be stored, as storage is full or blocked: keep the file.",
            "{n} can't be stored, as storage is full or blocked: keep the file.",
            tally["unkept"],
        ),
    }
    told = [sentence for kind, sentence in sentences.items() if tally[kind]]
    return " ".join(told) or _("This backup is empty.")
