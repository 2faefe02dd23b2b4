"""One deck: its cards drawn, to pick one for editing."""

from typing import NamedTuple

from app.base.i18n import N_, _, isolated
from app.base.screen import Deletion, File, Next, Refusal, Screen, Visit
from app.games.cosmoctopus.box import remarks, rows, stored_decks
from app.games.cosmoctopus.box.selection import Selection
from app.storage import decks
from app.storage.store import Storage
from inkytable.core import links
from inkytable.core.protocol import Json
from inkytable.cosmoctopus.decks import constellations, deck
from inkytable.cosmoctopus.decks.faults import DeckError
from inkytable.cosmoctopus.terms import CARD_TYPES

_NEW = {
    **{kind: {"cost": "2 any"} for kind in CARD_TYPES},
    "constellation": {
        "cost": "2 any",
        "slots": "ink > coin > whisper > star",
        "effect": "gain 1 tentacle",
    },
    "behaviour": {"watches": "ink"},
    "revelation": {},
    "hand": {},
}
_OTHERS = {
    "behaviour": ("watched", N_("Behaviour cards")),
    "revelation": ("investigator", N_("Revelation cards")),
    "hand": ("hand", N_("Starting hands")),
}


class DeckView(NamedTuple):
    key: str
    name: str
    checked: int
    total: int
    fingerprint: str
    types: dict[str, tuple[str, str]]  # the icon and label of each
    selection: Selection
    shown: dict[int, rows.DrawnRow]  # by place in the deck
    without_tentacle: int
    most_name: int = decks.MOST_NAME


class DeckEditor(Screen):
    def __init__(self, storage: Storage, key: str) -> None:
        self._storage, self._key = storage, key
        self._name, self._deck = stored_decks.load(storage, key)
        self._selection = Selection()
        self._first_name = self._name
        self._is_gone = False

    @property
    def template(self) -> str:
        return stored_decks.GONE if self._is_gone else "games/cosmoctopus/box/deck_editor.html"

    def handle(self, verb: str, rest: str) -> Next:
        """First take in what another tab or Undo did."""
        self._is_gone = not stored_decks.find(self._storage, self._key)
        if self._is_gone:
            return None
        self._name, self._deck = stored_decks.load(self._storage, self._key)
        try:
            return super().handle(verb, rest)
        except DeckError as error:
            self.notice = Refusal(remarks.about_a_file(error.faults[0]._replace(row=0, column="")))
            return None

    def on_name(self, name: str) -> None:
        self._name = name.strip() or self._first_name
        stored_decks.keep(self._storage, self._key, self._name, self._deck)

    def on_tentacles(self) -> None:
        self._deck = stored_decks.give_tentacles(self._storage, self._key)

    def on_type(self, kind: str) -> None:
        self._selection = self._selection._replace(
            type="" if kind == self._selection.type else kind
        )

    def on_search(self, query: str) -> None:
        self._selection = self._selection._replace(query=query[: decks.MOST_NAME])

    def on_unchecked(self) -> None:
        self._selection = self._selection._replace(
            only_unchecked=not self._selection.only_unchecked
        )

    def on_add(self) -> Visit:
        kind = self._selection.type or CARD_TYPES[0]
        row = {"name": _("New card"), "type": kind, **_NEW[kind]}
        if kind == "hand":
            row |= {"name": _("New hand"), "cards": deck.undealt(self._deck.rows)[0]}
        self._deck = deck.of_rows([*self._deck.rows, row])
        stored_decks.keep(self._storage, self._key, self._name, self._deck)
        return Visit(f"cosmoctopus/card {self._key} {len(self._deck.rows) - 1}")

    def on_download(self) -> File:
        return File.csv(self._name, self._deck.text())

    def on_play(self) -> str:
        self._storage.remember(stored_decks.GAME, {"deck": self._key})
        return "cosmoctopus/setup"

    def on_delete(self) -> Deletion:
        message = _("Deleted the deck “{name}”.").format(name=isolated(self._name))
        changes = stored_decks.changes(self._storage, self._key, None)
        return Deletion(message, changes, "cosmoctopus/box")

    def view(self) -> DeckView:
        types = {kind: (kind, label) for kind, label in rows.type_names().items()}
        places = self._selection.places(self._deck.rows)
        return DeckView(
            key=self._key,
            name=self._name,
            checked=sum(bool(row["checked"]) for row in self._deck.rows),
            total=len(self._deck.rows),
            fingerprint=links.fingerprint(self._deck.sheets()),
            types=types | {kind: (icon, _(label)) for kind, (icon, label) in _OTHERS.items()},
            selection=self._selection,
            shown={place: rows.drawn(self._deck.rows, place) for place in places},
            without_tentacle=sum(map(constellations.lacks_tentacle, self._deck.rows)),
        )

    def memo(self) -> Json:
        return {"as": self._selection}

    def recall(self, memo: Json) -> None:
        self._selection = Selection(*memo["as"])
