"""The screen for designing a realm. The engine judges whether it can be played.

An unsaved drawing is stored beside its realm after each change, so leaving never loses it.
"""

import json
import time
from typing import NamedTuple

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


class Cell(NamedTuple):
    id: int
    spot: tuple[int, int]
    do: str  # the intent of a tap
    drops: dict[str, str]  # the intent of a drag to each target; a space has none
    linkable: bool = False
    alone: bool = False


class RealmView(NamedTuple):
    cells: list[Cell]
    ends: list[tuple[int, int, int, int]]  # of each link
    new_drops: dict[str, str]
    picked: int | None
    name: str
    is_saved: bool
    is_changed: bool
    playable: bool
    verdict: str
    columns: int = COLUMNS
    rows: int = ROWS
    most_name: int = MOST_NAME


class RealmEditor(Screen):
    template = "games/cosmoctopus/realm_editor.html"

    def __init__(self, storage: Storage, key: str = "") -> None:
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
        if self._catch_up() or verb == "leave":
            return super().handle(verb, rest)
        self._picked = None
        if verb != "refresh":
            self.notice = _("This realm was changed in another tab.")
        return None

    def on_leave(self) -> str:
        return f"cosmoctopus/setup {realms.SKETCH}" if self._is_changed() else _BACK

    def on_save(self) -> str:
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

    def on_delete(self) -> Deletion:
        message = _("Deleted the realm “{name}”.").format(name=isolated(self._saved["name"]))
        return Deletion(message, {self._realm_entry: None, self._sketch_entry: None}, _BACK)

    def on_discard(self) -> Deletion | None:
        deletion = Deletion(_("Changes discarded."), {self._sketch_entry: None})
        return deletion if self._is_changed() else None

    def on_name(self, name: str) -> None:
        self._sketch.name = name[:MOST_NAME]
        self._keep()

    def on_pick(self, cell: int = -1) -> None:
        self._picked = cell if cell in CELLS else None

    def on_add(self, cell: int) -> None:
        self._sketch.add(cell)
        self._finish_change()

    def on_remove(self, cell: int) -> None:
        self._sketch.remove(cell)
        self._finish_change()

    def on_move(self, cell: int, to: int) -> None:
        self._sketch.move(cell, to)
        self._finish_change()

    def on_link(self, one: int, other: int) -> None:
        self._sketch.toggle_link(one, other)
        self._finish_change()

    def view(self) -> RealmView:
        empty = [cell for cell in CELLS if cell not in self._sketch.cells]
        playable, verdict = self._verdict()
        return RealmView(
            cells=[self._cell(cell, empty) for cell in CELLS],
            ends=sorted((*spot(a), *spot(b)) for a, b in map(sorted, self._sketch.links)),
            new_drops={f"cell-{cell}": f"add {cell}" for cell in empty},
            picked=self._picked,
            name=self._sketch.name,
            is_saved=bool(self._saved["spots"]),
            is_changed=self._is_changed(),
            playable=playable,
            verdict=verdict,
        )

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

    def _finish_change(self) -> None:
        self._picked = None
        self._keep()

    def _cell(self, cell: int, empty: list[int]) -> Cell:
        sketch, picked = self._sketch, self._picked
        if cell in empty:
            tap = f"add {cell}" if picked is None else f"move {picked} {cell}"
            return Cell(cell, spot(cell), tap, {})
        linkable = picked is not None and sketch.can_link(picked, cell)
        tap = f"link {picked} {cell}" if linkable else "pick" if cell == picked else f"pick {cell}"
        drops = {f"cell-{to}": f"move {cell} {to}" for to in empty} | {"bin": f"remove {cell}"}
        drops |= {f"cell-{to}": f"link {cell} {to}" for to in CELLS if sketch.can_link(cell, to)}
        alone = not any(cell in link for link in sketch.links)
        return Cell(cell, spot(cell), tap, drops, linkable, alone)

    def _verdict(self) -> tuple[bool, str]:
        """Whether the drawing can be played, and that in words."""
        try:
            layout = layout_of(self._sketch.realm())
        except GameError as error:
            return False, explain(error)
        verdict = _("Ready to play: {n} tiles in one section.")
        if layout.is_split:
            verdict = _("Ready to play with the cosmic bridge: {n} tiles in two sections.")
        return True, verdict.format(n=len(layout.spots))
