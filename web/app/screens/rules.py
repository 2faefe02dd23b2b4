"""A game's rules, its icon guide and its card library, with one search for all three."""

from collections.abc import Mapping

from app.base.i18n import N_, _, explain
from app.base.screen import Next, Screen
from app.base.searching import finds
from app.session.manifest import RULEBOOKS, VIEWS
from app.storage.store import Storage
from inkytable import GameError
from inkytable.core.protocol import Json

MOST_QUERY = 60
_TABS = {"rules": N_("Rules"), "signs": N_("Icons"), "cards": N_("Cards")}


class Rules(Screen):
    """Its argument is a game, and then maybe the slot of a save, whose cards it lists."""

    template = "screens/rules.html"

    def __init__(self, storage: Storage, argument: str) -> None:
        self.address = f"rules {argument}"
        game, _space, slot = argument.partition(" ")
        self._game = game if game in RULEBOOKS else next(iter(RULEBOOKS))
        self._tab, self._query = "rules", ""
        self._filters: dict[str, str] = {}
        self._decks: dict[str, Mapping[str, str]] = {}  # by game, as the reader can turn to another
        if slot:
            try:
                played = storage.load(slot)
                self._decks[played.rules.name] = played.setup.deck
            except GameError as error:  # the rules can still be read
                self.notice = explain(error)

    def handle(self, verb: str, rest: str) -> Next:
        match verb, rest.split():
            case "game", [game] if game in RULEBOOKS:
                self._game, self._tab = game, "rules"
            case "tab", [tab] if tab in _TABS:
                self._tab = tab
            case "filter", [name, value]:
                self._filters[name] = "" if self._filters.get(name) == value else value
            case "search", _:
                self._query = rest[:MOST_QUERY]
        return None

    def context(self) -> Json:
        book, query = RULEBOOKS[self._game], self._query
        passages = [p._replace(title=_(p.title), text=_(p.text)) for p in book.PASSAGES]
        signs = [sign._replace(name=_(sign.name), meaning=_(sign.meaning)) for sign in book.SIGNS]
        found: Json = {
            "rules": [each for each in passages if finds(query, each.title, each.text)],
            "signs": [each for each in signs if finds(query, each.name, each.meaning)],
        }
        if library := book.library(query, self._filters, self._decks.get(self._game)):
            found["cards"] = library["cards"]
        return {
            "game": self._game,
            "titles": {name: _(view.TITLE) for name, view in VIEWS.items()},
            "tabs": {tab: (_(_TABS[tab]), len(found[tab])) for tab in found},
            "tab": self._tab,
            "found": found[self._tab],
            "library": library,
            "query": query,
            "most_query": MOST_QUERY,
        }

    def memo(self) -> Json:
        return {"as": [self._game, self._tab, self._query, self._filters]}

    def recall(self, memo: Json) -> None:
        self._game, self._tab, self._query, self._filters = memo["as"]
