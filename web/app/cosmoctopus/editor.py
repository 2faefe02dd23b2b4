"""The screen for designing a realm. The engine judges whether it can be played."""

import time

from app.cosmoctopus import realms
from app.cosmoctopus.sketch import CELLS, Sketch, spot
from app.i18n import _, explain
from app.kept.shelf import Shelf
from app.screen import Next, Screen
from inkytable import GameError
from inkytable.core.protocol import Json
from inkytable.cosmoctopus.layouts import COLUMNS, MOST_NAME, ROWS, layout_of
from inkytable.cosmoctopus.rules import COSMOCTOPUS

_BACK = "cosmoctopus/setup realm"


class Editor(Screen):
    template = "cosmoctopus/editor.html"

    def __init__(self, shelf: Shelf, key: str) -> None:
        own = realms.on_offer(shelf).get(key)
        self._shelf = shelf
        self._key = key if own and own["own"] else ""
        self._saved = Sketch(own["option"] if own and self._key else {}).realm()
        self._sketch = Sketch(self._saved)
        self._picked: int | None = None
        self._asking = ""  # "delete" or "leave", while that waits for a second tap
        self.address = f"cosmoctopus/editor {self._key}"

    def handle(self, verb: str, rest: str) -> Next:
        asked, self._asking = self._asking, ""
        if verb == "name":
            self._sketch.name = rest[:MOST_NAME]
        elif verb == "save":
            return self._save()
        elif verb in ("delete", "leave"):
            if asked != verb and (verb == "delete" or self._sketch.realm() != self._saved):
                self._asking = verb
                return None
            if verb == "delete":
                self._shelf.discard(realms.KIND, self._key)
            return _BACK
        else:
            self._draw(verb, [int(cell) for cell in rest.split() if cell.isdecimal()])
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
            "is_saved": bool(self._key),
            "asking": self._asking,
            **self._verdict(),
        }

    def memo(self) -> Json:
        return self._sketch.realm()

    def recall(self, memo: Json) -> None:
        self._sketch = Sketch(memo)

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
        key = self._key or f"own-{time.time_ns():x}"  # so that realms sort by age
        self._shelf.keep(realms.KIND, key, realm)
        self._shelf.remember(COSMOCTOPUS.name, {"layout": key})
        return _BACK
