"""The screen for designing a realm. The engine judges whether it can be played.

An unsaved drawing is stored beside its realm after each change, so leaving never loses it.
"""

import json
import time

from app.base.i18n import _, explain, isolated
from app.base.screen import Deletion, Next, Screen
from app.games.cosmoctopus.screens import realms
from app.games.cosmoctopus.screens.sketch import CELLS, Sketch, spot
from app.storage.store import Storage
from inkytable import GameError
from inkytable.core.protocol import Json
from inkytable.cosmoctopus.realm.layouts import COLUMNS, MOST_NAME, ROWS, layout_of
from inkytable.cosmoctopus.rules import COSMOCTOPUS

_BACK = "cosmoctopus/setup realm"
_NEW = "new"  # the key of a drawing that has no realm yet


class Editor(Screen):
    template = "games/cosmoctopus/realm_editor.html"

    def __init__(self, storage: Storage, key: str) -> None:
        self._storage = storage
        saved, drawn = (storage.names(f"{kind}/") for kind in (realms.KIND, realms.SKETCH))
        unfinished = (each for each in drawn if each not in saved)
        self._key = key if key in (*saved, *drawn) else next(unfinished, _NEW)
        self._realm_entry = f"{realms.KIND}/{self._key}"
        self._sketch_entry = f"{realms.SKETCH}/{self._key}"
        self._picked: int | None = None
        self.address = f"cosmoctopus/editor {self._key}"
        self._load()

    def handle(self, verb: str, rest: str) -> Next:
        is_as_shown = self._catch_up()
        if verb == "leave":
            return f"cosmoctopus/setup {realms.SKETCH}" if self._is_changed() else _BACK
        if not is_as_shown:
            self._picked = None
            if verb != "refresh":
                self.notice = _("This realm was changed in another tab.")
        elif verb == "save":
            return self._save()
        elif verb == "delete":
            message = _("Deleted the realm “{name}”.").format(name=isolated(self._saved["name"]))
            return Deletion(message, {self._realm_entry: None, self._sketch_entry: None}, _BACK)
        elif verb == "discard" and self._is_changed():
            return Deletion(_("Changes discarded."), {self._sketch_entry: None})
        elif verb == "name":
            self._sketch.name = rest[:MOST_NAME]
            self._keep()
        elif verb != "refresh":
            self._draw(verb, [int(cell) for cell in rest.split() if cell.isdecimal()])
            self._keep()
        return None

    def context(self) -> Json:
        sketch, picked = self._sketch, self._picked
        empty = [cell for cell in CELLS if cell not in sketch.cells]
        return {
            "columns": COLUMNS,
            "rows": ROWS,
            "cells": [self._cell(cell, empty) for cell in CELLS],
            "ends": sorted((*spot(a), *spot(b)) for a, b in map(sorted, sketch.links)),
            "new_drops": {f"cell-{cell}": f"add {cell}" for cell in empty},
            "picked": picked,
            "name": sketch.name,
            "most_name": MOST_NAME,
            "is_saved": bool(self._saved["spots"]),
            "is_changed": self._is_changed(),
            **self._verdict(),
        }

    def memo(self) -> Json:
        """For when storage refuses the drawing."""
        return self._sketch.realm() if self._is_changed() else {}

    def recall(self, memo: Json) -> None:
        if not self._is_changed():
            self._sketch = Sketch(memo)
            self._keep()

    def _load(self) -> None:
        self._saved = Sketch.stored(self._storage.read_json(self._realm_entry)).realm()
        self._sketch = Sketch.stored(self._storage.read_json(self._sketch_entry) or self._saved)

    def _catch_up(self) -> bool:
        """Take in what another tab or Undo did. Say whether the drawing is still as on show."""
        shown, was_an_edit = self._sketch, self._saved["spots"] and self._is_changed()
        self._load()
        if was_an_edit and not self._saved["spots"]:  # its realm is deleted: it goes on as new
            self._sketch = shown
            self._keep()
        return self._sketch.realm() == shown.realm()

    def _is_changed(self) -> bool:
        return self._sketch.realm() != self._saved

    def _keep(self) -> None:
        if self._is_changed():
            self._storage.write(self._sketch_entry, json.dumps(self._sketch.realm()))
        else:
            self._storage.erase(self._sketch_entry)

    def _draw(self, verb: str, cells: list[int]) -> None:
        self._picked = None
        match verb, cells:
            case "pick", [cell]:
                self._picked = cell
            case "add", [cell]:
                self._sketch.add(cell)
            case "remove", [cell]:
                self._sketch.remove(cell)
            case "move", [cell, to]:
                self._sketch.move(cell, to)
            case "link", [one, other]:
                self._sketch.toggle_link(one, other)

    def _cell(self, cell: int, empty: list[int]) -> Json:
        sketch, picked = self._sketch, self._picked
        linkable = picked is not None and sketch.can_link(picked, cell)
        drops = {}
        if cell in empty:
            tap = f"add {cell}" if picked is None else f"move {picked} {cell}"
        else:
            tap = (
                f"link {picked} {cell}"
                if linkable
                else "pick"
                if cell == picked
                else f"pick {cell}"
            )
            drops = {f"cell-{to}": f"move {cell} {to}" for to in empty}
            drops |= {
                f"cell-{to}": f"link {cell} {to}" for to in CELLS if sketch.can_link(cell, to)
            }
            drops["bin"] = f"remove {cell}"
        return {
            "id": cell,
            "spot": spot(cell),
            "do": tap,
            "drops": drops,
            "linkable": linkable,
            "alone": not any(cell in link for link in sketch.links),
        }

    def _verdict(self) -> Json:
        try:
            layout = layout_of(self._sketch.realm())
        except GameError as error:
            return {"playable": False, "verdict": explain(error)}
        verdict = _("Ready to play: {n} tiles in one section.")
        if layout.is_split:
            verdict = _("Ready to play with the cosmic bridge: {n} tiles in two sections.")
        return {"playable": True, "verdict": verdict.format(n=len(layout.spots))}

    def _save(self) -> Next:
        realm = self._sketch.realm()
        layout_of(realm)
        realm["name"] = " ".join(realm["name"].split())
        if not realm["name"]:
            raise GameError("Give the realm a name.")
        # A new key is the time, so that realms sort by age.
        key = self._key if self._saved["spots"] else f"own-{time.time_ns():x}"
        self._storage.erase(self._sketch_entry)  # first, as that makes room
        self._storage.write(f"{realms.KIND}/{key}", json.dumps(realm))
        self._storage.remember(COSMOCTOPUS.name, {"layout": key})
        return _BACK
