"""The realms on offer, named or a player's own, and how one is drawn."""

from collections.abc import Sequence
from typing import NamedTuple

from app.base.i18n import N_, _
from app.storage.store import Storage
from inkytable import GameError
from inkytable.core.protocol import Json
from inkytable.cosmoctopus.realm.layouts import LAYOUTS, Layout, Spot, layout_of
from inkytable.cosmoctopus.realm.tiles import mean_steps

KIND = "realm"  # on the storage
SKETCH = "sketch"  # likewise: an unsaved drawing, under the key of its realm if it has one

_NAMED = {
    "grid": (N_("The grid"), N_("Three by three: the one to learn on.")),
    "infin-eight": (N_("Infin-Eight"), N_("Two loops that meet in the middle.")),
    "naught": (N_("And then there was Naught"), N_("One ring, with no short cut.")),
    "x": (N_("X marks the Spot"), N_("Four dead ends around a centre.")),
    "threeping": (N_("Threeping"), N_("One long, winding path.")),
    "pentaglyph": (N_("Pentaglyph"), N_("Five points around a close-knit heart.")),
    "split": (N_("Two shores"), N_("Ten tiles in two sections, joined by the cosmic bridge.")),
}
_HARDNESS = ((2.25, N_("Gentle")), (3, N_("Tricky")), (float("inf"), N_("Hard")))


class Drawing(NamedTuple):
    """The size, spots and links of a layout, in tiles."""

    columns: float
    rows: float
    spots: Sequence[Spot]
    links: list[tuple[float, float, float, float]]
    is_grid: bool


class RealmEntry(NamedTuple):
    option: str | Json  # the engine's `layout` option for it
    name: str
    line: str
    own: bool
    needs_bridge: bool
    level: int
    hardness: str
    drawing: Drawing


def on_offer(storage: Storage) -> dict[str, RealmEntry]:
    offered = {
        key: _entry(key, _(name), _(line), own=False) for key, (name, line) in _NAMED.items()
    }
    for key, realm in storage.made(KIND).items():
        try:
            offered[key] = _entry(realm, str(realm.get("name")), _("Your own design."), own=True)
        except GameError:
            continue  # damaged in storage, where it stays
    return offered


def name_of(option: str | Json) -> str:
    return _(_NAMED[option][0]) if isinstance(option, str) else str(option["name"])


def drawing(layout: Layout) -> Drawing:
    spots = layout.spots
    columns, rows = max(x for x, _y in spots) + 1, max(y for _x, y in spots) + 1
    links = [(*spots[a], *spots[b]) for a, b in layout.links]
    return Drawing(columns, rows, spots, links, is_grid=layout == LAYOUTS["grid"])


def _entry(option: str | Json, name: str, line: str, own: bool) -> RealmEntry:
    layout = layout_of(option)
    steps = mean_steps(layout)
    level = next(level for level, (below, _word) in enumerate(_HARDNESS) if steps < below)
    hardness = _("{level}: two tiles lie {steps} steps apart on average.").format(
        level=_(_HARDNESS[level][1]), steps=f"{steps:.1f}"
    )
    drawn = drawing(layout)
    return RealmEntry(option, name, line, own, layout.is_split, level + 1, hardness, drawn)
