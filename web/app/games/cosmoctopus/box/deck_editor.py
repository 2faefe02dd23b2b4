"""One deck: its cards drawn, to pick one for editing."""

from app.base.i18n import N_, _, isolated
from app.base.screen import Deletion, Next, Screen, Visit
from app.base.searching import finds
from app.games.cosmoctopus.box import rows, stored_decks
from app.games.cosmoctopus.text import words
from app.storage import decks
from app.storage.store import Storage
from inkytable.core import links
from inkytable.core.protocol import Json
from inkytable.cosmoctopus.decks import constellations, deck
from inkytable.cosmoctopus.terms import CARD_TYPES

_TEMPLATE = "games/cosmoctopus/box/deck_editor.html"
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


class Deck(Screen):
    template = _TEMPLATE

    def __init__(self, storage: Storage, key: str) -> None:
        self.address = f"cosmoctopus/deck {key}"
        self._storage, self._key = storage, key
        self._name, self._deck = stored_decks.load(storage, key)
        self._type = self._query = ""
        self._first_name = self._name
        self._only_unchecked = False

    def handle(self, verb: str, rest: str) -> Next:
        self.template = (
            _TEMPLATE if stored_decks.find(self._storage, self._key) else stored_decks.GONE
        )
        if self.template == stored_decks.GONE:
            return None
        self._name, self._deck = stored_decks.load(self._storage, self._key)
        return self._act(verb, rest)

    def context(self) -> Json:
        types = {n: (n, words.capitalised(words.card_type(k))) for k, n in enumerate(CARD_TYPES)}
        shown = {
            index: drawn
            for index, row in enumerate(self._deck.rows)
            if self._type in ("", row["type"]) and not (self._only_unchecked and row["checked"])
            if finds(self._query, (drawn := rows.drawn(row))["name"], drawn["text"])
        }
        return {
            "key": self._key,
            "name": self._name,
            "most_name": decks.MOST_NAME,
            "checked": sum(bool(row["checked"]) for row in self._deck.rows),
            "count": len(self._deck.rows),
            "fingerprint": links.fingerprint(self._deck.sheets()),
            "types": types | {key: (icon, _(label)) for key, (icon, label) in _OTHERS.items()},
            "type": self._type,
            "query": self._query,
            "only_unchecked": self._only_unchecked,
            "shown": shown,
            "without_tentacle": sum(map(constellations.lacks_tentacle, self._deck.rows)),
        }

    def memo(self) -> Json:
        return {"as": [self._type, self._query, self._only_unchecked]}

    def recall(self, memo: Json) -> None:
        self._type, self._query, self._only_unchecked = memo["as"]

    def _act(self, verb: str, rest: str) -> Next:
        match verb:
            case "name":
                self._name = rest.strip() or self._first_name
                stored_decks.keep(self._storage, self._key, self._name, self._deck)
            case "tentacles":
                stored_decks.give_tentacles(self._storage, self._key)
                self._deck = stored_decks.load(self._storage, self._key)[1]
            case "type":
                self._type = "" if rest == self._type else rest
            case "search":
                self._query = rest[: decks.MOST_NAME]
            case "unchecked":
                self._only_unchecked ^= True
            case "add":
                return self._add(self._type or CARD_TYPES[0])
            case "download":
                return stored_decks.as_file(self._name, self._deck)
            case "play":
                self._storage.remember(stored_decks.GAME, {"deck": self._key})
                return "cosmoctopus/setup"
            case "delete":
                message = _("Deleted the deck “{name}”.").format(name=isolated(self._name))
                changes = stored_decks.changes(self._storage, self._key, None)
                return Deletion(message, changes, "cosmoctopus/box")
        return None

    def _add(self, kind: str) -> Next:
        row = {"name": _("New card"), "type": kind, **_NEW[kind]}
        if kind == "hand":
            row |= {"name": _("New hand"), "cards": deck.undealt(self._deck.rows)[0]}
        self._deck = deck.of_rows([*self._deck.rows, row])
        stored_decks.keep(self._storage, self._key, self._name, self._deck)
        return Visit(f"cosmoctopus/card {self._key} {len(self._deck.rows) - 1}")
